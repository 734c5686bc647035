// A slider and a field for each of an engine's three angles.
import { $, element } from '../dom.js';

/** @param {number} degrees */
const onSlider = (degrees) => (Math.abs(degrees) <= 180 ? degrees : degrees - 360 * Math.round(degrees / 360));

const inputs = () => [...$('angles').querySelectorAll('input')];

/**
 * @param {FieldAnswer[]} fields
 * @param {(axis: number, degrees: number) => void} changed
 */
export function layOutAngles(fields, changed) {
  /** @type {(field: FieldAnswer, properties: Partial<HTMLInputElement>) => HTMLInputElement} */
  const inputFor = (field, properties) => {
    const input = element('input', { ...properties, ariaLabel: `${field.name} in degrees` });
    input.dataset.axis = String(field.axis);
    input.addEventListener(
      'input',
      () => Number.isFinite(input.valueAsNumber) && changed(field.axis, input.valueAsNumber),
    );
    return input;
  };
  $('angles').replaceChildren(
    ...fields.flatMap((field) => [
      element('span', {}, field.name),
      inputFor(field, { type: 'range', min: '-180', max: '180' }),
      inputFor(field, { type: 'number', step: 'any' }),
    ]),
  );
}

/** @param {number[]} angles about x, y and z, or none if there is no rotation to show */
export function showAngles(angles) {
  for (const input of inputs()) {
    const degrees = angles.at(Number(input.dataset.axis));
    // What is being typed, such as "1.", stays as it is.
    if (degrees !== input.valueAsNumber) {
      const shown = input.type === 'range' ? onSlider(degrees ?? 0) : degrees && Number(degrees.toFixed(4));
      input.value = String(shown ?? '');
    }
  }
}
