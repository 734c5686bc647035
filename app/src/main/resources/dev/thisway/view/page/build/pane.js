// One of the two pictures, with its compass.
import { FloatType, Raycaster, Vector2, WebGLRenderTarget } from 'three';
import { element, find, span } from '../dom.js';
import { fitCanvas, newRenderer, placeTag } from '../stage.js';
import { Model } from './model.js';

/** @import { PerspectiveCamera, Vector3 } from 'three' */

const NOTHING = 'There is nothing here to draw, but it can be turned all the same.';

export class Pane {
  /** @type {Model | null} */
  model = null;

  /** @type {import('./rig.js').Rig | undefined} */
  rig;
  #renderer;
  #pixel = new WebGLRenderTarget(1, 1, { type: FloatType });
  #needle = element('i');
  #points = ['N', 'E', 'S', 'W'].map((letter) => span('tag', letter));
  #pin = element('span', { className: 'tag pin', hidden: true });
  #blank = span('blank faint', '');

  /** @type {Vector3 | null} */
  #pinned = null;

  /** @param {HTMLElement} figure */
  constructor(figure) {
    this.figure = figure;
    this.#renderer = newRenderer(find('canvas', HTMLCanvasElement, figure));
    this.#renderer.autoClear = false;
    figure.append(
      element('div', { className: 'compass', ariaHidden: 'true' }, this.#needle, ...this.#points),
      this.#pin,
      this.#blank,
    );
  }

  /** @param {import('./picture.js').Picture | null} picture */
  show(picture) {
    const previous = this.model;
    this.model = picture && new Model(picture);
    // Freed after the next drawing, so that the compiled shaders stay in use.
    requestAnimationFrame(() => requestAnimationFrame(() => previous?.dispose()));
    const isBlank = picture?.batches.length === 0 && picture.markers.length === 0;
    const sides = picture?.size.map((side) => Number(side.toPrecision(4))).join(' × ') ?? '';
    find('figcaption span', HTMLElement, this.figure).textContent = isBlank ? '' : sides;
    this.#blank.textContent = isBlank ? NOTHING : '';
  }

  /**
   * Rings one of the game's positions, or with an empty list none.
   * @param {number[]} position
   */
  pin(position) {
    this.#pinned = position.length && this.model ? this.model.toWorld(position) : null;
  }

  /**
   * @param {PerspectiveCamera} camera
   * @param {number} azimuth
   */
  draw(camera, azimuth) {
    if (!fitCanvas(this.#renderer, camera)) {
      return;
    }
    this.#renderer.clear();
    if (this.model && this.rig) {
      this.rig.origin = this.model.toWorld([0, 0, 0]);
      this.#renderer.render(this.rig.scene, camera);
    } else if (this.model) {
      this.#renderer.render(this.model.markers.scene, camera);
      this.#renderer.render(this.model.scene, camera);
    }
    if (this.model?.hasFaded) {
      this.#drawAs(this.model, 'GHOST', camera);
    }
    this.#pin.hidden = true;
    if (this.#pinned) {
      placeTag(this.#pin, this.#pinned, camera);
    }
    this.#needle.style.rotate = `${azimuth}rad`;
    this.#points.forEach((point, quarter) => {
      const angle = azimuth + (quarter * Math.PI) / 2;
      point.style.left = `${50 + 52 * Math.sin(angle)}%`;
      point.style.top = `${50 - 52 * Math.cos(angle)}%`;
    });
  }

  /**
   * @param {Model} model
   * @param {import('./model.js').MaterialKind} kind
   * @param {PerspectiveCamera} camera
   */
  #drawAs(model, kind, camera) {
    const { scene } = model;
    scene.overrideMaterial = model.material(kind);
    this.#renderer.render(scene, camera);
    scene.overrideMaterial = null;
  }

  /**
   * Returns the look and the position of what is drawn at a point of the window, by drawing that one pixel again.
   * @param {number} clientX
   * @param {number} clientY
   * @param {PerspectiveCamera} camera
   */
  pick(clientX, clientY, camera) {
    const { left, top, width, height } = this.figure.getBoundingClientRect();
    const [x, y] = [clientX - left, clientY - top];
    if (!this.model || this.rig || x < 0 || y < 0 || x >= width || y >= height) {
      return null;
    }
    const found = new Float32Array(4);
    camera.setViewOffset(width, height, x, y, 1, 1);
    this.#renderer.setRenderTarget(this.#pixel);
    this.#renderer.clear();
    this.#drawAs(this.model, 'PICKING', camera);
    this.#renderer.readRenderTargetPixels(this.#pixel, 0, 0, 1, 1, found);
    this.#renderer.setRenderTarget(null);
    camera.clearViewOffset();
    const { looks, min } = this.model.picture;
    const position = min.map((lowest, axis) => lowest + found[axis]);
    const ray = new Raycaster();
    ray.setFromCamera(new Vector2((2 * x) / width - 1, 1 - (2 * y) / height), camera);
    const hit = this.model.markers.pick(ray);
    if (hit && (!found[3] || hit.distance < camera.position.distanceTo(this.model.toWorld(position)))) {
      return { look: { name: hit.marker.name, state: '', cause: '', verdict: '' }, position: hit.marker.position };
    }
    return found[3] ? { look: looks[found[3] - 1], position } : null;
  }
}
