// Checks that a rig's clips are mirror images, knowing nothing of its names or its bones' axes.
import { Matrix3, Matrix4, Vector3 } from 'three';
import { posed, timesIn } from './load.js';

/** @typedef {{ name: string, place: Vector3, skinning: Matrix4 }} Joint */

const PLACE = 0.002;
const TURN = 0.002;
const MIRRORS = [0, 1, 2].map((axis) => new Matrix4().makeScale(...[0, 1, 2].map((i) => (i === axis ? -1 : 1))));

/**
 * Returns each joint's place, and what it does to the skin. Without a skin, it is what the joint does to the rest pose.
 * @type {(model: import('./load.js').Model) => () => Joint[]}
 */
function watch(model) {
  const skeleton = model.objects.filter((it) => it.isSkinnedMesh).map((it) => it.skeleton)
    .sort((a, b) => b.bones.length - a.bones.length)[0];
  const bones = skeleton?.bones ?? model.objects;
  const inverses = skeleton?.boneInverses ?? posed(model, -1, 0, () => bones.map((bone) => bone.matrixWorld.clone().invert()));
  return () =>
    bones.map((bone, i) => ({
      name: bone.name,
      place: new Vector3().setFromMatrixPosition(bone.matrixWorld),
      skinning: bone.matrixWorld.clone().multiply(inverses[i]),
    }));
}

/** @type {(one: Matrix4, other: Matrix4) => boolean} */
function turnAlike(one, other) {
  const [a, b] = [one, other].map((matrix) => new Matrix3().setFromMatrix4(matrix).elements);
  return Math.hypot(...a.map((element, i) => element - b[i])) <= TURN * Math.hypot(...a);
}

/**
 * Each joint must have one partner whose image it is at every time. The bind pose may be symmetric across any axis.
 * @type {(before: import('./load.js').Model, after: import('./load.js').Model, mirror: Matrix4) => string[]}
 */
export function checkMirrored(before, after, mirror) {
  const added = after.clips.length - before.clips.length;
  const film = (/** @type {import('./load.js').Model} */ model, /** @type {number} */ first) => {
    const look = watch(model);
    return before.clips.flatMap((_, clip) => timesIn(before, clip).map((time) => posed(model, first + clip, time, look)));
  };
  const [originals, images] = [film(before, 0), film(after, added)];
  const size = Math.max(...originals[0].flatMap((a) => originals[0].map((b) => a.place.distanceTo(b.place))), 1e-4);
  const strays = MIRRORS.map((ofBindPose) =>
    images[0].filter((_, joint) => !originals[0].some((_, partner) =>
      originals.every((joints, moment) => {
        const [original, image] = [joints[partner], images[moment][joint]];
        return image.place.distanceTo(original.place.clone().applyMatrix4(mirror)) <= PLACE * size
          && turnAlike(image.skinning, mirror.clone().multiply(original.skinning).multiply(ofBindPose));
      }))),
  );
  return strays.sort((a, b) => a.length - b.length)[0].map(({ name }) => `${name} is the image of no joint`);
}
