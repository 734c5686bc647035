// The Convert view: one engine's text or angles, and the same in every other engine.
import { ask, updater } from '../api.js';
import { $, copyable, element, options, showingErrors, terms } from '../dom.js';
import { Gizmo, SIDES } from './gizmo.js';

const FIRST_ENGINE = 'unity';
const FIRST_ANGLES = [20, 35, 0];

const gizmo = new Gizmo($('gizmo'));
let engines = [];

/** The angles about x, y and z, in degrees. */
let angles = FIRST_ANGLES;

/** Whether the user's last word was an angle or the text. The other follows it. */
let leader = 'angles';

/** The text as it last was readable, whose position and scale a dragged angle keeps. */
let readable = '';

const engine = () => engines.find(({ name }) => name === $('from').value);

const update = updater($('convert-view'), async () => {
  if (!(await showingErrors($('convert-error'), convert))) {
    // What was shown belongs to earlier text, and must not be copied as the answer to this.
    ['forms', 'reading', 'vectors'].forEach((id) => $(id).replaceChildren());
  }
});

async function convert() {
  const source = engine();
  const text = leader === 'text' ? $('text').value : readable;
  const question = { from: source.name, kind: $('kind').value, form: $('form').value, keep: $('keep').value };
  const angle = leader === 'angles' ? angles.map((degrees) => degrees.toFixed(10)) : text.trim() ? [] : [0, 0, 0];
  const answer = await ask('convert', { ...question, angle }, text);
  if (leader === 'angles' && answer.text) {
    $('text').value = answer.text;
  } else if (leader === 'text') {
    readable = answer.isAmbiguous ? '' : text;
    angles = answer.angles;
    showAngles();
  }
  $('kind-choice').hidden = !answer.isAmbiguous;
  const doubt = answer.isAmbiguous ? 'The text does not say what it is. ' : '';
  $('reading').textContent = leader === 'text' && text.trim() ? [`${doubt}Read as ${answer.kinds.join(', ')}`, ...answer.notes].join('; ') : '';
  gizmo.show(source.axes, answer.frame);
  showVectors(answer.vectors);
  $('forms').replaceChildren(...terms(answer.forms.map(formOf)));
}

function formOf({ engine: name, text, remarks, refusal }) {
  return refusal
    ? [name, element('p', { className: 'notice' }, `${refusal}. A quaternion keeps it.`)]
    : [name, copyable(text, `the text for ${name}`), element('small', {}, remarks.join('; '))];
}

function showVectors(vectors) {
  const row = (head, tag, cells) => element('tr', {}, head, ...cells.map((cell) => element(tag, {}, cell)));
  $('vectors').replaceChildren(
    row(element('th'), 'th', ['x', 'y', 'z']),
    ...SIDES.map((side, i) => row(element('th', { className: side }, side), 'td', vectors[i])),
  );
}

const onSlider = (degrees) => (Math.abs(degrees) <= 180 ? degrees : degrees - 360 * Math.round(degrees / 360));

function showAngles(except) {
  for (const input of $('angles').querySelectorAll('input')) {
    const degrees = angles[input.dataset.axis];
    if (input !== except) {
      input.value = input.type === 'range' ? onSlider(degrees) : Number(degrees.toFixed(4));
    }
  }
}

function angleInput(field, properties) {
  const input = element('input', { ...properties, ariaLabel: `${field.name} in degrees` });
  input.dataset.axis = field.axis;
  input.addEventListener('input', () => {
    if (Number.isFinite(input.valueAsNumber)) {
      angles = angles.with(field.axis, input.valueAsNumber);
      leader = 'angles';
      showAngles(input);
      update();
    }
  });
  return input;
}

function showEngine() {
  const { fields, convention, formula } = engine();
  $('convention').replaceChildren(`${convention}; `, element('code', {}, formula));
  $('angles').replaceChildren(...fields.flatMap((field) => [
    element('span', {}, field.name),
    angleInput(field, { type: 'range', min: -180, max: 180 }),
    angleInput(field, { type: 'number', step: 'any' }),
  ]));
  // Text that was read for another engine may mean nothing in this one.
  readable = '';
  showAngles();
  return update();
}

export async function start() {
  engines = await ask('engines');
  $('from').replaceChildren(...options(engines.map(({ name }) => name)));
  $('from').value = FIRST_ENGINE;
  $('from').addEventListener('change', showEngine);
  $('text').addEventListener('input', () => {
    leader = 'text';
    update();
  });
  ['kind', 'form', 'keep'].forEach((id) => $(id).addEventListener('change', update));
  await showEngine();
}
