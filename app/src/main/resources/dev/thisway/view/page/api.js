// Asks the server.

/** Posts a question. A value that is a list is sent once for each item. */
export async function post(question, values = {}, body = undefined) {
  const query = new URLSearchParams(
    Object.entries(values).flatMap(([name, value]) => [value].flat().map((item) => [name, item])),
  );
  const response = await fetch(`api/${question}?${query}`, { method: 'POST', body }).catch(() => {
    throw new Error('thisway does not answer. Is "thisway view" still running?');
  });
  if (!response.ok) {
    throw new Error(await response.text());
  }
  return response;
}

export const ask = async (question, values, body) => (await post(question, values, body)).json();

/**
 * Returns a trigger for work that brings a view up to date. Runs never overlap, and any number of triggers during one
 * cause one more, so the last answer is always to the last question. The view is marked busy meanwhile.
 */
export function updater(view, work) {
  let isStale = false;
  let isRunning = false;
  return async () => {
    isStale = true;
    if (isRunning) {
      return;
    }
    isRunning = true;
    view.ariaBusy = 'true';
    try {
      while (isStale) {
        isStale = false;
        await work();
      }
    } finally {
      isRunning = false;
      view.ariaBusy = 'false';
    }
  };
}
