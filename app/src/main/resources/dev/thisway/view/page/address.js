// Keeps each view's state in the address, as in #codes?system=facedir&code=13, for Reload, Back and other tabs.
import { find } from './dom.js';

/** @typedef {Record<string, string | number | (string | number)[]>} Values */

export const VIEWS = ['build', 'codes', 'convert'];

/** Browsers limit how often the address may change, and a slider changes the state much more often. */
const SETTLE_MILLIS = 200;

let pending = 0;

/**
 * A list is given once for each item, and empty text not at all.
 * @param {Values} values
 */
export function queryOf(values) {
  const given = Object.entries(values).filter(([, value]) => value !== '');
  return new URLSearchParams(given.flatMap(([name, value]) => [value].flat().map((item) => [name, String(item)])));
}

export function readAddress() {
  const [name, query] = location.hash.slice(1).split('?');
  return { view: VIEWS.includes(name) ? name : VIEWS[0], state: new URLSearchParams(query) };
}

/** @param {string} view */
export const linkTo = (view) => find(`nav a[href^="#${view}"]`, HTMLAnchorElement);

/** Gives the links back the states of the views that the address does not hold. */
export function restoreLinks() {
  VIEWS.forEach((view) => (linkTo(view).href = sessionStorage.getItem(location.pathname + view) ?? `#${view}`));
}

/**
 * @param {string} view
 * @param {Values} state
 */
export function remember(view, state) {
  const hash = `#${view}?${queryOf(state)}`;
  linkTo(view).href = hash;
  sessionStorage.setItem(location.pathname + view, hash);
  if (readAddress().view === view) {
    const before = location.hash;
    clearTimeout(pending);
    pending = setTimeout(() => location.hash === before && history.replaceState(null, '', hash), SETTLE_MILLIS);
  }
}
