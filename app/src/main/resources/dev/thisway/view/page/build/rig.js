// A glTF model that three.js poses by one of its clips.
import { AnimationMixer, DoubleSide, MeshLambertMaterial } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { post } from '../api.js';
import { litScene } from '../block.js';

/** One colour for everything, so that no image is loaded. */
const PLAIN = new MeshLambertMaterial({ color: 0xb9c0cc, side: DoubleSide, flatShading: true });

export class Rig {
  #model;
  #mixer;

  /** @param {import('three/addons/loaders/GLTFLoader.js').GLTF} model */
  constructor(model) {
    this.#model = model;
    this.#mixer = new AnimationMixer(model.scene);
    this.scene = litScene(model.scene);
    this.scene.overrideMaterial = PLAIN;
    // A skinned mesh can leave the bounds that it has at rest.
    model.scene.traverse((object) => (object.frustumCulled = false));
  }

  /** @param {import('../address.js').Values} question */
  static async fetch(question) {
    const bytes = await (await post('model', question)).arrayBuffer();
    const loader = new GLTFLoader().register(() => ({ name: 'plain', loadMaterial: async () => PLAIN }));
    return new Rig(await loader.parseAsync(bytes, ''));
  }

  get clipCount() {
    return this.#model.animations.length;
  }

  /** @param {number} clip */
  play(clip) {
    this.#mixer.stopAllAction().clipAction(this.#model.animations[clip]).play();
  }

  /** @param {number} seconds */
  set time(seconds) {
    this.#mixer.setTime(seconds);
  }

  /** @param {import('three').Vector3} point where the model's origin is drawn */
  set origin(point) {
    this.#model.scene.position.copy(point);
  }
}
