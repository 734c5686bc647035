// Checks that everything in one model is at the image of the same thing in another.
import { Matrix3, Matrix4, Vector3 } from 'three';
import { posed, timesIn } from './load.js';

/** @typedef {{ what: string, point?: Vector3, way?: Vector3 }} Sight */

/** Of a large mesh, so many vertices are looked at. All its triangles are. */
const MOST_VERTICES = 400;
const MOST_INSTANCES = 8;
const PLACE = 2e-5;
const DIRECTION = 2e-3;

/** @type {(mesh: any, name: string, vertex: number) => Vector3} */
function morphed(mesh, name, vertex) {
  const value = new Vector3().fromBufferAttribute(mesh.geometry.attributes[name], vertex);
  (mesh.geometry.morphAttributes[name] ?? []).forEach((target, i) => {
    // For a target that lacks an attribute, the loader puts in the base, which it would then add.
    if (target !== mesh.geometry.attributes[name]) {
      value.addScaledVector(new Vector3().fromBufferAttribute(target, vertex), mesh.morphTargetInfluences[i]);
    }
  });
  return value;
}

/** @type {(mesh: any, vertex: number, instance: number) => Matrix4} */
function toWorld(mesh, vertex, instance) {
  const matrix = new Matrix4();
  if (!mesh.isSkinnedMesh) {
    if (mesh.isInstancedMesh) mesh.getMatrixAt(instance, matrix);
    return matrix.premultiply(mesh.matrixWorld);
  }
  const { skinIndex, skinWeight } = mesh.geometry.attributes;
  let total = 0;
  matrix.elements.fill(0);
  for (let i = 0; i < 4; i++) {
    const [joint, weight] = [skinIndex.getComponent(vertex, i), skinWeight.getComponent(vertex, i)];
    if (weight === 0) continue;
    const part = mesh.skeleton.bones[joint].matrixWorld.clone().multiply(mesh.skeleton.boneInverses[joint]);
    part.elements.forEach((element, at) => (matrix.elements[at] += weight * element));
    total += weight;
  }
  return matrix.multiplyScalar(1 / total);
}

/** @type {(mesh: any) => Sight[]} */
function verticesOf(mesh) {
  const { position, normal, tangent } = mesh.geometry.attributes;
  const sights = [];
  for (let instance = 0; instance < Math.min(mesh.isInstancedMesh ? mesh.count : 1, MOST_INSTANCES); instance++) {
    for (let vertex = 0; vertex < position.count; vertex += Math.ceil(position.count / MOST_VERTICES)) {
      const matrix = toWorld(mesh, vertex, instance);
      sights.push({ what: `a vertex of ${mesh.name}`, point: morphed(mesh, 'position', vertex).applyMatrix4(matrix) });
      if (!normal || matrix.determinant() === 0) continue;
      const own = morphed(mesh, 'normal', vertex);
      sights.push({ what: `a normal of ${mesh.name}`, way: own.clone().applyNormalMatrix(new Matrix3().getNormalMatrix(matrix)) });
      if (!tangent) continue;
      const along = new Vector3().fromBufferAttribute(tangent, vertex);
      const across = own.cross(along).multiplyScalar(tangent.getW(vertex));
      sights.push({ what: `a tangent of ${mesh.name}`, way: along.transformDirection(matrix) });
      sights.push({ what: `a bitangent of ${mesh.name}`, way: across.transformDirection(matrix) });
    }
  }
  return sights;
}

/** @type {(model: import('./load.js').Model) => Sight[]} */
const sightsOf = (model) =>
  model.objects.flatMap((object) => {
    const way = (/** @type {number} */ y, /** @type {number} */ z) => new Vector3(0, y, z).transformDirection(object.matrixWorld);
    // A light's target is one unit away, whatever the scale.
    if (object.parent.target === object) return [];
    return [
      { what: `node ${object.name}`, point: new Vector3().setFromMatrixPosition(object.matrixWorld) },
      ...(object.isCamera || object.target ? [{ what: `the aim of ${object.name}`, way: way(0, -1) }] : []),
      ...(object.isCamera ? [{ what: `the top of ${object.name}`, way: way(1, 0) }] : []),
      ...(object.geometry?.attributes.position ? verticesOf(object) : []),
    ];
  });

/** @type {(mesh: any, reversed: boolean) => string} */
function frontsOf(mesh, reversed) {
  const { index, attributes } = mesh.geometry;
  const flips = reversed !== mesh.matrixWorld.determinant() < 0;
  const fronts = [];
  for (let at = 0; at + 2 < ((index ?? attributes.position)?.count ?? 0); at += 3) {
    const corners = (flips ? [0, 2, 1] : [0, 1, 2]).map((i) => (index ? index.getX(at + i) : at + i));
    const first = corners.indexOf(Math.min(...corners));
    if (new Set(corners).size === 3) fronts.push([0, 1, 2].map((i) => corners[(first + i) % 3]).join());
  }
  return fronts.sort().join(' ');
}

/**
 * Two Draco decoders may number vertices differently, so their meshes are compared corner by corner.
 * @type {(before: any, after: any, reversed: boolean) => void}
 */
function listCorners(before, after, reversed) {
  const { array } = before.geometry.index;
  const corners = Array.from(array, (_, i) => array[reversed ? i + [0, 1, -1][i % 3] : i]);
  before.geometry = before.geometry.clone().setIndex(corners).toNonIndexed();
  after.geometry = after.geometry.toNonIndexed();
}

/** @type {(before: Sight[], after: Sight[], move: Matrix4) => string[]} */
function misplaced(before, after, move) {
  const images = before.map(({ point, way }) => point?.clone().applyMatrix4(move) ?? way.clone().transformDirection(move));
  const reach = before.reduce((most, { point }, i) => Math.max(most, (point && images[i].length()) || 0), 1e-9);
  const isOff = (/** @type {Sight} */ { point, way }, /** @type {number} */ i) =>
    Number.isFinite(images[i].length()) && !((point ?? way).distanceTo(images[i]) <= (point ? PLACE * reach : DIRECTION));
  return before.length === after.length ? after.filter(isOff).map(({ what }) => what) : ['the number of things'];
}

/** @type {(before: import('./load.js').Model, after: import('./load.js').Model, move: Matrix4) => string[]} */
export function checkBaked(before, after, move) {
  const decoded = before.objects.map((it, i) => it.geometry?.name === 'Draco' && after.objects[i].geometry.name !== 'Draco');
  decoded.forEach((isDecoded, i) => isDecoded && listCorners(before.objects[i], after.objects[i], move.determinant() < 0));
  const moments = [[-1, 0], ...before.clips.flatMap((_, clip) => timesIn(before, clip).map((time) => [clip, time]))];
  const problems = moments.reverse().flatMap(([clip, time]) => {
    const [one, other] = [before, after].map((model) => posed(model, clip, time, () => sightsOf(model)));
    return misplaced(one, other, move).slice(0, 1).map((what) => `${what} is not at its image in clip ${clip} at ${time}`);
  });
  before.objects.forEach((object, i) => {
    if (object.isMesh && !decoded[i] && frontsOf(object, move.determinant() < 0) !== frontsOf(after.objects[i], false)) {
      problems.push(`the triangles of ${object.name} differ, or face inwards`);
    }
  });
  return problems;
}
