// Files that come in by choosing or dropping, and the result that goes out.
import { post } from '../api.js';
import { $, $input, element } from '../dom.js';

/** @import { Values } from '../address.js' */

/** @typedef {{ path: string, file: File }} Chosen A file, with its path within what was chosen. */

/**
 * Calls `open` with each set of files that the user chooses or drops.
 * @param {GivenAnswer} limits
 * @param {(files: Promise<Chosen[]>) => void} open
 */
export function acceptFiles(limits, open) {
  const view = $('build-view');
  for (const id of ['files', 'folder']) {
    const picker = $input(id);
    view.querySelectorAll(`.choose-${id}`).forEach((button) => button.addEventListener('click', () => picker.click()));
    picker.addEventListener('change', () => picker.files?.length && open(Promise.resolve(takeFiles(picker))));
  }
  addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) {
      event.preventDefault();
      view.classList.add('dropping');
    }
  });
  addEventListener('dragleave', () => view.classList.remove('dropping'));
  addEventListener('drop', (event) => {
    if (event.dataTransfer?.types.includes('Files')) {
      event.preventDefault();
      view.classList.remove('dropping');
      open(dropped(event.dataTransfer, limits.mostFiles));
    }
  });
}

/**
 * Empties a picker, so that the same file can be chosen again.
 * @param {HTMLInputElement} picker
 */
export function takeFiles(picker) {
  const chosen = [...(picker.files ?? [])].map((file) => ({ path: file.webkitRelativePath || file.name, file }));
  picker.value = '';
  return chosen;
}

/**
 * Enters folders, and stops once there are too many files.
 * @param {DataTransfer} transfer
 * @param {number} mostFiles
 */
async function dropped({ items, files }, mostFiles) {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) {
    return [...files].map((file) => ({ path: file.name, file }));
  }
  /** @type {Chosen[]} */
  const chosen = [];
  for (const entry of entries) {
    if (chosen.length > mostFiles) {
      break;
    } else if (entry.isDirectory) {
      entries.push(...(await childrenOf(/** @type {FileSystemDirectoryEntry} */ (entry))));
    } else {
      const file = await new Promise((resolve, reject) =>
        /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject),
      );
      chosen.push({ path: entry.fullPath.slice(1), file });
    }
  }
  return chosen;
}

/** @param {FileSystemDirectoryEntry} folder */
async function childrenOf(folder) {
  const reader = folder.createReader();
  /** @type {FileSystemEntry[]} */
  const children = [];
  // A browser gives only so many at a time.
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const more = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (more.length === 0) {
      return children;
    }
    children.push(...more);
  }
}

/**
 * Returns the values and the body that send files.
 * @param {Chosen[]} chosen
 * @param {GivenAnswer} limits
 */
export function asUpload(chosen, { mostBytes, mostFiles }) {
  const listed = chosen.slice(0, mostFiles + 1);
  const body = new Blob(listed.map(({ file }) => file));
  const list = { name: listed.map(({ path }) => path), size: listed.map(({ file }) => file.size) };
  // The server refuses by the list alone, and the browser would not show its answer while still sending.
  return { list, body: body.size > mostBytes || listed.length > mostFiles ? undefined : body };
}

/** @param {Values} question */
export async function download(question) {
  const response = await post('download', question);
  const name = decodeURIComponent(response.headers.get('Content-Disposition')?.split("''")[1] ?? '');
  const href = URL.createObjectURL(await response.blob());
  element('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
