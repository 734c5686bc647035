// Draws entities as arrowheads that point the way they face, or as diamonds if they face none.
import * as THREE from 'three';
import { litScene } from '../block.js';

const ARROWHEAD = new THREE.ConeGeometry(0.24, 0.9, 4).rotateX(Math.PI / 2);
const DIAMOND = new THREE.OctahedronGeometry(0.25);
const PAINT = new THREE.MeshLambertMaterial({ color: 0x18c8d8, flatShading: true });
const TIP = new THREE.Vector3(0, 0, 1);

export class Markers {
  #group = new THREE.Group();
  scene = litScene(this.#group);

  /** @type {Map<THREE.Object3D, MarkerAnswer>} */
  #markers = new Map();
  #picture;

  /**
   * @param {import('./picture.js').Picture} picture
   * @param {THREE.Matrix4} toWorld from the picture's lowest corner and the game's axes
   */
  constructor(picture, toWorld) {
    this.#picture = picture;
    this.#group.matrixAutoUpdate = false;
    this.#group.matrix.copy(toWorld);
    for (const marker of picture.markers) {
      const facing = new THREE.Vector3(...marker.facing).normalize();
      const mesh = new THREE.Mesh(facing.length() ? ARROWHEAD : DIAMOND, PAINT);
      mesh.position.fromArray(marker.position).sub(new THREE.Vector3(...picture.min));
      mesh.quaternion.setFromUnitVectors(TIP, facing.length() ? facing : TIP);
      this.#group.add(mesh);
      this.#markers.set(mesh, marker);
    }
  }

  /** @param {number} height above which they are hidden */
  set cut(height) {
    this.#group.children.forEach((mesh) => (mesh.visible = mesh.position.getComponent(this.#picture.up) <= height));
  }

  /**
   * Returns the first that a ray meets, with its distance.
   * @param {THREE.Raycaster} ray
   */
  pick(ray) {
    const hit = ray.intersectObject(this.#group).find(({ object }) => object.visible);
    const marker = hit && this.#markers.get(hit.object);
    return marker && { marker, distance: hit.distance };
  }
}
