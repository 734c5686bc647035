// The pictures before and after, under one camera.
import { $, element, span } from '../dom.js';
import { Orbit } from '../stage.js';
import { Pane } from './pane.js';

const TIP_GAP = 14;

/** From here, a front that faces south is still seen after a clockwise turn. */
const SOUTH_WEST = -0.68;

export class Pair {
  #panes = [new Pane($('before')), new Pane($('after'))];
  #orbit = new Orbit($('panes'), () => this.#draw());
  #finding = null;
  #height = Infinity;
  #pointer = null;

  constructor() {
    const hover = (event) => {
      if (!this.#pointer) {
        requestAnimationFrame(() => this.#hover());
      }
      this.#pointer = event;
    };
    for (const type of ['pointermove', 'pointerup', 'pointerleave']) {
      $('panes').addEventListener(type, hover);
    }
  }

  show(pictures, isNewBuild) {
    this.#panes.forEach((pane, side) => pane.show(pictures[side]));
    this.point(this.#finding);
    this.cut(this.#height);
    $('hover').hidden = true;
    if (isNewBuild) {
      this.fit();
    }
    this.#orbit.drawNow();
  }

  fit() {
    const shown = this.#panes.filter((pane) => pane.model);
    const radius = Math.max(0.5, ...shown.map((pane) => pane.frame.radius));
    this.#orbit.frame(radius, SOUTH_WEST, Math.max(radius, ...shown.map((pane) => Math.hypot(...pane.model.picture.size))));
  }

  /** Hides what is more than a height above the bottom. */
  cut(height) {
    this.#height = height;
    this.#each((model) => (model.cut = Math.min(height, Number.MAX_SAFE_INTEGER)));
  }

  /** Leads to a finding's blocks, or with null to none. */
  point(finding) {
    this.#finding = finding;
    this.#panes[0].pin(finding?.place ?? []);
    this.#each((model) => model.paint(finding));
  }

  #each(change) {
    this.#panes.forEach((pane) => pane.model && change(pane.model));
    this.#orbit.redraw();
  }

  #draw() {
    this.#panes.forEach((pane) => pane.draw(this.#orbit.camera, this.#orbit.controls.getAzimuthalAngle()));
  }

  #hover() {
    const event = this.#pointer;
    this.#pointer = null;
    const isResting = event.type !== 'pointerleave' && !event.buttons;
    const hit = isResting && this.#panes.map((pane) => pane.pick(event, this.#orbit.camera)).find(Boolean);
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
    const beside = (at, size, room) => `${at + TIP_GAP + size > room ? at - TIP_GAP - size : at + TIP_GAP}px`;
    tip.style.left = beside(event.clientX - area.left, tip.offsetWidth, area.width);
    tip.style.top = beside(event.clientY - area.top, tip.offsetHeight, area.height);
  }
}
