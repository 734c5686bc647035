// Switches between the views, and starts each when it is first shown.
import { $, showingErrors } from './dom.js';

const VIEWS = ['build', 'codes', 'convert'];
const started = new Set();

function showView() {
  const name = VIEWS.find((view) => location.hash === `#${view}`) ?? VIEWS[0];
  for (const view of VIEWS) {
    $(`${view}-view`).hidden = view !== name;
    document.querySelector(`nav a[href="#${view}"]`).ariaCurrent = view === name ? 'page' : null;
  }
  if (!started.has(name)) {
    started.add(name);
    showingErrors($('page-error'), async () => (await import(`./${name}/view.js`)).start());
  }
}

$('theme').addEventListener('click', () => {
  const root = document.documentElement.dataset;
  const isDark = root.theme ? root.theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  root.theme = isDark ? 'light' : 'dark';
});
addEventListener('dragenter', ({ dataTransfer }) => {
  if (dataTransfer.types.includes('Files')) {
    location.hash = '#build';
  }
});
addEventListener('hashchange', showView);
showView();
