// One of the two pictures, with its compass.
import { FloatType, WebGLRenderTarget } from 'three';
import { element, span } from '../dom.js';
import { fitCanvas, newRenderer, placeTag } from '../stage.js';
import { framing } from './framing.js';
import { Model } from './model.js';

export class Pane {
  model = null;
  #renderer;
  #pixel = new WebGLRenderTarget(1, 1, { type: FloatType });
  #needle = element('i');
  #points = ['N', 'E', 'S', 'W'].map((letter) => span('tag', letter));
  #pin = element('span', { className: 'tag pin', hidden: true });
  #pinned = null;

  constructor(figure) {
    this.figure = figure;
    this.#renderer = newRenderer(figure.querySelector('canvas'));
    this.#renderer.autoClear = false;
    figure.append(element('div', { className: 'compass', ariaHidden: 'true' }, this.#needle, ...this.#points), this.#pin);
  }

  /** Shows a picture, or with null nothing. */
  show(picture) {
    const previous = this.model;
    this.frame = picture && framing(picture);
    this.model = picture && new Model(picture, this.frame.center);
    // Freed after the next drawing, so that the compiled shaders stay in use.
    requestAnimationFrame(() => requestAnimationFrame(() => previous?.dispose()));
    const sides = picture?.size.map((side) => Number(side.toFixed(1))).join(' × ');
    this.figure.querySelector('figcaption span').textContent = sides ? `${sides}${picture.hasParts ? ' studs' : ''}` : '';
  }

  /** Rings one of the game's positions, or with an empty list none. */
  pin(position) {
    this.#pinned = position.length && this.model ? this.model.toWorld(position) : null;
  }

  draw(camera, azimuth) {
    if (!fitCanvas(this.#renderer, camera)) {
      return;
    }
    this.#renderer.clear();
    if (this.model) {
      this.#renderer.render(this.model.scene, camera);
    }
    if (this.model?.hasFaded) {
      this.#drawAs('GHOST', camera);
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

  #drawAs(kind, camera) {
    const { scene } = this.model;
    scene.overrideMaterial = this.model.material(kind);
    this.#renderer.render(scene, camera);
    scene.overrideMaterial = null;
  }

  /** Returns the look and the position of what is drawn under the pointer, by drawing that one pixel again. */
  pick({ clientX, clientY }, camera) {
    const { left, top, width, height } = this.figure.getBoundingClientRect();
    const [x, y] = [clientX - left, clientY - top];
    if (!this.model || x < 0 || y < 0 || x >= width || y >= height) {
      return null;
    }
    const found = new Float32Array(4);
    camera.setViewOffset(width, height, x, y, 1, 1);
    this.#renderer.setRenderTarget(this.#pixel);
    this.#renderer.clear();
    this.#drawAs('PICKING', camera);
    this.#renderer.readRenderTargetPixels(this.#pixel, 0, 0, 1, 1, found);
    this.#renderer.setRenderTarget(null);
    camera.clearViewOffset();
    const { looks, min } = this.model.picture;
    return found[3] ? { look: looks[found[3] - 1], position: min.map((lowest, axis) => lowest + found[axis]) } : null;
  }
}
