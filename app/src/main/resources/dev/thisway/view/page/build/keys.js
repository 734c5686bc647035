// Gives each button with a data-key its key, and a tooltip that names it.

export function bindKeys(view) {
  const buttons = new Map([...view.querySelectorAll('[data-key]')].map((button) => [button.dataset.key, button]));
  for (const [key, button] of buttons) {
    const name = (key === key.toLowerCase() ? '' : 'Shift+') + key.toUpperCase();
    button.ariaKeyShortcuts = name;
    button.title = `${button.ariaLabel ?? button.textContent} (${name})`;
  }
  addEventListener('keydown', (event) => {
    const isTyping = event.target.matches('select, textarea, input[type="number"]');
    const key = event.key.length === 1 && event.shiftKey ? event.key.toUpperCase() : event.key.toLowerCase();
    const isBrowsers = event.altKey || ((event.ctrlKey || event.metaKey) && key !== 'z');
    if (!view.hidden && !isTyping && !isBrowsers && buttons.has(key)) {
      event.preventDefault();
      buttons.get(key).click();
    }
  });
}
