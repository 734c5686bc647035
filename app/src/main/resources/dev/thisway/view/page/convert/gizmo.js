// Draws a frame's right, up and back against an engine's x, y and z.
import * as THREE from 'three';
import { COLOURS, litScene, newBlock, setAxes } from '../block.js';
import { span } from '../dom.js';
import { Orbit, fitCanvas, newRenderer, placeTag } from '../stage.js';

export const SIDES = ['right', 'up', 'back'];

const GREY = 0x7d8799;
const AXIS_LENGTH = 2.1;
const SIDE_LENGTH = 1.45;
const SOUTH_EAST = 0.6;
const UP = new THREE.Vector3(0, 1, 0);

export class Gizmo {
  #block = newBlock();
  #axes = ['+x', '+y', '+z'].map((name) => arrow(span('tag faint', name), GREY, AXIS_LENGTH, 0.012));
  #sides = SIDES.map((side) => arrow(span(`tag ${side}`, side), COLOURS[side], SIDE_LENGTH, 0.032));
  #orbit;

  constructor(surface) {
    const renderer = newRenderer(surface.querySelector('canvas'));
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
        arrows.forEach(({ tag, mesh, length }) => placeTag(tag, mesh.localToWorld(new THREE.Vector3(0, length + 0.22, 0)), camera));
      }
    });
    this.#orbit.frame(AXIS_LENGTH + 0.4, SOUTH_EAST);
  }

  show(axes, frame) {
    const aim = (arrows, directions) =>
      arrows.forEach(({ mesh }, i) => mesh.quaternion.setFromUnitVectors(UP, new THREE.Vector3(...directions[i])));
    aim(this.#axes, axes);
    aim(this.#sides, frame);
    setAxes(this.#block, frame);
    this.#orbit.drawNow();
  }
}

function arrow(tag, color, length, radius) {
  const material = new THREE.MeshLambertMaterial({ color });
  const head = 0.1 + 4 * radius;
  const shaft = new THREE.CylinderGeometry(radius, radius, length - head).translate(0, (length - head) / 2, 0);
  const tip = new THREE.ConeGeometry(head / 2.8, head).translate(0, length - head / 2, 0);
  return { tag, length, mesh: new THREE.Group().add(new THREE.Mesh(shaft, material), new THREE.Mesh(tip, material)) };
}
