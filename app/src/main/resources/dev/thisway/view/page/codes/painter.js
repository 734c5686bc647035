// Paints a block in an orientation onto any canvas. A browser allows few 3D canvases, so all share one.
import * as THREE from 'three';
import { litScene, newBlock, setAxes } from '../block.js';
import { newRenderer } from '../stage.js';

const FLOOR = -0.52;
const REACH = 1.02;
const NORTH = new THREE.Vector3(0, FLOOR, -1.45);
const EAST = new THREE.Vector3(1.12, FLOOR, 0);
const GREY = '#7d8799';

const renderer = newRenderer(document.createElement('canvas'));
const block = newBlock();
const cell = new THREE.LineSegments(
  new THREE.EdgesGeometry(new THREE.BoxGeometry()),
  new THREE.LineBasicMaterial({ color: GREY, transparent: true, opacity: 0.6 }),
);
const scene = litScene(block, cell);

/**
 * @param {HTMLCanvasElement} canvas
 * @param {number[][]} frame
 * @param {boolean} hasCompass whether north and east are labelled
 */
export function paint(canvas, frame, hasCompass) {
  const { width, height } = canvas;
  const reach = hasCompass ? REACH : 0.87;
  const camera = new THREE.OrthographicCamera((-reach * width) / height, (reach * width) / height, reach, -reach);
  camera.position.setFromSphericalCoords(5, 1.08, 0.6);
  camera.lookAt(0, 0, 0);
  setAxes(block, frame);
  if (renderer.domElement.width !== width) {
    renderer.setSize(width, height, false);
  }
  renderer.render(scene, camera);
  const context = canvas.getContext('2d');
  if (!context) {
    return;
  }
  context.clearRect(0, 0, width, height);
  if (hasCompass) {
    drawCompass(context, camera);
  }
  context.drawImage(renderer.domElement, 0, 0);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {THREE.Camera} camera
 */
function drawCompass(context, camera) {
  const { width, height } = context.canvas;
  /** @type {(point: THREE.Vector3) => [number, number]} */
  const onCanvas = (point) => {
    const { x, y } = point.clone().project(camera);
    return [((1 + x) * width) / 2, ((1 - y) * height) / 2];
  };
  Object.assign(context, {
    fillStyle: GREY,
    strokeStyle: GREY,
    lineWidth: 2,
    font: 'bold 26px system-ui',
    textAlign: 'center',
    textBaseline: 'middle',
  });
  const middle = new THREE.Vector3(0, FLOOR, 0);
  for (const [letter, point] of Object.entries({ N: NORTH, E: EAST })) {
    context.beginPath();
    context.moveTo(...onCanvas(middle));
    context.lineTo(...onCanvas(middle.clone().lerp(point, 0.87)));
    context.stroke();
    context.fillText(letter, ...onCanvas(point));
  }
}
