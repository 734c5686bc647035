// A picture from the server, as objects that three.js can draw.
import * as THREE from 'three';
import { setAxes } from '../block.js';
import { framing } from './framing.js';
import { Markers } from './markers.js';
import { LOOKS_A_ROW, MARKS, NUMBERS_A_ROW, fragmentShader, vertexShader } from './shaders.js';

/**
 * @import { Batch, Picture } from './picture.js'
 * @typedef {'SOLID' | 'CLEAR' | 'MARKING' | 'GHOST' | 'PICKING'} MaterialKind
 */

const VERDICT_MARKS = { exact: 0, placed: MARKS.placed, nearest: MARKS.loss, unknown: MARKS.loss };

/** @param {Float32Array} numbers */
function textureOf(numbers) {
  const rows = Math.ceil(numbers.length / NUMBERS_A_ROW) || 1;
  const padded = new Float32Array(NUMBERS_A_ROW * rows);
  padded.set(numbers);
  const texture = new THREE.DataTexture(padded, NUMBERS_A_ROW, rows, THREE.RedFormat, THREE.FloatType);
  texture.needsUpdate = true;
  return texture;
}

export class Model {
  scene = new THREE.Scene();
  #group = new THREE.Group();
  hasFaded = false;
  #paints;

  /** @type {Map<MaterialKind, THREE.ShaderMaterial>} */
  #materials = new Map();
  #uniforms;

  /**
   * The centre of what the camera frames goes to the origin.
   * @param {Picture} picture
   */
  constructor(picture) {
    this.picture = picture;
    this.frame = framing(picture);
    const rows = Math.ceil(picture.looks.length / LOOKS_A_ROW) || 1;
    this.#paints = new Uint8Array(4 * LOOKS_A_ROW * rows);
    const looks = new THREE.DataTexture(this.#paints, LOOKS_A_ROW, rows);
    this.#uniforms = { looks: { value: looks }, numbers: { value: textureOf(picture.numbers) }, cut: { value: 0 } };
    this.#group.matrixAutoUpdate = false;
    setAxes(this.#group, picture.axes);
    this.#group.matrix.multiply(new THREE.Matrix4().makeTranslation(this.frame.center.clone().negate()));
    for (const batch of picture.batches) {
      const kind = batch.isMarking ? 'MARKING' : batch.isClear ? 'CLEAR' : 'SOLID';
      const mesh = new THREE.Mesh(this.#geometry(batch), this.material(kind));
      mesh.frustumCulled = false;
      this.#group.add(mesh);
    }
    this.scene.add(this.#group);
    this.markers = new Markers(picture, this.#group.matrix);
  }

  /** @param {Batch} batch */
  #geometry({ start, cornerNumbers, copyNumbers }) {
    const corners = cornerNumbers / 3;
    /** @param {number} value */
    const constant = (value) => new THREE.InstancedBufferAttribute(Float32Array.of(value), 1);
    const geometry = new THREE.InstancedBufferGeometry();
    geometry.instanceCount = 1;
    geometry.setAttribute('firstNumber', constant(start)).setAttribute('cornerCount', constant(corners));
    geometry.setDrawRange(0, (corners * copyNumbers) / this.picture.numbersACopy);
    return geometry;
  }

  /** @param {MaterialKind} kind */
  material(kind) {
    const { hasParts, numbersACopy, up } = this.picture;
    const transparent = kind === 'CLEAR' || kind === 'GHOST';
    const material =
      this.#materials.get(kind) ??
      new THREE.ShaderMaterial({
        vertexShader,
        fragmentShader,
        uniforms: this.#uniforms,
        defines: { [kind]: true, PARTS: hasParts, NUMBERS_A_COPY: numbersACopy, UP: up },
        side: THREE.DoubleSide,
        forceSinglePass: true,
        transparent,
        depthWrite: !transparent,
      });
    this.#materials.set(kind, material);
    return material;
  }

  /**
   * Paints the looks.
   * @param {number[]} singledOut if there are any, all other looks fade
   */
  paint(singledOut) {
    const wanted = new Set(singledOut);
    this.hasFaded = wanted.size > 0;
    this.picture.looks.forEach((look, index) => {
      const marks = this.hasFaded && !wanted.has(index) ? MARKS.faded : VERDICT_MARKS[look.verdict];
      this.#paints.set([look.colour >> 16, (look.colour >> 8) & 255, look.colour & 255, marks], 4 * index);
    });
    this.#uniforms.looks.value.needsUpdate = true;
  }

  /** @param {number} height */
  set cut(height) {
    this.markers.cut = height;
    this.#uniforms.cut.value = height;
  }

  /**
   * Returns where one of the game's positions is drawn.
   * @param {number[]} position
   */
  toWorld(position) {
    return new THREE.Vector3(...position).sub(new THREE.Vector3(...this.picture.min)).applyMatrix4(this.#group.matrix);
  }

  dispose() {
    this.#group.children.forEach((mesh) => mesh instanceof THREE.Mesh && mesh.geometry.dispose());
    this.#materials.forEach((material) => material.dispose());
    this.#uniforms.looks.value.dispose();
    this.#uniforms.numbers.value.dispose();
  }
}
