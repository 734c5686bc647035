// The Codes view: a chart of one system's orientations, of which one is chosen.
import { ask, updater } from '../api.js';
import { COLOURS } from '../block.js';
import { $, element, options, showingErrors, span, terms } from '../dom.js';
import { paint } from './painter.js';

const TILE_PIXELS = 220;

/** A mouse's notch is about 100. A touchpad sends many small amounts, which add up to a step. */
const SCROLL_A_STEP = 40;

const KEY_STEPS = { ArrowRight: 'next', ArrowDown: 'next', ArrowLeft: 'previous', ArrowUp: 'previous' };
const REMARKS = { placed: 'spin differs', nearest: 'nearest only', mirror_lost: 'cannot mirror' };

/** Each code's description and tile, by its text. */
let codes = new Map();
let chosen = null;
let shownSystem = '';
let scrolled = 0;

const update = updater($('codes-view'), () => showingErrors($('codes-error'), showChart));

async function showChart() {
  const system = $('system').value;
  const among = $('among').value.trim();
  const all = await ask('codes', { system, among: among.toLowerCase() === 'all' ? '' : among });
  // Another system starts at the same orientation, if it has it.
  const same = system === shownSystem ? chosen : chosen?.others.find((other) => other.system === system && !other.isLoss);
  shownSystem = system;
  codes = new Map(all.map((code) => [code.text, { ...code, tile: tileOf(code) }]));
  $('chart').replaceChildren(...[...codes.values()].map((code) => code.tile));
  showTable(all);
  choose(same?.text ?? all[0].text);
}

function tileOf(code) {
  const canvas = element('canvas', { width: TILE_PIXELS, height: TILE_PIXELS });
  paint(canvas, code.frame, false);
  return element('button',
    { role: 'radio', ariaChecked: 'false', tabIndex: -1, className: code.isAllowed ? '' : 'barred', onclick: () => choose(code.text) },
    canvas,
    element('b', {}, code.text.replace(',', ', ')),
    span('faint', `top ${code.top}`),
    span('faint', `front ${code.front}`),
    code.isMirror && span('faint', 'mirrored'));
}

function showTable(all) {
  const cell = ({ text, isLoss }) => element('td', {}, isLoss ? span('faint', 'none') : text);
  const names = [shownSystem, ...all[0].others.map(({ system }) => system)];
  $('code-table').replaceChildren(
    element('tr', {}, ...names.map((name) => element('th', {}, name))),
    ...all.map((code) => element('tr', {}, element('th', {}, code.text), ...code.others.map(cell))),
  );
}

function choose(text) {
  const hadFocus = $('chart').contains(document.activeElement);
  chosen = codes.get(text);
  for (const code of codes.values()) {
    Object.assign(code.tile, { ariaChecked: String(code === chosen), tabIndex: code === chosen ? 0 : -1 });
  }
  if (hadFocus) {
    chosen.tile.focus();
  }
  $('code-name').replaceChildren(`${shownSystem} ${chosen.text} `, span('faint', chosen.label));
  $('code-sides').replaceChildren(key('up', `top ${chosen.top}`), key('front', `front ${chosen.front}`), key('right', 'its right'));
  paint($('code-picture'), chosen.frame, true);
  $('others').replaceChildren(...terms(chosen.others.map(({ system, text: value, quality, isLoss }) =>
    [system, element('b', {}, value), span(isLoss ? 'nearest' : 'placed', REMARKS[quality])])));
}

function key(colour, text) {
  const swatch = element('i');
  swatch.style.background = `#${COLOURS[colour].toString(16)}`;
  return element('span', {}, swatch, text);
}

const step = (way) => chosen && choose(chosen[way]);

function scroll(event) {
  if (!event.ctrlKey || $('codes-view').hidden) {
    return;
  }
  event.preventDefault();
  scrolled += event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : SCROLL_A_STEP * event.deltaY;
  if (Math.abs(scrolled) >= SCROLL_A_STEP) {
    step(scrolled > 0 ? 'next' : 'previous');
    scrolled = 0;
  }
}

export async function start() {
  $('system').replaceChildren(...options(await ask('systems')));
  $('system').addEventListener('change', () => {
    $('among').value = '';
    update();
  });
  $('among').addEventListener('input', update);
  for (const way of ['next', 'previous']) {
    $(way).addEventListener('click', () => step(way));
  }
  addEventListener('keydown', (event) => {
    if (KEY_STEPS[event.key] && !$('codes-view').hidden && !event.altKey && !event.target.closest('input, select, details')) {
      event.preventDefault();
      step(KEY_STEPS[event.key]);
    }
  });
  addEventListener('wheel', scroll, { passive: false });
  await update();
}
