import { readFileSync } from 'node:fs';
import { RULES, type Rule } from '../../rules/index.js';
import { kernel } from '../kernel.js';
import * as layout from './layout.js';

const { WIDTH, HIDDEN, PATTERNS, FEATURES_PER_PATTERN } = layout;
const { HIDDEN_WEIGHTS, HIDDEN_BIASES } = layout;

/** A rule set's own weights score 59% against shared ones in renju, and 53% in standard. */
export const weightsFile = (rule: Rule): URL => new URL(`./weights/${rule}.bin`, import.meta.url);

export function readWeights(file: URL | string): Float32Array {
  const bytes = readFileSync(file);
  if (bytes.length !== layout.WEIGHTS * 2) throw new Error(`${file} does not hold weights for this network.`);
  return new Float32Array(layout.WEIGHTS).map((_, at) => bytes.readInt16LE(at * 2) / layout.WEIGHT_SCALE);
}

const heads = new Map<Rule, Int16Array>();

/** Gives the kernel a rule set's network, which is built on first use. The result gives a pattern's vector's address. */
export function useNetwork(rule: Rule): (pattern: number) => number {
  const first = kernel.NETWORKS.value + RULES.indexOf(rule) * kernel.NETWORK_BYTES.value;
  const head = heads.get(rule) ?? build(rule, new Int16Array(kernel.memory.buffer, first));
  heads.set(rule, head);
  new Int16Array(kernel.memory.buffer, kernel.HEAD.value).set(head);
  kernel.takeHead();
  return (pattern) => first + pattern * 4 * WIDTH;
}

/** Writes every pattern's vector into `table`, and gives the head's weights. */
function build(rule: Rule, table: Int16Array): Int16Array {
  const weights = readWeights(weightsFile(rule));
  const unit = kernel.UNIT.value;
  const features = new Int32Array(FEATURES_PER_PATTERN);
  const whiteRole = layout.roleOf(rule, 1);
  for (let pattern = 0; pattern < PATTERNS; pattern++) {
    layout.writeFeatures(rule, 0, pattern, features, 0);
    writeVector(weights, features, unit, table, pattern * 2 * WIDTH);
  }
  for (let pattern = 0; pattern < PATTERNS; pattern++) {
    const swapped = layout.swapSides(pattern);
    const at = (pattern * 2 + 1) * WIDTH;
    if (whiteRole === 0) table.copyWithin(at, swapped * 2 * WIDTH, (swapped * 2 + 1) * WIDTH);
    else {
      layout.writeFeatures(rule, whiteRole, swapped, features, 0);
      writeVector(weights, features, unit, table, at);
    }
  }
  const biases = HIDDEN_BIASES + whiteRole * HIDDEN;
  weights.copyWithin(HIDDEN_BIASES + HIDDEN, biases, biases + HIDDEN);
  return Int16Array.from(weights.subarray(HIDDEN_WEIGHTS), (weight) => weight * layout.WEIGHT_SCALE);
}

function writeVector(weights: Float32Array, features: Int32Array, unit: number, table: Int16Array, at: number): void {
  for (let channel = 0; channel < WIDTH; channel++) {
    let sum = 0;
    for (let feature = 0; feature < FEATURES_PER_PATTERN; feature++)
      sum += weights[features[feature] * WIDTH + channel];
    table[at + channel] = Math.floor(sum * unit + 0.5);
  }
}
