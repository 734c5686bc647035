// Plays a model's clip in both pictures at once.
import { $, $select, options } from '../dom.js';

/** @import { Rig } from './rig.js' */

export class Clips {
  #pair;
  #loadedFor = '';

  /** @type {Rig[]} */
  #rigs = [];

  /** @param {import('./pair.js').Pair} pair */
  constructor(pair) {
    this.#pair = pair;
  }

  /** @param {string[]} names */
  offer(names) {
    $select('clip').replaceChildren(new Option('at rest'), ...options(names));
    $('clip-choice').hidden = names.length === 0;
  }

  /**
   * @param {import('../address.js').Values} order
   * @param {boolean} isTurned
   */
  async update(order, isTurned) {
    const clip = $select('clip').selectedIndex - 1;
    const key = JSON.stringify([order, isTurned]);
    if (clip < 0) {
      this.#pair.play([]);
      return;
    }
    if (key !== this.#loadedFor) {
      this.#pair.play([]);
      const { Rig } = await import('./rig.js');
      this.#rigs = [await Rig.fetch(order), await Rig.fetch({ ...order, side: isTurned ? 'after' : '' })];
      this.#loadedFor = key;
    }
    const [before, after] = this.#rigs;
    before.play(clip);
    // Mirrored copies of the clips come after the originals.
    after.play(clip + after.clipCount - before.clipCount);
    this.#pair.play(this.#rigs);
  }
}
