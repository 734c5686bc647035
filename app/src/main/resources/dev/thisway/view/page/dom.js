// Makes elements. Whatever is given as text stays text.

export const $ = (id) => document.getElementById(id);

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter((child) => child));
  return made;
}

export const span = (className, text) => element('span', { className }, text);

export const options = (values) => values.map((value) => new Option(value));

/** Returns the children of a description list, from pairs of a name and its content. */
export const terms = (pairs) => pairs.flatMap(([name, ...content]) => [element('dt', {}, name), element('dd', {}, ...content)]);

export function copyable(text, what) {
  const code = element('code', {}, text);
  const button = element('button', { ariaLabel: `Copy ${what}` }, 'Copy');
  button.addEventListener('click', async () => {
    try {
      await navigator.clipboard.writeText(text);
      button.textContent = 'Copied';
    } catch {
      getSelection().selectAllChildren(code);
      button.textContent = 'Ctrl+C';
    }
  });
  button.addEventListener('blur', () => (button.textContent = 'Copy'));
  return element('div', { className: 'copyable' }, code, button);
}

/** Does some work, and shows in one place why it failed. Returns whether it succeeded. */
export async function showingErrors(place, work) {
  try {
    await work();
    place.textContent = '';
    return true;
  } catch (error) {
    place.textContent = error.message;
    return false;
  }
}
