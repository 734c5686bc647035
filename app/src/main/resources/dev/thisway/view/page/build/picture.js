// Fetches what can be seen of a build. PictureMessage.java describes the bytes.
import { post } from '../api.js';

const FLOAT_BYTES = 4;

export async function fetchPicture(question) {
  const bytes = await (await post('picture', question)).arrayBuffer();
  const length = new DataView(bytes).getUint32(0, true);
  const picture = JSON.parse(new TextDecoder().decode(new Uint8Array(bytes, FLOAT_BYTES, length)));
  const numbers = new Float32Array(bytes, FLOAT_BYTES * (1 + Math.ceil(length / FLOAT_BYTES)));
  let at = 0;
  for (const batch of picture.batches) {
    batch.start = at;
    at += batch.cornerNumbers;
    batch.copies = numbers.subarray(at, (at += batch.copyNumbers));
  }
  picture.numbers = numbers;
  picture.numbersACopy = picture.hasParts ? 13 : 4;
  return picture;
}
