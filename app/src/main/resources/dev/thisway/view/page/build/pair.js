// The pictures before and after, under one camera.
import { $, element, span } from '../dom.js';
import { Orbit } from '../stage.js';
import { Pane } from './pane.js';

/** @import { Picture } from './picture.js' */

const TIP_GAP = 14;

/** From here, a front that faces south is still seen after a clockwise turn. */
const SOUTH_WEST = { polar: 1.12, azimuth: -0.68 };

/** North is at the top. Straight down, the camera would have no azimuth. */
const ABOVE = { polar: 0.001, azimuth: 0 };

/**
 * One wide layer of blocks, as a world has, reads best as a map.
 * @param {Picture} picture
 */
const isMap = ({ hasParts, size, up }) => !hasParts && size[up] === 1 && Math.max(...size) >= 16;

export class Pair {
  #panes = [new Pane($('before')), new Pane($('after'))];
  #orbit = new Orbit($('panes'), () => this.#draw());
  #height = Infinity;

  /** @type {FindingAnswer | null} */
  #finding = null;

  /** @type {PointerEvent | null} */
  #pointer = null;

  /** The pane whose middle the keyboard has last asked about. */
  #asked = 1;

  constructor() {
    /** @param {PointerEvent} event */
    const hover = (event) => {
      if (!this.#pointer) {
        requestAnimationFrame(() => this.#hover());
      }
      this.#pointer = event;
    };
    for (const type of /** @type {const} */ (['pointermove', 'pointerup', 'pointerleave'])) {
      $('panes').addEventListener(type, hover);
    }
    $('panes').addEventListener('keydown', ({ key }) => (key === 'Enter' ? this.#nameMiddle() : this.#hideName()));
    $('panes').addEventListener('blur', () => this.#hideName());
  }

  /**
   * @param {(Picture | null)[]} pictures
   * @param {boolean} isNewBuild
   */
  show(pictures, isNewBuild) {
    this.#panes.forEach((pane, side) => pane.show(pictures[side]));
    this.point(this.#finding);
    this.cut(this.#height);
    this.#hideName();
    if (isNewBuild) {
      this.fit();
    }
    this.#orbit.drawNow();
  }

  fit() {
    const models = this.#models();
    const radius = Math.max(0, ...models.map(({ frame }) => frame.radius)) || 1;
    this.#orbit.frame(
      radius,
      models.every(({ picture }) => isMap(picture)) ? ABOVE : SOUTH_WEST,
      Math.max(radius, ...models.map(({ picture }) => Math.hypot(...picture.size))),
    );
  }

  /**
   * Hides what is more than a height above the bottom.
   * @param {number} height
   */
  cut(height) {
    this.#height = height;
    this.#models().forEach((model) => (model.cut = Math.min(height, Number.MAX_SAFE_INTEGER)));
    this.#orbit.redraw();
  }

  /**
   * Leads to a finding's blocks, or with null to none.
   * @param {FindingAnswer | null} finding
   */
  point(finding) {
    this.#finding = finding;
    this.#panes[0].pin(finding?.point ?? []);
    this.#models().forEach((model) => model.paint(finding?.looks ?? []));
    this.#orbit.redraw();
  }

  /** @param {import('./rig.js').Rig[]} rigs to draw in place of the pictures, or none */
  play(rigs) {
    this.#panes.forEach((pane, side) => (pane.rig = rigs.at(side)));
    this.#orbit.redraw();
  }

  #models() {
    return this.#panes.flatMap((pane) => pane.model ?? []);
  }

  #draw() {
    const seconds = performance.now() / 1000;
    this.#panes.forEach(({ rig }) => rig && (rig.time = seconds));
    this.#panes.forEach((pane) => pane.draw(this.#orbit.camera, this.#orbit.controls.getAzimuthalAngle()));
    if (this.#panes[0].rig) {
      this.#orbit.redraw();
    }
  }

  #hover() {
    const event = this.#pointer;
    this.#pointer = null;
    if (event && event.type !== 'pointerleave' && !event.buttons) {
      this.#name(event.clientX, event.clientY);
    } else {
      this.#hideName();
    }
  }

  /** Names what is under the cross, in each pane by turns. */
  #nameMiddle() {
    this.#asked = 1 - this.#asked;
    const { left, top, width, height } = this.#panes[this.#asked].figure.getBoundingClientRect();
    this.#name(left + width / 2, top + height / 2);
  }

  #hideName() {
    $('hover').hidden = true;
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  #name(x, y) {
    const hit = this.#panes.map((pane) => pane.pick(x, y, this.#orbit.camera)).find(Boolean);
    const tip = $('hover');
    tip.hidden = !hit;
    if (!hit) {
      return;
    }
    const { name, state, verdict, cause } = hit.look;
    tip.replaceChildren(
      element('b', {}, name),
      span('', state),
      span('faint', `at ${hit.position.map((number) => Number(number.toFixed(2))).join(', ')}`),
      cause ? span(verdict, `${verdict}: ${cause}`) : '',
    );
    const area = $('panes').getBoundingClientRect();
    /** @type {(at: number, size: number, room: number) => string} */
    const beside = (at, size, room) => `${at + TIP_GAP + size > room ? at - TIP_GAP - size : at + TIP_GAP}px`;
    tip.style.left = beside(x - area.left, tip.offsetWidth, area.width);
    tip.style.top = beside(y - area.top, tip.offsetHeight, area.height);
  }
}
