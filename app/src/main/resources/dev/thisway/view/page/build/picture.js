// Fetches what can be seen of a build. PictureMessage.java describes the bytes.
import { post } from '../api.js';

/**
 * @typedef {BatchAnswer & { start: number, copies: Float32Array }} Batch Where its corners start, and its copies.
 * @typedef {Omit<PictureAnswer, 'batches'> & { batches: Batch[], numbers: Float32Array, numbersACopy: number }} Picture
 */

const FLOAT_BYTES = 4;

/**
 * @param {import('../address.js').Values} question
 * @returns {Promise<Picture>}
 */
export async function fetchPicture(question) {
  const bytes = await (await post('picture', question)).arrayBuffer();
  const length = new DataView(bytes).getUint32(0, true);
  /** @type {PictureAnswer} */
  const answer = JSON.parse(new TextDecoder().decode(new Uint8Array(bytes, FLOAT_BYTES, length)));
  const numbers = new Float32Array(bytes, FLOAT_BYTES * (1 + Math.ceil(length / FLOAT_BYTES)));
  let end = 0;
  const batches = answer.batches.map((batch) => {
    const start = end;
    end += batch.cornerNumbers + batch.copyNumbers;
    return { ...batch, start, copies: numbers.subarray(start + batch.cornerNumbers, end) };
  });
  return { ...answer, batches, numbers, numbersACopy: answer.hasParts ? 13 : 4 };
}
