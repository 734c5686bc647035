// The Build view: holds what the user has asked for, and keeps the pictures and the report up to date with it.
import { ask, updater } from '../api.js';
import { $, options, showingErrors } from '../dom.js';
import { acceptFiles, download } from './files.js';
import { bindKeys } from './keys.js';
import { Pair } from './pair.js';
import { fetchPicture } from './picture.js';
import { showFacts, showNoReport, showReport } from './report.js';

const HINT = 'Turn, tip or mirror it with the buttons, or with the keys R, T and M.';

const pair = new Pair();
const state = { id: '', moves: [], allowed: new Set(), layers: Infinity };

/** The questions whose answers are on the page. */
const shown = { id: '', report: '', pictures: '', hasResult: false, hasParts: false };

const update = updater($('workbench'), async () => {
  const turn = turnQuestion();
  await updateReport({ ...turn, allow: [...state.allowed].join() });
  await showingErrors($('page-error'), () => updatePictures(turn));
});

function turnQuestion() {
  return { id: state.id, move: state.moves.flat(), game: $('game').value };
}

/** Notes a question as shown, and returns whether it was not already. */
function isNew(kind, question) {
  const previous = shown[kind];
  shown[kind] = JSON.stringify(question);
  return shown[kind] !== previous;
}

async function updateReport(question) {
  if (!isNew('report', question)) {
    return;
  }
  pair.point(null);
  $('download-error').textContent = '';
  shown.hasResult = await showingErrors($('turn-error'), async () =>
    question.move.length ? showReport(await ask('turn', question), { allow, point }) : showNoReport(HINT));
  if (!shown.hasResult) {
    showNoReport('');
  }
}

async function updatePictures(turn) {
  const isNewBuild = isNew('id', turn.id);
  // Cutting blocks lays bare faces that were not sent. Parts come whole.
  const isCut = Number.isFinite(state.layers) && (isNewBuild || !shown.hasParts);
  const question = { ...turn, move: shown.hasResult ? turn.move : [], layers: isCut ? state.layers : '' };
  if (!isNew('pictures', [question, shown.hasResult])) {
    return;
  }
  const before = await fetchPicture({ ...question, side: 'before' });
  const after = question.move.length ? await fetchPicture({ ...question, side: 'after' }) : before;
  shown.hasParts = before.hasParts;
  $('cut-name').textContent = before.hasParts ? 'Height' : 'Layers';
  $('step').hidden = !before.hasParts;
  // Clockwise about z tips the top to the east if z points south.
  const zPointsSouth = before.axes[2][2] > 0;
  $('tip-east').dataset.move = zPointsSouth ? '--cw z' : '--ccw z';
  $('tip-west').dataset.move = zPointsSouth ? '--ccw z' : '--cw z';
  const leftOut = Math.max(before.leftOut, after.leftOut);
  const what = before.hasParts ? 'parts are' : 'of the lowest blocks are';
  $('left-out').textContent = leftOut ? `Too much to draw: ${leftOut.toLocaleString('en')} ${what} left out of the picture, but not of the result.${before.hasParts ? '' : ' Cut away layers to see them.'}` : '';
  $('layers').max = Math.max(1, Math.ceil(Math.max(before.size[1], after.size[1])));
  showLayers();
  pair.show([before, shown.hasResult ? after : null], isNewBuild);
}

function showLayers() {
  const slider = $('layers');
  slider.value = Math.min(state.layers, slider.max);
  $('layer-count').textContent = `${slider.value} of ${slider.max}`;
  pair.cut(state.layers);
}

function setLayers(layers) {
  state.layers = layers;
  showLayers();
  update();
}

function allow(cause, isAllowed) {
  state.allowed[isAllowed ? 'add' : 'delete'](cause);
  update();
}

function point(finding) {
  pair.point(finding);
  setLayers(Infinity);
}

function setMoves(moves) {
  state.moves = moves;
  $('undo').disabled = $('reset').disabled = moves.length === 0;
  // The button would otherwise give the result of moves whose report has not been shown.
  $('download').disabled = true;
  shown.report = '';
  update();
}

function move(words) {
  const [option, axis] = words.split(' ');
  const degrees = $('degrees').valueAsNumber;
  const hasAngle = shown.hasParts && option !== '--mirror' && Number.isFinite(degrees) && degrees !== 90;
  setMoves([...state.moves, [option, hasAngle ? `${axis}:${degrees}` : axis]]);
}

function open(build) {
  Object.assign(state, { id: build.id, allowed: new Set(), layers: Infinity });
  const games = build.facts.game?.split(' or ') ?? [];
  $('game-choice').hidden = games.length < 2;
  $('game').replaceChildren(new Option('any that fits', ''), ...options(games));
  $('degrees').value = $('degrees').defaultValue;
  $('welcome').hidden = true;
  $('workbench').hidden = false;
  showFacts(build);
  setMoves([]);
}

export async function start() {
  const given = await ask('given');
  $('endings').textContent = given.endings.join(' ');
  acceptFiles(given.mostBytes, open);
  bindKeys($('build-view'));
  $('moves').addEventListener('click', ({ target }) => target.dataset.move && move(target.dataset.move));
  $('undo').addEventListener('click', () => setMoves(state.moves.slice(0, -1)));
  $('reset').addEventListener('click', () => setMoves([]));
  $('fit').addEventListener('click', () => pair.fit());
  $('game').addEventListener('change', update);
  $('layers').addEventListener('input', ({ target }) => setLayers(target.value === target.max ? Infinity : target.valueAsNumber));
  $('download').addEventListener('click', () =>
    showingErrors($('download-error'), () => download({ ...turnQuestion(), allow: [...state.allowed].join() })));
  if (given.build) {
    open(given.build);
  }
  $('build-view').ariaBusy = 'false';
}
