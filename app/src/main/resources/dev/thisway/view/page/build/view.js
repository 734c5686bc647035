// The Build view: holds what the user has asked for, and keeps the pictures and the report up to date with it.
import { remember } from '../address.js';
import { ask, updater } from '../api.js';
import { $, $button, $input, $select, options, pick, showingErrors } from '../dom.js';
import { Clips } from './clips.js';
import { acceptFiles, asUpload, download } from './files.js';
import { bindKeys } from './keys.js';
import { showOptions } from './options.js';
import { Pictures } from './pictures.js';
import { showFacts, showNoReport, showReport } from './report.js';

const HINT = 'Turn, tip or mirror it with the buttons, or with the keys R, T and M.';

/** A move is an option and its value. */
const WORDS_A_MOVE = 2;

const update = updater($('workbench'), showOrder);
const pictures = new Pictures(update);
const clips = new Clips(pictures.pair);

/** @type {GivenAnswer} */
let given;

/** @type {BuildAnswer | null} */
let build = null;

/** @type {string[]} */
let moves = [];

/** @type {Set<string>} */
let allowed = new Set();

/** What the user does while a file is opening waits for it, since the axes may be another game's. */
let opening = Promise.resolve(true);

/** Counts changes of the build's options, which the server holds. */
let revision = 0;
let shownReport = '';
let hasFailed = false;

const isAllTurns = () => $input('all-turns').checked;

/** What is to be made of the build. */
const order = () => ({ id: build?.id ?? '', move: moves, allTurns: isAllTurns() ? 'yes' : '' });

const wholeOrder = () => ({ ...order(), format: $select('output-format').value, allow: [...allowed].join() });

async function showOrder() {
  if (!build) {
    return;
  }
  const [open, shape, question] = [build, order(), wholeOrder()];
  const isTurned = moves.length > 0 || isAllTurns() || open.changesItself || question.format !== '';
  const key = JSON.stringify([question, revision]);
  remember('build', question);
  $button('undo').disabled = moves.length === 0;
  $button('reset').disabled = moves.length + allowed.size === 0;
  if (key !== shownReport) {
    shownReport = key;
    pictures.pair.point(null);
    $('download-error').replaceChildren();
    hasFailed = !(await showingErrors($('turn-error'), async () =>
      isTurned ? showReport(await ask('turn', question), open, { allow, point }) : showNoReport(HINT),
    ));
    if (hasFailed) {
      showNoReport('');
    }
  }
  const result = hasFailed ? 'failed' : isTurned ? 'turned' : 'unturned';
  await showingErrors($('page-error'), async () => {
    await pictures.update(open.id, { ...shape, revision }, result);
    await clips.update({ ...shape, revision }, result === 'turned');
  });
}

function reorder() {
  // The button would otherwise give a result whose report has not been shown.
  $button('download').disabled = true;
  shownReport = '';
  return update();
}

/** @type {import('./report.js').Reactions['allow']} */
function allow(causes, isAllowed) {
  causes.forEach((cause) => allowed[isAllowed ? 'add' : 'delete'](cause));
  reorder();
}

/** @param {FindingAnswer | null} finding */
function point(finding) {
  pictures.pair.point(finding);
  pictures.cut(Infinity);
  update();
}

/** @param {string[]} words */
function setMoves(words) {
  moves = words;
  allowed = words.length ? allowed : new Set();
  reorder();
}

/** @param {string} name one of the build's moves */
async function move(name) {
  await opening;
  const [option, axis] = build?.moves[name] ?? [];
  const degrees = $input('degrees').valueAsNumber;
  const hasAngle = option !== '--mirror' && Number.isFinite(degrees) && degrees !== 90;
  setMoves([...moves, option, hasAngle ? `${axis}:${degrees}` : axis]);
}

/** @param {BuildAnswer} answer */
function showBuild(answer) {
  build = answer;
  revision++;
  showFacts(answer);
  showOptions(answer.options, (option, value, files = []) =>
    showingErrors($('option-error'), async () => {
      const { list, body } = asUpload(files, given);
      showBuild(await ask('option', { id: answer.id, option, value, ...list }, body));
      await reorder();
    }),
  );
}

/**
 * @param {() => Promise<BuildAnswer>} fetchBuild
 * @param {URLSearchParams} state what to make of it
 */
function open(fetchBuild, state) {
  $('build-view').classList.add('opening');
  opening = showingErrors($('open-error'), async () => {
    const answer = await fetchBuild();
    showBuild(answer);
    clips.offer(answer.clips);
    moves = state.getAll('move');
    allowed = new Set(state.get('allow')?.split(','));
    $input('all-turns').checked = state.has('allTurns');
    $input('degrees').value = $input('degrees').defaultValue;
    $select('output-format').replaceChildren(new Option('as it is', ''), ...options(answer.formats));
    pick($select('output-format'), state.get('format'));
    $('format-choice').hidden = answer.formats.length < 2;
    $('option-error').replaceChildren();
    $('welcome').hidden = true;
    $('workbench').hidden = false;
    reorder();
  }).finally(() => $('build-view').classList.remove('opening'));
  return opening;
}

/**
 * @param {string} id
 * @param {() => void} action
 */
function onEnter(id, action) {
  $(id).addEventListener('keydown', ({ key }) => key === 'Enter' && action());
}

export async function start() {
  given = await ask('given');
  $('endings').textContent = given.endings.join(' ');
  acceptFiles(given, (files) =>
    open(async () => {
      const { list, body } = asUpload(await files, given);
      return ask('open', list, body);
    }, new URLSearchParams()),
  );
  bindKeys($('build-view'));
  for (const button of $('moves').querySelectorAll('button')) {
    button.addEventListener('click', () => button.dataset.move && move(button.dataset.move));
  }
  const shift = () => $input('shift').value.trim() && setMoves([...moves, '--move', $input('shift').value]);
  onEnter('degrees', () => move('clockwise'));
  onEnter('shift', shift);
  $('make-shift').addEventListener('click', shift);
  $('undo').addEventListener('click', () => setMoves(moves.slice(0, -WORDS_A_MOVE)));
  $('reset').addEventListener('click', () => setMoves([]));
  $('output-format').addEventListener('change', reorder);
  $('clip').addEventListener('change', update);
  $('all-turns').addEventListener('change', reorder);
  $('download').addEventListener('click', () => showingErrors($('download-error'), () => download(wholeOrder())));
}

/** @param {URLSearchParams} state */
export async function restore(state) {
  const id = state.get('id') ?? build?.id ?? given.id;
  if (id) {
    await open(() => ask('build', { id }), state);
  }
  $('build-view').ariaBusy = 'false';
}
