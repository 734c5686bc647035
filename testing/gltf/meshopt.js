// Writes a model whose accessors come in pairs: one that meshoptimizer compressed, and what it decodes that to.
//
//   node meshopt.js FILE
import { writeFileSync } from 'node:fs';
import { MeshoptDecoder, MeshoptEncoder } from 'meshoptimizer';

await Promise.all([MeshoptDecoder.ready, MeshoptEncoder.ready]);

const COUNT = 999;
const [accessors, bufferViews, pieces] = /** @type {[object[], object[], Uint8Array[]]} */ ([[], [], []]);
let [length, plainLength, seed] = [0, 0, 1];

const random = () => (seed = (seed * 16807) % 2147483647) / 2147483647;
const bytesOf = (/** @type {ArrayBufferView} */ array) => new Uint8Array(array.buffer);
const wave = (/** @type {number} */ i) => Math.sin(i * 0.01 + (i % 4)) + (random() < 0.05 ? random() : 0);

/** @type {(bytes: Uint8Array) => object} */
function store(bytes) {
  const range = { buffer: 0, byteOffset: length, byteLength: bytes.length };
  pieces.push(bytes, new Uint8Array(-bytes.length & 3));
  length += (bytes.length + 3) & ~3;
  return range;
}

/** @type {(source: Uint8Array, type: string, componentType: number, mode: string, filter?: string, version?: number) => void} */
function addPair(source, type, componentType, mode, filter = 'NONE', version = 0) {
  const byteStride = source.length / COUNT;
  const coded = MeshoptEncoder.encodeGltfBuffer(source, COUNT, byteStride, mode, version);
  const plain = new Uint8Array(source.length);
  MeshoptDecoder.decodeGltfBuffer(plain, COUNT, byteStride, coded, mode, filter);
  const extensions = { KHR_meshopt_compression: { ...store(coded), byteStride, count: COUNT, mode, filter } };
  for (const view of [{ buffer: 1, byteOffset: plainLength, byteLength: plain.length, extensions }, store(plain)]) {
    accessors.push({ name: `${mode} ${filter}`, bufferView: bufferViews.push(view) - 1, type, componentType, count: COUNT });
  }
  plainLength += plain.length;
}

const floats = Float32Array.from({ length: 4 * COUNT }, (_, i) => wave(i));
const units = Float32Array.from({ length: 4 * COUNT }, () => random() - 0.5);
for (let at = 0; at < units.length; at += 4) {
  const size = Math.hypot(...units.subarray(at, at + 4));
  units.set(units.subarray(at, at + 4).map((number) => number / size), at);
}
for (const version of [0, 1]) {
  addPair(bytesOf(floats), 'VEC4', 5126, 'ATTRIBUTES', 'NONE', version);
  addPair(bytesOf(Int16Array.from(floats, (number) => number * 9000)), 'VEC4', 5122, 'ATTRIBUTES', 'NONE', version);
  addPair(bytesOf(Int8Array.from(floats, (number) => number * 9)), 'VEC4', 5120, 'ATTRIBUTES', 'NONE', version);
  addPair(bytesOf(Uint32Array.from(floats, (_, i) => (i % 4 ? 7 : (random() * 256) << 13))), 'VEC4', 5125, 'ATTRIBUTES', 'NONE', version);
  addPair(MeshoptEncoder.encodeFilterOct(units, COUNT, 4, 8), 'VEC4', 5120, 'ATTRIBUTES', 'OCTAHEDRAL', version);
  addPair(MeshoptEncoder.encodeFilterOct(units, COUNT, 8, 12), 'VEC4', 5122, 'ATTRIBUTES', 'OCTAHEDRAL', version);
  addPair(MeshoptEncoder.encodeFilterQuat(units, COUNT, 8, 12), 'VEC4', 5122, 'ATTRIBUTES', 'QUATERNION', version);
  addPair(MeshoptEncoder.encodeFilterExp(floats, COUNT, 16, 15), 'VEC4', 5126, 'ATTRIBUTES', 'EXPONENTIAL', version);
}
const strip = (/** @type {number} */ i) => Math.floor(i / 3) + (i % 6 < 3 ? i % 3 : [1, 0, 2][i % 3]);
for (const index of [strip, (i) => strip(COUNT - 1 - i), (i) => i % 60, () => random() * 20, () => random() * 60000]) {
  for (const mode of ['TRIANGLES', 'INDICES']) {
    addPair(bytesOf(Uint16Array.from({ length: COUNT }, (_, i) => index(i))), 'SCALAR', 5123, mode);
    addPair(bytesOf(Uint32Array.from({ length: COUNT }, (_, i) => index(i))), 'SCALAR', 5125, mode);
  }
}
const uri = `data:application/octet-stream;base64,${Buffer.concat(pieces).toString('base64')}`;
const buffers = [{ byteLength: length, uri }, { byteLength: plainLength }];
writeFileSync(process.argv[2], JSON.stringify({ asset: { version: '2.0' }, accessors, bufferViews, buffers }));
