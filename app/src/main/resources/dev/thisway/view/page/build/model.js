// A picture from the server, as objects that three.js can draw.
import * as THREE from 'three';
import { setAxes } from '../block.js';
import { LOOKS_A_ROW, MARKS, NUMBERS_A_ROW, fragmentShader, vertexShader } from './shaders.js';

const VERDICT_MARKS = { exact: 0, placed: MARKS.placed, nearest: MARKS.loss, unknown: MARKS.loss };

function textureOf(numbers) {
  const rows = Math.ceil(numbers.length / NUMBERS_A_ROW) || 1;
  const texture = new THREE.DataTexture(new Float32Array(NUMBERS_A_ROW * rows), NUMBERS_A_ROW, rows, THREE.RedFormat, THREE.FloatType);
  texture.image.data.set(numbers);
  texture.needsUpdate = true;
  return texture;
}

export class Model {
  scene = new THREE.Scene();
  #group = new THREE.Group();
  #materials = new Map();
  #uniforms;

  /** The centre, which is counted from the picture's lowest corner, goes to the origin. */
  constructor(picture, centre) {
    this.picture = picture;
    const rows = Math.ceil(picture.looks.length / LOOKS_A_ROW) || 1;
    const looks = new THREE.DataTexture(new Uint8Array(4 * LOOKS_A_ROW * rows), LOOKS_A_ROW, rows);
    this.#uniforms = { looks: { value: looks }, numbers: { value: textureOf(picture.numbers) }, cut: { value: 0 } };
    this.#group.matrixAutoUpdate = false;
    setAxes(this.#group, picture.axes);
    this.#group.matrix.multiply(new THREE.Matrix4().makeTranslation(centre.clone().negate()));
    for (const batch of picture.batches) {
      const kind = batch.isMarking ? 'MARKING' : batch.isClear ? 'CLEAR' : 'SOLID';
      const mesh = new THREE.Mesh(this.#geometry(batch), this.material(kind));
      mesh.frustumCulled = false;
      this.#group.add(mesh);
    }
    this.scene.add(this.#group);
  }

  #geometry({ start, cornerNumbers, copyNumbers }) {
    const corners = cornerNumbers / 3;
    const constant = (value) => new THREE.InstancedBufferAttribute(Float32Array.of(value), 1);
    const geometry = new THREE.InstancedBufferGeometry();
    geometry.instanceCount = 1;
    geometry.setAttribute('firstNumber', constant(start)).setAttribute('cornerCount', constant(corners));
    geometry.setDrawRange(0, (corners * copyNumbers) / this.picture.numbersACopy);
    return geometry;
  }

  /** The kinds are SOLID, CLEAR, MARKING, GHOST and PICKING. */
  material(kind) {
    if (!this.#materials.has(kind)) {
      const transparent = kind === 'CLEAR' || kind === 'GHOST';
      this.#materials.set(kind, new THREE.ShaderMaterial({
        vertexShader,
        fragmentShader,
        uniforms: this.#uniforms,
        defines: { [kind]: true, PARTS: this.picture.hasParts, NUMBERS_A_COPY: this.picture.numbersACopy },
        side: THREE.DoubleSide,
        forceSinglePass: true,
        transparent,
        depthWrite: !transparent,
      }));
    }
    return this.#materials.get(kind);
  }

  /** Paints the looks. If a finding is given, all but its blocks fade. */
  paint(finding) {
    const { looks } = this.picture;
    const named = (look) => look.name === finding.name;
    const caused = (look) => look.cause === finding.cause;
    const tests = finding ? [(look) => named(look) && caused(look), named, caused] : [];
    const isWanted = tests.find((test) => looks.some(test));
    const texture = this.#uniforms.looks.value;
    looks.forEach((look, index) => {
      const marks = isWanted && !isWanted(look) ? MARKS.faded : VERDICT_MARKS[look.verdict];
      texture.image.data.set([look.colour >> 16, (look.colour >> 8) & 255, look.colour & 255, marks], 4 * index);
    });
    texture.needsUpdate = true;
    this.hasFaded = Boolean(isWanted);
  }

  set cut(height) {
    this.#uniforms.cut.value = height;
  }

  /** Returns where one of the game's positions is drawn. */
  toWorld(position) {
    return new THREE.Vector3(...position).sub(new THREE.Vector3(...this.picture.min)).applyMatrix4(this.#group.matrix);
  }

  dispose() {
    this.#group.children.forEach((mesh) => mesh.geometry.dispose());
    this.#materials.forEach((material) => material.dispose());
    this.#uniforms.looks.value.dispose();
    this.#uniforms.numbers.value.dispose();
  }
}
