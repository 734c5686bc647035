// The block that stands for an orientation: a seat with one arm, which no turn or mirror maps onto itself.
import { AmbientLight, BoxGeometry, DirectionalLight, Group, Mesh, MeshLambertMaterial, Scene, Vector3 } from 'three';

/**
 * @import { Object3D } from 'three'
 * @typedef {[number, number, number]} Triple
 */

export const COLOURS = { body: 0xb9c0cc, right: 0xe5534b, up: 0x3dba66, back: 0x4585f0, front: 0xf2b134 };

/**
 * Colour, size and centre, along right, up and back.
 * @type {[keyof typeof COLOURS, Triple, Triple][]}
 */
const PIECES = [
  ['body', [1, 0.36, 0.9], [0, -0.32, 0.05]],
  ['front', [1, 0.36, 0.1], [0, -0.32, -0.45]],
  ['body', [1, 0.5, 0.28], [0, 0.11, 0.36]],
  ['up', [1, 0.14, 0.28], [0, 0.43, 0.36]],
  ['right', [0.24, 0.3, 0.72], [0.38, 0.01, -0.14]],
];

export function newBlock() {
  const block = new Group();
  for (const [colour, size, centre] of PIECES) {
    block.add(
      new Mesh(new BoxGeometry(...size).translate(...centre), new MeshLambertMaterial({ color: COLOURS[colour] })),
    );
  }
  block.matrixAutoUpdate = false;
  return block;
}

/**
 * Gives an object the server's three axes.
 * @param {Object3D} object
 * @param {number[][]} axes
 */
export function setAxes(object, axes) {
  const [x, y, z] = axes.map((axis) => new Vector3(...axis));
  object.matrix.makeBasis(x, y, z);
  object.matrixWorldNeedsUpdate = true;
}

/** @param {Object3D[]} objects */
export function litScene(...objects) {
  const sun = new DirectionalLight(0xffffff, 2);
  sun.position.set(1, 3, 2);
  return new Scene().add(new AmbientLight(0xffffff, 1.3), sun, ...objects);
}
