import { readFileSync } from 'node:fs';
import { Score } from '../scores.js';
import * as layout from './layout.js';

const { WIDTH, PATTERNS, FEATURES_PER_LINE, HIDDEN_WEIGHTS, HIDDEN_BIASES, VALUE_WEIGHTS, POLICY_WEIGHTS } = layout;

/** The exports of `kernel.as`. */
interface Kernel {
  readonly UNIT: { readonly value: number };
  readonly HEAD: { readonly value: number };
  readonly CELLS: { readonly value: number };
  readonly TABLES: { readonly value: number };
  readonly memory: { readonly buffer: ArrayBuffer };
  clear(): void;
  addPoint(cell: number, ...lines: number[]): void;
  play(move: number): void;
  undo(): void;
  value(side: number, role: number): number;
  policy(side: number, count: number): number;
}

// The compiler knows WebAssembly only as part of the DOM.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: unknown };
};

export function instantiate<Exports>(file: URL | string): Exports {
  return new WebAssembly.Instance(new WebAssembly.Module(readFileSync(file))).exports as Exports;
}

export function readWeights(file: URL | string): Float32Array {
  const bytes = readFileSync(file);
  if (bytes.length !== layout.WEIGHTS * 2) throw new Error(`${file} does not hold weights for this network.`);
  return new Float32Array(layout.WEIGHTS).map((_, at) => bytes.readInt16LE(at * 2) / layout.WEIGHT_SCALE);
}

export const kernel = instantiate<Kernel>(new URL('./kernel.wasm', import.meta.url));

const isBuilt = [false, false];

/** Builds, on first use, the vectors of every line pattern with or without renju's bars. Gives the first one's index. */
export function tableFor(isRenju: boolean): number {
  const first = Number(isRenju) * 2 * PATTERNS;
  if (isBuilt[Number(isRenju)]) return first;
  isBuilt[Number(isRenju)] = true;
  const weights = readWeights(new URL('./weights.bin', import.meta.url));
  writeHead(weights);
  const table = new Int16Array(kernel.memory.buffer, kernel.TABLES.value + first * 4 * WIDTH);
  const unit = kernel.UNIT.value;
  const features = new Int32Array(FEATURES_PER_LINE);
  for (let half = 0; half < 4 * PATTERNS; half++) {
    const side = half & 1;
    const pattern = (half >> 1) % PATTERNS;
    const diagonal = half < 2 * PATTERNS ? 0 : 1;
    layout.writeFeatures(
      layout.roleOf(isRenju, side),
      diagonal,
      side ? layout.swapSides(pattern) : pattern,
      features,
      0,
    );
    writeVector(weights, features, unit, table, half * WIDTH);
  }
  return first;
}

function writeVector(weights: Float32Array, features: Int32Array, unit: number, table: Int16Array, at: number): void {
  for (let channel = 0; channel < WIDTH; channel++) {
    let sum = 0;
    for (let feature = 0; feature < FEATURES_PER_LINE; feature++) sum += weights[features[feature] * WIDTH + channel];
    table[at + channel] = Math.floor(sum * unit + 0.5);
  }
}

/** The scales of the kernel's integers and of scores are folded into the weights. */
function writeHead(weights: Float32Array): void {
  const head = new Float32Array(kernel.memory.buffer, kernel.HEAD.value, layout.WEIGHTS - HIDDEN_WEIGHTS);
  for (let at = HIDDEN_WEIGHTS; at < layout.WEIGHTS; at++) {
    const isValueWeight = at >= VALUE_WEIGHTS && at < POLICY_WEIGHTS;
    const scale = at < HIDDEN_BIASES ? layout.POOL_SCALE / kernel.UNIT.value : isValueWeight ? Score.PER_LOGIT : 1;
    head[at - HIDDEN_WEIGHTS] = weights[at] * scale;
  }
}
