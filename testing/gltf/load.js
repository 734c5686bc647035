// Loads a model with three.js, without its images, and poses it.
import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import draco3d from 'draco3d';
import { MeshoptDecoder } from 'meshoptimizer';
import { AnimationMixer, BufferAttribute, BufferGeometry, Group } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';

/** @typedef {{ root: Group, clips: import('three').AnimationClip[], objects: any[] }} Model */

const draco = await draco3d.createDecoderModule();

/** @type {(file: string, uri: string) => Uint8Array} */
export const companion = (file, uri) =>
  new Uint8Array(
    uri.startsWith('data:')
      ? Buffer.from(uri.slice(uri.indexOf(',') + 1), 'base64')
      : readFileSync(resolve(dirname(file), decodeURIComponent(uri))),
  );

/**
 * Decodes with Google's own decoder, as three.js would in a browser's worker.
 * @param {ArrayBuffer} bytes
 * @param {(geometry: BufferGeometry) => void} done
 * @param {Record<string, number>} ids
 * @param {Record<string, string>} types
 */
function decodeDracoFile(bytes, done, ids, types) {
  const [decoder, mesh, geometry] = [new draco.Decoder(), new draco.Mesh(), new BufferGeometry()];
  decoder.DecodeArrayToMesh(new Int8Array(bytes), bytes.byteLength, mesh);
  for (const [name, id] of Object.entries(ids)) {
    const attribute = decoder.GetAttributeByUniqueId(mesh, id);
    const values = new draco.DracoFloat32Array();
    decoder.GetAttributeFloatForAllPoints(mesh, attribute, values);
    const stored = new draco.DracoInt32Array();
    const isFloat = types[name] === 'Float32Array' || !decoder.GetAttributeInt32ForAllPoints(mesh, attribute, stored);
    const array = globalThis[types[name]].from({ length: values.size() }, (_, i) => (isFloat ? values : stored).GetValue(i));
    geometry.setAttribute(name, new BufferAttribute(array, attribute.num_components()));
  }
  const [face, corners] = [new draco.DracoInt32Array(), /** @type {number[]} */ ([])];
  for (let i = 0; i < mesh.num_faces(); i++) {
    decoder.GetFaceFromMesh(mesh, i, face);
    corners.push(face.GetValue(0), face.GetValue(1), face.GetValue(2));
  }
  geometry.name = 'Draco';
  done(geometry.setIndex(corners));
}

/** @type {(file: string) => Promise<Model>} */
export async function load(file) {
  const loader = new GLTFLoader().setMeshoptDecoder(MeshoptDecoder).setDRACOLoader({ preload() {}, decodeDracoFile });
  loader.register((parser) => {
    const fromChunk = parser.loadBuffer.bind(parser);
    parser.assignTexture = async () => null;
    parser.loadBuffer = async (/** @type {number} */ index) => {
      const { uri } = parser.json.buffers[index];
      return uri === undefined ? fromChunk(index) : companion(file, uri).buffer;
    };
    return { name: 'local files' };
  });
  const { scenes, animations } = await loader.parseAsync(new Uint8Array(readFileSync(file)).buffer, '');
  const root = new Group();
  scenes.forEach((scene) => root.add(scene));
  const objects = [];
  scenes.forEach((scene) => scene.children.forEach((child) => child.traverse((object) => objects.push(object))));
  return { root, clips: animations, objects };
}

/**
 * Returns what is seen at a time in a clip, or at rest if there is no such clip.
 * @type {<T>(model: Model, clip: number, time: number, look: () => T) => T}
 */
export function posed(model, clip, time, look) {
  const mixer = new AnimationMixer(model.root);
  if (model.clips[clip]) mixer.clipAction(model.clips[clip]).play();
  mixer.setTime(time);
  model.root.updateMatrixWorld(true);
  const seen = look();
  mixer.stopAllAction();
  return seen;
}

/** @type {(model: Model, clip: number) => number[]} */
export const timesIn = (model, clip) => [0, 0.13, 0.37, 0.62, 0.91].map((part) => part * model.clips[clip].duration);
