// Asks the server.
import { queryOf } from './address.js';

/** @import { Values } from './address.js' */

/**
 * Posts a question.
 * @param {string} question
 * @param {Values} [values]
 * @param {BodyInit} [body]
 */
export async function post(question, values = {}, body = undefined) {
  const response = await fetch(`api/${question}?${queryOf(values)}`, { method: 'POST', body }).catch(() => {
    throw new Error('thisway does not answer. If it has ended, start it again.');
  });
  if (!response.ok) {
    throw new Error(await response.text());
  }
  return response;
}

/**
 * @typedef {object} Answers What each question is answered with.
 * @property {GivenAnswer} given
 * @property {BuildAnswer} open
 * @property {BuildAnswer} build
 * @property {BuildAnswer} option
 * @property {TurnAnswer} turn
 * @property {SystemAnswer[]} systems
 * @property {CodeAnswer[]} codes
 * @property {EngineAnswer[]} engines
 * @property {PoseAnswer} convert
 */

/**
 * @template {keyof Answers} Question
 * @param {Question} question
 * @param {Values} [values]
 * @param {BodyInit} [body]
 * @returns {Promise<Answers[Question]>}
 */
export const ask = async (question, values, body) => (await post(question, values, body)).json();

/**
 * Returns a trigger for work that brings a view up to date. Runs never overlap, and any number of triggers during one
 * cause one more, so the last answer is always to the last question. The view is marked busy meanwhile.
 * @param {HTMLElement} view
 * @param {() => Promise<unknown>} work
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
