// Gives each button with a data-key its key, and a tooltip that names it.

const TEXT_FIELDS = 'select, textarea, input:not([type="checkbox"], [type="range"])';

/** @param {HTMLElement} view */
export function bindKeys(view) {
  const buttons = [...view.querySelectorAll('button')].filter((button) => button.dataset.key);
  for (const button of buttons) {
    const key = button.dataset.key ?? '';
    const name = (key === key.toLowerCase() ? '' : 'Shift+') + key.toUpperCase();
    button.ariaKeyShortcuts = name;
    button.title = `${button.ariaLabel ?? button.textContent} (${name})`;
  }
  addEventListener('keydown', (event) => {
    const isTyping = event.target instanceof Element && event.target.matches(TEXT_FIELDS);
    const key = event.key.length === 1 && event.shiftKey ? event.key.toUpperCase() : event.key.toLowerCase();
    const isBrowsers = event.altKey || ((event.ctrlKey || event.metaKey) && key !== 'z');
    const button = buttons.find((each) => each.dataset.key === key && each.checkVisibility());
    if (button && !isTyping && !isBrowsers) {
      event.preventDefault();
      button.click();
    }
  });
}
