// Keeps the two pictures, and the slider that cuts them, up to date with the question that they are about.
import { $, $input } from '../dom.js';
import { Pair } from './pair.js';
import { fetchPicture } from './picture.js';

/**
 * @import { Values } from '../address.js'
 * @import { Picture } from './picture.js'
 */

export class Pictures {
  pair = new Pair();
  #layers = Infinity;
  #hasParts = false;
  #shownBuild = '';
  #shownQuestion = '';

  /** @param {() => void} onCut is called when other faces may have to be fetched */
  constructor(onCut) {
    const slider = $input('layers');
    slider.addEventListener('input', () => {
      this.cut(slider.value === slider.max ? Infinity : slider.valueAsNumber);
      onCut();
    });
    $('fit').addEventListener('click', () => this.pair.fit());
  }

  /** @param {number} layers */
  cut(layers) {
    const slider = $input('layers');
    this.#layers = layers;
    slider.valueAsNumber = Math.min(layers, Number(slider.max));
    $('layer-count').textContent = `${slider.value} of ${slider.max}`;
    this.pair.cut(layers);
  }

  /**
   * @param {string} id of the build
   * @param {Values} order
   * @param {'unturned' | 'turned' | 'failed'} result
   */
  async update(id, order, result) {
    const isNewBuild = id !== this.#shownBuild;
    this.#layers = isNewBuild ? Infinity : this.#layers;
    // Cutting blocks lays bare faces that were not sent. Parts come whole.
    const question = { ...order, layers: Number.isFinite(this.#layers) && !this.#hasParts ? this.#layers : '' };
    const key = JSON.stringify([question, result]);
    if (key === this.#shownQuestion) {
      return;
    }
    const before = await fetchPicture({ ...question, side: result === 'turned' ? 'before' : '' });
    const after = result === 'turned' ? await fetchPicture({ ...question, side: 'after' }) : before;
    this.#shownBuild = id;
    this.#shownQuestion = key;
    this.#hasParts = before.hasParts;
    $('cut-name').textContent = before.hasParts ? 'Height' : 'Layers';
    $('free-moves').hidden = !before.hasParts;
    $('left-out').textContent = leftOutOf(before, after);
    $input('layers').max = String(Math.max(1, Math.ceil(Math.max(before.size[before.up], after.size[after.up]))));
    this.cut(this.#layers);
    this.pair.show([before, result === 'failed' ? null : after], isNewBuild);
  }
}

/**
 * @param {Picture} before
 * @param {Picture} after
 */
function leftOutOf(before, after) {
  const count = Math.max(before.leftOut, after.leftOut);
  const what = `${count.toLocaleString('en')} ${before.hasParts ? 'parts' : 'of the lowest blocks'}`;
  const hint = before.hasParts ? '' : ' Cut away layers to see them.';
  return count ? `Too much to draw: ${what} are left out of the picture, but not of the result.${hint}` : '';
}
