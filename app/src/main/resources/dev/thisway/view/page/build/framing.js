// Chooses the part of a picture at which the camera looks.
import { Box3, Sphere, Vector3 } from 'three';

/** @import { Picture } from './picture.js' */

/** A place is framed without parts that are this much larger than the rest, such as its baseplate. */
const OUTSIZE = 2.5;
const FEW_PARTS = 8;
const STRAYS = 0.03;

/**
 * Returns a ball, counted from the picture's lowest corner.
 * @param {Picture} picture
 */
export function framing(picture) {
  const whole = new Box3(new Vector3(), new Vector3(...picture.size)).getBoundingSphere(new Sphere());
  const crowd = picture.hasParts ? crowdOf(picture) : null;
  return crowd && crowd.radius > 0 && crowd.radius * OUTSIZE < whole.radius ? crowd : whole;
}

/**
 * Returns the ball around the centres of nearly all parts.
 * @param {Picture} picture
 */
function crowdOf({ batches, numbersACopy }) {
  /** @param {number} axis */
  const along = (axis) =>
    Float32Array.from(
      batches.flatMap(({ copies }) => [...copies.filter((_, i) => i % numbersACopy === 1 + axis)]),
    ).sort();
  const sorted = [0, 1, 2].map(along);
  const count = sorted[0].length;
  if (count < FEW_PARTS) {
    return null;
  }
  /** @param {number} rank */
  const corner = (rank) => new Vector3(...sorted.map((values) => values[rank]));
  const strays = Math.floor(count * STRAYS);
  const ball = new Box3(corner(strays), corner(count - 1 - strays)).getBoundingSphere(new Sphere());
  return ball.set(ball.center, 1.15 * ball.radius);
}
