// The Codes view: a chart of one system's orientations, of which one is chosen.
import { remember } from '../address.js';
import { ask, updater } from '../api.js';
import { COLOURS } from '../block.js';
import { $, $input, $select, element, find, options, pick, showingErrors, span, terms } from '../dom.js';
import { paint } from './painter.js';

const TILE_PIXELS = 220;

/** A mouse's notch is about 100. A touchpad sends many small amounts, which add up to a step. */
const SCROLL_A_STEP = 40;

/** @type {Record<string, 'next' | 'previous' | undefined>} */
const KEY_STEPS = { ArrowRight: 'next', ArrowDown: 'next', ArrowLeft: 'previous', ArrowUp: 'previous' };

/** @type {Record<string, string | undefined>} */
const REMARKS = { placed: 'spin differs', nearest: 'nearest only', mirror_lost: 'cannot mirror' };

/** @type {SystemAnswer[]} */
let systems = [];

/**
 * Each code's description and tile, by its text.
 * @type {Map<string, CodeAnswer & { tile: HTMLElement }>}
 */
let codes = new Map();

/** @type {CodeAnswer | undefined} */
let chosen;
let shownSystem = '';

/**
 * The orientation that the user last chose. It outlasts a visit to a system that lacks it.
 * @type {{ system: string, text: string, others: MatchAnswer[] }}
 */
let wanted = { system: '', text: '', others: [] };
let scrolled = 0;

const update = updater($('codes-view'), () => showingErrors($('codes-error'), showChart));

async function showChart() {
  const system = systems[$select('system').selectedIndex];
  const among = $input('among').value.trim();
  $input('among').placeholder = system.example;
  $('about').textContent = aboutOf(system);
  const all = await ask('codes', { system: system.name, among: among.toLowerCase() === 'all' ? '' : among });
  shownSystem = system.name;
  codes = new Map(all.map((code) => [code.text, { ...code, tile: tileOf(code) }]));
  $('chart').replaceChildren(...[...codes.values()].map((code) => code.tile));
  showTable(all);
  const isSameSystem = system.name === wanted.system;
  const same = isSameSystem ? wanted : wanted.others.find((other) => other.system === system.name && !other.isLoss);
  const code = codes.get(same?.text ?? '') ?? all[0];
  const text = code.isAllowed ? code.text : code.next;
  (isSameSystem || !wanted.system ? choose : show)(text);
}

/** @param {SystemAnswer} system */
function aboutOf({ about, front }) {
  const earlier = systems.find(({ name }) => name === wanted.system);
  const turnsRound = earlier && earlier.front !== front;
  const why = turnsRound
    ? `, but ${earlier.front} in ${earlier.name}, so the seat turns round for the same orientation`
    : '';
  return `${about} An unturned block's front is to the ${front} here${why}.`;
}

/** @param {CodeAnswer} code */
function tileOf(code) {
  const canvas = element('canvas', { width: TILE_PIXELS, height: TILE_PIXELS });
  paint(canvas, code.frame, false);
  return element(
    'button',
    { role: 'radio', ariaChecked: 'false', tabIndex: -1, disabled: !code.isAllowed, onclick: () => choose(code.text) },
    canvas,
    element('b', {}, code.text.replace(',', ', ')),
    span('faint', `top ${code.top}`),
    span('faint', `front ${code.front}`),
    code.isMirror && span('faint', 'mirrored'),
  );
}

/** @param {CodeAnswer[]} all */
function showTable(all) {
  /** @param {MatchAnswer} match */
  const cell = ({ text, isLoss }) => element('td', {}, isLoss ? span('faint', 'none') : text);
  const names = [shownSystem, ...all[0].others.map(({ system }) => system)];
  $('code-table').replaceChildren(
    element('tr', {}, ...names.map((name) => element('th', {}, name))),
    ...all.map((code) => element('tr', {}, element('th', {}, code.text), ...code.others.map(cell))),
  );
}

/** @param {string} text */
function choose(text) {
  wanted = { system: shownSystem, text, others: codes.get(text)?.others ?? [] };
  show(text);
}

/** @param {string} text */
function show(text) {
  const hadFocus = $('chart').contains(document.activeElement);
  chosen = codes.get(text);
  if (!chosen) {
    return;
  }
  remember('codes', { system: shownSystem, among: $input('among').value, code: text });
  for (const code of codes.values()) {
    Object.assign(code.tile, { ariaChecked: String(code === chosen), tabIndex: code === chosen ? 0 : -1 });
  }
  if (hadFocus) {
    codes.get(text)?.tile.focus();
  }
  $('code-name').replaceChildren(`${shownSystem} ${chosen.text} `, span('faint', chosen.label));
  $('code-sides').replaceChildren(
    key('up', `top ${chosen.top}`),
    key('front', `front ${chosen.front}`),
    key('right', 'its right'),
  );
  paint(find('#code-picture', HTMLCanvasElement), chosen.frame, true);
  $('others').replaceChildren(
    ...terms(
      chosen.others.map(({ system, text: value, quality, isLoss }) => [
        system,
        element('b', {}, value),
        span(isLoss ? 'nearest' : 'placed', REMARKS[quality]),
      ]),
    ),
  );
}

/**
 * @param {keyof typeof COLOURS} colour
 * @param {string} text
 */
function key(colour, text) {
  const swatch = element('i');
  swatch.style.background = `#${COLOURS[colour].toString(16)}`;
  return element('span', {}, swatch, text);
}

/** @param {'next' | 'previous'} way */
const step = (way) => chosen && choose(chosen[way]);

/** @param {WheelEvent} event */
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

/**
 * In the field for the set, left and right move the caret, but up and down still step.
 * @param {KeyboardEvent} event
 */
function stepByKey(event) {
  const way = KEY_STEPS[event.key];
  const usesKey = ['ArrowUp', 'ArrowDown'].includes(event.key) ? 'select, details' : 'input, select, details';
  const isTaken = event.altKey || (event.target instanceof Element && event.target.closest(usesKey));
  if (way && !isTaken && !$('codes-view').hidden) {
    event.preventDefault();
    step(way);
  }
}

export async function start() {
  systems = await ask('systems');
  $('system').replaceChildren(...options(systems.map(({ name }) => name)));
  $('system').addEventListener('change', () => {
    $input('among').value = '';
    update();
  });
  $('among').addEventListener('input', update);
  for (const way of /** @type {const} */ (['next', 'previous'])) {
    $(way).addEventListener('click', () => step(way));
  }
  addEventListener('keydown', stepByKey);
  addEventListener('wheel', scroll, { passive: false });
}

/** @param {URLSearchParams} state */
export async function restore(state) {
  pick($select('system'), state.get('system'));
  $input('among').value = state.get('among') ?? '';
  wanted = { system: $select('system').value, text: state.get('code') ?? '', others: [] };
  await update();
}
