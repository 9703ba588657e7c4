import { readFileSync } from 'node:fs';
import { Score } from '../scores.js';
import * as layout from './layout.js';

const { WIDTH, PATTERNS, FEATURES_PER_PATTERN, HIDDEN_WEIGHTS, VALUE_WEIGHTS, POLICY_WEIGHTS } = layout;

/** The exports of `kernel.as`. */
interface Kernel {
  readonly UNIT: { readonly value: number };
  readonly HEAD: { readonly value: number };
  readonly CELLS: { readonly value: number };
  readonly TABLES: { readonly value: number };
  readonly memory: { readonly buffer: ArrayBuffer };
  clear(): void;
  addPoint(cell: number, ...patterns: number[]): void;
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

/** Builds, on first use, the vectors of every pattern with or without renju's bars. Gives the first one's index. */
export function tableFor(isRenju: boolean): number {
  const first = Number(isRenju) * PATTERNS;
  if (isBuilt[Number(isRenju)]) return first;
  isBuilt[Number(isRenju)] = true;
  const weights = readWeights(new URL('./weights.bin', import.meta.url));
  writeHead(weights);
  const table = new Int16Array(kernel.memory.buffer, kernel.TABLES.value + first * 4 * WIDTH);
  const unit = kernel.UNIT.value;
  const features = new Int32Array(FEATURES_PER_PATTERN);
  for (let pattern = 0; pattern < PATTERNS; pattern++) {
    for (let side = 0; side < 2; side++) {
      layout.writeFeatures(layout.roleOf(isRenju, side), side ? layout.swapSides(pattern) : pattern, features, 0);
      writeVector(weights, features, unit, table, (pattern * 2 + side) * WIDTH);
    }
  }
  return first;
}

function writeVector(weights: Float32Array, features: Int32Array, unit: number, table: Int16Array, at: number): void {
  for (let channel = 0; channel < WIDTH; channel++) {
    let sum = 0;
    for (let feature = 0; feature < FEATURES_PER_PATTERN; feature++)
      sum += weights[features[feature] * WIDTH + channel];
    table[at + channel] = Math.floor(sum * unit + 0.5);
  }
}

function writeHead(weights: Float32Array): void {
  for (let at = VALUE_WEIGHTS; at < POLICY_WEIGHTS; at++) weights[at] *= Score.PER_LOGIT;
  new Float32Array(kernel.memory.buffer, kernel.HEAD.value).set(weights.subarray(HIDDEN_WEIGHTS));
}
