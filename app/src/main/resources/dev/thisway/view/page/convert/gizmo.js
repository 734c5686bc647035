// Draws a frame's right, up and back against an engine's x, y and z.
import * as THREE from 'three';
import { COLOURS, litScene, newBlock, setAxes } from '../block.js';
import { find, span } from '../dom.js';
import { Orbit, fitCanvas, newRenderer, placeTag } from '../stage.js';

export const SIDES = /** @type {const} */ (['right', 'up', 'back']);

const GREY = 0x7d8799;
const AXIS_LENGTH = 2.1;
const SIDE_LENGTH = 1.45;
const SOUTH_EAST = { polar: 1.12, azimuth: 0.6 };
const UP = new THREE.Vector3(0, 1, 0);

export class Gizmo {
  #block = newBlock();
  #axes = ['+x', '+y', '+z'].map((name) => arrow(span('tag faint', name), GREY, AXIS_LENGTH, 0.012));
  #sides = SIDES.map((side) => arrow(span(`tag ${side}`, side), COLOURS[side], SIDE_LENGTH, 0.032));

  /** @type {Orbit} */
  #orbit;

  /** @param {HTMLElement} surface */
  constructor(surface) {
    const renderer = newRenderer(find('canvas', HTMLCanvasElement, surface));
    const arrows = [...this.#axes, ...this.#sides];
    const floor = new THREE.GridHelper(4, 8, GREY, GREY);
    Object.assign(floor.material, { transparent: true, opacity: 0.25 });
    const holder = new THREE.Group().add(this.#block);
    holder.scale.setScalar(0.7);
    const scene = litScene(floor, holder, ...arrows.map(({ mesh }) => mesh));
    surface.append(...arrows.map(({ tag }) => tag));
    this.#orbit = new Orbit(surface, () => {
      const { camera } = this.#orbit;
      if (fitCanvas(renderer, camera)) {
        renderer.render(scene, camera);
        for (const { tag, mesh, length } of arrows) {
          placeTag(tag, mesh.localToWorld(new THREE.Vector3(0, length + 0.22, 0)), camera);
          tag.hidden ||= !mesh.visible;
        }
      }
    });
    this.#orbit.frame(AXIS_LENGTH + 0.4, SOUTH_EAST);
  }

  /**
   * @param {number[][]} axes
   * @param {number[][] | null} frame which may mirror, or null to show the axes alone
   */
  show(axes, frame) {
    /** @type {(arrows: { mesh: THREE.Group }[], directions: number[][]) => void} */
    const aim = (arrows, directions) =>
      arrows.forEach(({ mesh }, i) => mesh.quaternion.setFromUnitVectors(UP, new THREE.Vector3(...directions[i])));
    aim(this.#axes, axes);
    [this.#block, ...this.#sides.map(({ mesh }) => mesh)].forEach((object) => (object.visible = frame !== null));
    if (frame) {
      aim(this.#sides, frame);
      setAxes(this.#block, frame);
    }
    this.#orbit.drawNow();
  }
}

/**
 * @param {HTMLElement} tag
 * @param {number} color
 * @param {number} length
 * @param {number} radius
 */
function arrow(tag, color, length, radius) {
  const material = new THREE.MeshLambertMaterial({ color });
  const head = 0.1 + 4 * radius;
  const shaft = new THREE.CylinderGeometry(radius, radius, length - head).translate(0, (length - head) / 2, 0);
  const tip = new THREE.ConeGeometry(head / 2.8, head).translate(0, length - head / 2, 0);
  return { tag, length, mesh: new THREE.Group().add(new THREE.Mesh(shaft, material), new THREE.Mesh(tip, material)) };
}
