// The controls for a game's options.
import { $, element, options, pick, span } from '../dom.js';
import { takeFiles } from './files.js';

/** @import { Chosen } from './files.js' */

/** @typedef {(option: string, values: string[], files?: Chosen[]) => void} Setter */

/**
 * @param {OptionAnswer[]} all
 * @param {Setter} set
 */
export function showOptions(all, set) {
  const focused = document.activeElement?.id;
  const used = all.filter(({ values }) => values.length).map(({ name }) => name);
  $('options-used').textContent = used.join(', ');
  $('option-list').replaceChildren(
    ...all.map((option) =>
      element(
        'div',
        { className: 'option' },
        element('label', { htmlFor: `option-${option.name}` }, option.name),
        ...controlsOf(option, set),
        span('faint', option.help),
      ),
    ),
  );
  if (focused?.startsWith('option-')) {
    document.getElementById(focused)?.focus();
  }
}

/**
 * @param {OptionAnswer} option
 * @param {Setter} set
 * @returns {HTMLElement[]}
 */
function controlsOf({ name, label, control, choices, values }, set) {
  const id = `option-${name}`;
  if (control === 'SWITCH') {
    const box = element('input', { id, type: 'checkbox', checked: values.length > 0 });
    box.addEventListener('change', () => set(name, box.checked ? [''] : []));
    return [box];
  }
  if (control === 'FILES') {
    const picker = element('input', { type: 'file', multiple: true, hidden: true });
    picker.addEventListener('change', () => set(name, [], takeFiles(picker)));
    const isSet = values.length > 0;
    const onclick = () => (isSet ? set(name, []) : picker.click());
    return [element('button', { id, onclick }, isSet ? `Remove ${values.join(', ')}` : 'Choose files…'), picker];
  }
  const text = { id, value: values.join('\n'), placeholder: label, spellcheck: false };
  const field = {
    CHOICE: () => element('select', { id }, new Option('not set', ''), ...options(choices)),
    LINE: () => element('input', text),
    LINES: () => element('textarea', { ...text, rows: 2 }),
  }[control]();
  if (field instanceof HTMLSelectElement) {
    pick(field, values[0]?.toLowerCase());
  }
  field.addEventListener('change', () =>
    set(
      name,
      field.value.split('\n').filter((line) => line.trim()),
    ),
  );
  return [field];
}
