// Shows the view that the address names, in the state that it holds. Each view starts when it is first shown.
import { VIEWS, linkTo, readAddress, restoreLinks } from './address.js';
import { post } from './api.js';
import { $, showingErrors } from './dom.js';

/** @typedef {{ start(): Promise<void>, restore(state: URLSearchParams): Promise<void> }} View */

const CALL_MILLIS = 20_000;

/** @type {Map<string, Promise<View>>} */
const started = new Map();

/** @param {string} name */
async function start(name) {
  /** @type {View} */
  const view = await import(`./${name}/view.js`);
  await view.start();
  return view;
}

function showView() {
  const { view: name, state } = readAddress();
  for (const view of VIEWS) {
    $(`${view}-view`).hidden = view !== name;
    linkTo(view).ariaCurrent = view === name ? 'page' : null;
  }
  const view = started.get(name) ?? start(name);
  started.set(name, view);
  showingErrors($('page-error'), async () => (await view).restore(state));
}

$('theme').addEventListener('click', () => {
  const root = document.documentElement.dataset;
  const isDark = root.theme ? root.theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  root.theme = isDark ? 'light' : 'dark';
});
addEventListener('dragenter', ({ dataTransfer }) => {
  if (dataTransfer?.types.includes('Files') && $('build-view').hidden) {
    linkTo('build').click();
  }
});
addEventListener('keydown', ({ key }) => {
  if (key === 'Escape') {
    document.querySelectorAll('.error').forEach((error) => error.replaceChildren());
  }
});

// A server that was started by a double click ends when these calls stop. Browsers do not freeze a tab that holds a lock.
setInterval(() => post('alive').catch(() => {}), CALL_MILLIS);
navigator.locks.request('open', { mode: 'shared' }, () => new Promise(() => {}));

addEventListener('hashchange', showView);
restoreLinks();
showView();
