// Files that come in by choosing or dropping, and the result that goes out.
import { ask, post } from '../api.js';
import { $, element, showingErrors } from '../dom.js';

/** Calls `opened` with each build that the user opens. */
export function acceptFiles(mostBytes, opened) {
  const view = $('build-view');
  const open = async (files) => {
    view.classList.add('opening');
    await showingErrors($('open-error'), async () => opened(await upload(await files, mostBytes)));
    view.classList.remove('opening');
  };
  for (const button of view.querySelectorAll('.choose')) {
    button.addEventListener('click', () => $('files').click());
  }
  $('files').addEventListener('change', ({ target }) => {
    if (target.files.length) {
      open([...target.files]);
    }
    target.value = '';
  });
  const hasFiles = (event) => event.dataTransfer.types.includes('Files');
  addEventListener('dragover', (event) => {
    if (hasFiles(event)) {
      event.preventDefault();
      view.classList.add('dropping');
    }
  });
  addEventListener('dragleave', () => view.classList.remove('dropping'));
  addEventListener('drop', (event) => {
    if (hasFiles(event)) {
      event.preventDefault();
      view.classList.remove('dropping');
      open(dropped(event.dataTransfer));
    }
  });
}

/** A prefab's files are often dropped as their folder. */
async function dropped({ items, files }) {
  const folder = items.length === 1 && items[0].webkitGetAsEntry();
  if (!folder?.isDirectory) {
    return [...files];
  }
  const entries = await new Promise((resolve, reject) => folder.createReader().readEntries(resolve, reject));
  return Promise.all(entries.filter((entry) => entry.isFile).map((entry) => new Promise((resolve, reject) => entry.file(resolve, reject))));
}

function upload(files, mostBytes) {
  const body = new Blob(files);
  const list = { name: files.map((file) => file.name), size: files.map((file) => file.size) };
  // The server refuses by the sizes alone, and the browser would not show its answer while still sending.
  return ask('open', list, body.size > mostBytes ? undefined : body);
}

export async function download(question) {
  const response = await post('download', question);
  const name = decodeURIComponent(response.headers.get('Content-Disposition').split("''")[1]);
  const href = URL.createObjectURL(await response.blob());
  element('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
