// The facts of a build, and the report of a turn.
import { $, $button, copyable, element, span, terms } from '../dom.js';

/**
 * @typedef {object} Reactions
 * @property {(causes: string[], isAllowed: boolean) => void} allow is told of causes that are ticked or unticked
 * @property {(finding: FindingAnswer | null) => void} point is told of the finding that is pressed
 */

const MOST_LISTED = 3;

/** @param {number} number */
const count = (number) => number.toLocaleString('en');

/**
 * @param {unknown} value
 * @returns {string}
 */
function wording(value) {
  if (Array.isArray(value)) {
    return value.join(', ');
  }
  if (typeof value !== 'object' || value === null) {
    return String(value);
  }
  const entries = Object.entries(value);
  const isShort = entries.length <= MOST_LISTED || entries.some(([, item]) => typeof item !== 'number');
  return isShort
    ? entries.map(([name, item]) => `${name} (${wording(item)})`).join(', ')
    : `${count(entries.length)} kinds`;
}

/**
 * Leaves out the extent, which the pictures show, and whatever there is none of.
 * @param {Record<string, unknown>} facts
 * @param {Record<string, unknown>} said what need not be repeated
 */
function factList(facts, said) {
  const shown = Object.entries(facts).filter(
    ([name, value]) =>
      !['size', 'min', 'max'].includes(name) &&
      value &&
      wording(value) &&
      JSON.stringify(value) !== JSON.stringify(said[name]),
  );
  return terms(shown.map(([name, value]) => [name, wording(value)]));
}

/** @param {BuildAnswer} build */
export function showFacts({ name, facts }) {
  document.title = `${name} · thisway`;
  $('file-name').textContent = name;
  $('format').textContent = wording(facts.format);
  $('facts').replaceChildren(...factList(facts, { format: facts.format }));
}

/**
 * Shows that there is no result, with a hint if that is no error.
 * @param {string} hint
 */
export function showNoReport(hint) {
  $('report').replaceChildren(element('p', { className: 'faint' }, hint));
  $button('download').disabled = true;
  $('refusal').replaceChildren();
  $('command').replaceChildren();
}

/**
 * @param {TurnAnswer} turn
 * @param {BuildAnswer} build
 * @param {Reactions} reactions
 */
export function showReport(turn, build, reactions) {
  const focused = document.activeElement?.id ?? '';
  const counts = Object.entries(turn.counts).map(([verdict, total]) => span(verdict, `${count(total)} ${verdict}`));
  $('report').replaceChildren(
    element('dl', {}, ...factList(turn.summary, build.facts)),
    element('p', { className: 'counts' }, ...counts),
    ...turn.causes.map((cause) => causeSection(cause, reactions)),
    ...turn.notes.map((note) => element('p', { className: 'faint' }, `Note: ${note}`)),
    ...turn.advice.map((advice) => copyable(advice, 'this advice')),
  );
  $button('download').disabled = turn.refused.length > 0;
  showRefusal(turn.refused, reactions);
  const where = build.isDropped ? ", in the file's folder" : '';
  const replaces = turn.command.includes(' --force') ? ' It replaces an earlier result.' : '';
  $('command').replaceChildren(
    span('faint', `The same from a shell${where}.${replaces}`),
    copyable(turn.command, 'the command'),
  );
  (focused === 'allow-all' ? $('download') : document.getElementById(focused))?.focus();
}

/**
 * @param {string[]} refused
 * @param {Reactions} reactions
 */
function showRefusal(refused, { allow }) {
  const all = element('button', { id: 'allow-all', onclick: () => allow(refused, true) }, 'Allow all');
  const text = span('nearest', `It would not be exact. Still to allow: ${refused.join(', ')}.`);
  $('refusal').replaceChildren(...(refused.length ? [all, text] : []));
}

/**
 * @param {CauseAnswer} cause
 * @param {Reactions} reactions
 */
function causeSection(cause, { allow, point }) {
  const { id, verdict, isAllowed } = cause;
  const box = element('input', { type: 'checkbox', id: `allow-${id}`, checked: isAllowed, ariaLabel: `Allow ${id}` });
  box.addEventListener('change', () => allow([id], box.checked));
  const title = element('span', {}, element('b', {}, id), ' ', span(verdict, `${count(cause.count)} ${verdict}`));
  return element(
    'section',
    { className: 'cause' },
    element('div', { className: 'row' }, title, cause.isLoss && element('label', {}, box, 'Allow')),
    element('p', { className: 'faint' }, cause.explanation),
    element(
      'ul',
      {},
      ...cause.findings.map((finding) => element('li', {}, findingLine(finding, point))),
      cause.moreFindings && element('li', { className: 'faint' }, `and ${count(cause.moreFindings)} more`),
    ),
  );
}

/**
 * Only what the pictures can show is a button.
 * @param {FindingAnswer} finding
 * @param {Reactions['point']} point
 */
function findingLine(finding, point) {
  const parts = [span('', finding.name), span('faint', count(finding.count))];
  const first = finding.first && `The first is at ${finding.first}`;
  if (finding.looks.length + finding.point.length === 0) {
    return element('div', { title: first }, ...parts);
  }
  const button = element('button', { className: 'quiet', ariaPressed: 'false', title: `Show it. ${first}` }, ...parts);
  button.addEventListener('click', () => {
    const wasPressed = button.ariaPressed === 'true';
    $('report').querySelector('[aria-pressed="true"]')?.setAttribute('aria-pressed', 'false');
    button.ariaPressed = String(!wasPressed);
    point(wasPressed ? null : finding);
  });
  return button;
}
