// Finds and makes elements. Whatever is given as text stays text.

/** @typedef {Node | string | false | 0 | null | undefined} Child One that is empty is left out. */

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} [within]
 */
export function find(selector, type, within = document) {
  const found = within.querySelector(selector);
  if (!(found instanceof type)) {
    throw new Error(`The page has no ${selector}.`);
  }
  return found;
}

/** @param {string} id */
export const $ = (id) => find(`#${id}`, HTMLElement);

/** @param {string} id */
export const $input = (id) => find(`#${id}`, HTMLInputElement);

/** @param {string} id */
export const $select = (id) => find(`#${id}`, HTMLSelectElement);

/** @param {string} id */
export const $button = (id) => find(`#${id}`, HTMLButtonElement);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.flatMap((child) => child || []));
  return made;
}

/**
 * @param {string} className
 * @param {Child} text
 */
export const span = (className, text) => element('span', { className }, text);

/** @param {string[]} values */
export const options = (values) => values.map((value) => new Option(value));

/**
 * Chooses a value, or the first if there is no such.
 * @param {HTMLSelectElement} select
 * @param {string | null} value
 */
export function pick(select, value) {
  select.selectedIndex = Math.max(
    0,
    [...select.options].findIndex((option) => option.value === value),
  );
}

/**
 * Returns the children of a description list.
 * @param {Child[][]} rows each a name and then its content
 */
export const terms = (rows) =>
  rows.flatMap(([name, ...content]) => [element('dt', {}, name), element('dd', {}, ...content)]);

/**
 * @param {string} text
 * @param {string} what
 */
export function copyable(text, what) {
  const code = element('code', {}, text);
  const button = element('button', { ariaLabel: `Copy ${what}` }, 'Copy');
  button.addEventListener('click', async () => {
    try {
      await navigator.clipboard.writeText(text);
      button.textContent = 'Copied';
    } catch {
      getSelection()?.selectAllChildren(code);
      button.textContent = 'Ctrl+C';
    }
  });
  button.addEventListener('blur', () => (button.textContent = 'Copy'));
  return element('div', { className: 'copyable' }, code, button);
}

/**
 * Does some work, and shows in one place why it failed. Returns whether it succeeded.
 * @param {HTMLElement} place
 * @param {() => unknown} work
 */
export async function showingErrors(place, work) {
  try {
    await work();
    place.replaceChildren();
    return true;
  } catch (error) {
    const dismiss = element('button', { className: 'dismiss', ariaLabel: 'Dismiss', title: 'Dismiss (Escape)' });
    dismiss.addEventListener('click', () => place.replaceChildren());
    place.replaceChildren(span('', error instanceof Error ? error.message : String(error)), dismiss);
    return false;
  }
}
