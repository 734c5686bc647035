// The facts of a build, and the report of a turn.
import { $, copyable, element, span, terms } from '../dom.js';

const MOST_LISTED = 3;

/** The open build's facts, which the summary of a turn need not repeat. */
let known = {};

const count = (number) => number.toLocaleString('en');

function wording(value) {
  if (Array.isArray(value)) {
    return value.join(', ');
  }
  if (typeof value !== 'object') {
    return String(value);
  }
  const entries = Object.entries(value);
  const isShort = entries.length <= MOST_LISTED || entries.some(([, item]) => typeof item !== 'number');
  return isShort ? entries.map(([name, item]) => `${name} (${wording(item)})`).join(', ') : `${count(entries.length)} kinds`;
}

/** Leaves out the extent, which the pictures show, and whatever there is none of. */
function factList(facts, said) {
  const isSomething = (value) => (typeof value === 'object' ? Object.keys(value).length : value);
  const shown = Object.entries(facts).filter(([name, value]) =>
    !['size', 'min', 'max'].includes(name) && isSomething(value) && JSON.stringify(value) !== JSON.stringify(said[name]));
  return terms(shown.map(([name, value]) => [name, wording(value)]));
}

export function showFacts({ name, facts }) {
  document.title = `${name} · thisway`;
  $('file-name').textContent = name;
  $('format').textContent = facts.format;
  $('facts').replaceChildren(...factList(facts, { format: facts.format }));
  known = facts;
}

/** Shows that there is no result, with a hint if that is no error. */
export function showNoReport(hint) {
  $('report').replaceChildren(element('p', { className: 'faint' }, hint));
  $('download').disabled = true;
  $('refusal').textContent = '';
  $('command').replaceChildren();
}

/** `allow` is told of a cause that is ticked or unticked, and `point` of the finding that is pressed, or null. */
export function showReport(turn, { allow, point }) {
  const totals = new Map([['exact', turn.exact]]);
  turn.causes.forEach((cause) => totals.set(cause.verdict, (totals.get(cause.verdict) ?? 0) + cause.count));
  const focused = document.activeElement.id;
  $('report').replaceChildren(
    element('dl', {}, ...factList(turn.summary, known)),
    element('p', { className: 'counts' }, ...[...totals].map(([verdict, total]) => span(verdict, `${count(total)} ${verdict}`))),
    ...turn.causes.map((cause) => causeSection(cause, allow, point)),
    ...turn.notes.map((note) => element('p', { className: 'faint' }, `Note: ${note}`)),
  );
  $(focused)?.focus();
  $('download').disabled = turn.isRefused;
  $('refusal').textContent = turn.isRefused ? 'The result would not be exact. Allow each loss above to download it.' : '';
  $('command').replaceChildren(copyable(turn.command, 'the command'));
}

function causeSection(cause, allow, point) {
  const box = element('input', { type: 'checkbox', id: `allow-${cause.id}`, checked: cause.isAllowed, ariaLabel: `Allow ${cause.id}` });
  box.addEventListener('change', () => allow(cause.id, box.checked));
  return element('section', { className: 'cause' },
    element('div', { className: 'row' },
      element('span', {}, element('b', {}, cause.id), ' ', span(cause.verdict, `${count(cause.count)} ${cause.verdict}`)),
      cause.isLoss && element('label', {}, box, 'Allow')),
    element('p', { className: 'faint' }, cause.explanation),
    element('ul', {},
      ...cause.findings.map((finding) => element('li', {}, findingButton({ ...finding, cause: cause.id }, point))),
      cause.moreFindings && element('li', { className: 'faint' }, `and ${count(cause.moreFindings)} more`)));
}

function findingButton(finding, point) {
  const title = finding.first ? `Show it. The first is at ${finding.first}` : 'Show it';
  const button = element('button', { className: 'quiet', ariaPressed: 'false', title }, span('', finding.name), span('faint', count(finding.count)));
  button.addEventListener('click', () => {
    const wasPressed = button.ariaPressed === 'true';
    $('report').querySelector('[aria-pressed="true"]')?.setAttribute('aria-pressed', 'false');
    button.ariaPressed = String(!wasPressed);
    point(wasPressed ? null : finding);
  });
  return button;
}
