// A canvas to draw on in 3D, and a camera that the user can orbit.
import { PerspectiveCamera, Spherical, Vector3, WebGLRenderer } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';

const FIELD_OF_VIEW = 28;

/** A pan goes this share of the distance to the target. */
const PAN = 0.03;

/**
 * The angles to orbit by, sideways and down, and the factor for the distance.
 * @type {Record<string, number[] | undefined>}
 */
const KEY_STEPS = {
  ArrowLeft: [-0.15, 0, 1],
  ArrowRight: [0.15, 0, 1],
  ArrowUp: [0, -0.1, 1],
  ArrowDown: [0, 0.1, 1],
  '+': [0, 0, 0.85],
  '=': [0, 0, 0.85],
  '-': [0, 0, 1 / 0.85],
};

/** @param {HTMLCanvasElement} canvas */
export function newRenderer(canvas) {
  try {
    // A kept buffer can be copied or saved as an image.
    const renderer = new WebGLRenderer({ canvas, alpha: true, antialias: true, preserveDrawingBuffer: true });
    renderer.setClearAlpha(0);
    return renderer;
  } catch {
    throw new Error('This browser gives no WebGL 2, which the pictures need.');
  }
}

/**
 * Makes the canvas and the camera fit the canvas's size on the page. Returns false while it has none.
 * @param {WebGLRenderer} renderer
 * @param {PerspectiveCamera} camera
 */
export function fitCanvas(renderer, camera) {
  const { clientWidth, clientHeight, width, height } = renderer.domElement;
  const [wide, high] = [clientWidth, clientHeight].map((side) => Math.floor(side * devicePixelRatio));
  if (wide === 0 || high === 0) {
    return false;
  }
  if (wide !== width || high !== height) {
    renderer.setSize(wide, high, false);
  }
  camera.aspect = wide / high;
  // The narrower side decides, so that what fits stays in view.
  camera.zoom = Math.min(1, camera.aspect);
  camera.updateProjectionMatrix();
  return true;
}

/**
 * Moves a tag to where a point appears on its canvas.
 * @param {HTMLElement} tag
 * @param {Vector3} point
 * @param {PerspectiveCamera} camera
 */
export function placeTag(tag, point, camera) {
  const { x, y, z } = point.clone().project(camera);
  tag.hidden = Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) > 1;
  tag.style.left = `${50 + 50 * x}%`;
  tag.style.top = `${50 - 50 * y}%`;
}

export class Orbit {
  camera = new PerspectiveCamera(FIELD_OF_VIEW);
  #draw;
  #isDue = false;

  /**
   * @param {HTMLElement} surface
   * @param {() => void} draw
   */
  constructor(surface, draw) {
    this.#draw = draw;
    this.controls = new OrbitControls(this.camera, surface);
    this.controls.addEventListener('change', () => this.redraw());
    new ResizeObserver(() => this.redraw()).observe(surface);
    surface.addEventListener('keydown', (event) => this.#step(event));
  }

  /**
   * Looks at a ball around the origin from above.
   * @param {number} radius
   * @param {{ polar: number, azimuth: number }} view the angles from straight above, and east of south
   */
  frame(radius, { polar, azimuth }, farthest = radius) {
    const distance = radius / Math.sin((FIELD_OF_VIEW * Math.PI) / 360);
    this.camera.position.setFromSphericalCoords(distance, polar, azimuth);
    this.camera.near = distance / 100;
    this.camera.far = 8 * distance + 2 * farthest;
    this.controls.maxDistance = 6 * distance;
    this.controls.target.set(0, 0, 0);
    this.controls.update();
    this.redraw();
  }

  redraw() {
    if (!this.#isDue) {
      this.#isDue = true;
      requestAnimationFrame(() => this.#isDue && this.drawNow());
    }
  }

  drawNow() {
    this.#isDue = false;
    this.#draw();
  }

  /** @param {KeyboardEvent} event */
  #step(event) {
    const step = KEY_STEPS[event.key];
    if (!step || event.ctrlKey || event.metaKey || event.altKey) {
      return;
    }
    event.preventDefault();
    const { target } = this.controls;
    if (event.shiftKey && event.key.startsWith('Arrow')) {
      const shift = new Vector3(Math.sign(step[0]), -Math.sign(step[1]), 0).applyQuaternion(this.camera.quaternion);
      shift.setLength(PAN * this.controls.getDistance());
      target.add(shift);
      this.camera.position.add(shift);
      this.controls.update();
      return;
    }
    const now = new Spherical().setFromVector3(new Vector3().subVectors(this.camera.position, target));
    const next = new Spherical(now.radius * step[2], now.phi + step[1], now.theta + step[0]).makeSafe();
    this.camera.position.setFromSpherical(next).add(target);
    this.controls.update();
  }
}
