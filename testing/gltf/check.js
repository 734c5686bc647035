// Checks turned models with Khronos's validator and with three.js, and prints a line for each problem.
//
//   node check.js JOBS
//
// Each line of JOBS has, between tabs: "baked" or "mirrored", the input, the output, and the move's 16 numbers by columns.
import { readFileSync } from 'node:fs';
import validator from 'gltf-validator';
import { Matrix4 } from 'three';
import { checkBaked } from './baked.js';
import { companion, load } from './load.js';
import { checkMirrored } from './mirrored.js';

/** @type {(file: string) => Promise<{ code: string, pointer: string }[]>} */
async function errorsIn(file) {
  const { issues } = await validator.validateBytes(new Uint8Array(readFileSync(file)), {
    maxIssues: 0,
    externalResourceFunction: async (/** @type {string} */ uri) => companion(file, uri),
  });
  return issues.messages.filter((message) => message.severity === 0);
}

/** @type {(kind: string, input: string, output: string, move: Matrix4) => Promise<string[]>} */
async function problemsOf(kind, input, output, move) {
  const known = new Set((await errorsIn(input)).map(({ code }) => code));
  const errors = (await errorsIn(output)).filter(({ code }) => !known.has(code));
  const geometry = (kind === 'baked' ? checkBaked : checkMirrored)(await load(input), await load(output), move);
  return [...errors.map(({ code, pointer }) => `${code} at ${pointer}`), ...geometry];
}

console.warn = () => {};
const jobs = readFileSync(process.argv[2], 'utf8').trim().split('\n');
for (const job of jobs) {
  const [kind, input, output, ...numbers] = job.split('\t');
  const move = new Matrix4().fromArray(numbers.map(Number));
  const problems = await problemsOf(kind, input, output, move).catch((error) => [`not checked: ${error}`]);
  if (problems.length > 0) console.log(`${output}: ${problems.length} problems: ${problems.slice(0, 3).join('; ')}`);
}
console.log(`checked ${jobs.length}`);
