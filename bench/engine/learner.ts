/* The network in floats, with its gradients. It must compute what the engine's kernel does. */
import { cellOf } from '../../src/engine/board.js';
import { instantiate } from '../../src/engine/kernel.js';
import * as layout from '../../src/engine/network/layout.js';
import { allPoints, type Rule } from '../../src/rules/index.js';
import type { Sample } from './samples.js';

const { WIDTH, HIDDEN, ARMS, PATTERNS, ROLES, WEIGHTS, FEATURES_PER_PATTERN } = layout;
const { POOL_SCALE, POOL_FLOOR, LEAK, EMPTY_RING, RING_STEPS } = layout;
const { HIDDEN_WEIGHTS, HIDDEN_BIASES, VALUE_WEIGHTS, POLICY_WEIGHTS, POLICY_BIASES } = layout;
const STEPS = Int32Array.of(1, 32, 33, -31);

type Routine = 'dot' | 'addScaled' | 'forward' | 'backward' | 'gather' | 'scatter' | 'pointSlopes' | 'adam';
type Kernel = Record<Routine, (...values: number[]) => number> & { memory: { buffer: ArrayBuffer } };
const { memory, dot, addScaled, forward, backward, gather, scatter, pointSlopes, adam } =
  instantiate<Kernel>('bench/engine/fit-kernel.wasm');

const POINT = 2 * WIDTH;
const MOST_POINTS = 400;
/** Each point has five patterns for each side. */
const TERMS = 5;
const SLOTS = ROLES * PATTERNS;
/** How much predicting the move counts, against predicting the result. */
const POLICY_SHARE = 0.1;
/** The head sees every position, and learns best this much faster than the features. */
const HEAD_RATE = 3;
const DECAY = 0.03;
const WEIGHT_LIMIT = 32767 / layout.WEIGHT_SCALE;

const floats = new Float32Array(memory.buffer);
const integers = new Int32Array(memory.buffer);
let free = 1024;
/** Reserves memory for so many numbers, and gives its address. */
function reserve(count: number): number {
  free += count * 4;
  return free - count * 4;
}
const [weightsAt, slopes, means, squares] = [WEIGHTS, WEIGHTS, WEIGHTS, WEIGHTS].map(reserve);
const [vectors, vectorSlopes, features] = [SLOTS * WIDTH, SLOTS * WIDTH, SLOTS * 8].map(reserve);
const [points, pointSlots, shares, logitSlopes] = [POINT, 2 * TERMS, 1, 1].map((each) => reserve(each * MOST_POINTS));
floats.fill(POOL_SCALE, shares >> 2, (shares >> 2) + MOST_POINTS);
const scratch = free;
const [pool, poolSlopes, policy, policySlopes] = [POINT, POINT, POINT, POINT].map(reserve);
const [hidden, hiddenSlopes] = [HIDDEN, HIDDEN].map(reserve);
const scratchEnd = free;

export const weights = floats.subarray(weightsAt / 4, weightsAt / 4 + WEIGHTS);
const weightAt = (index: number): number => weightsAt + index * 4;
const slopeAt = (index: number): number => slopes + index * 4;

/** A pattern's vector is summed once a batch, into the next free slot. A batch holds one rule set. */
const slots = new Int32Array(SLOTS).fill(-1);
const batch = { slots: 0 };
const SWAPPED = Int32Array.from({ length: PATTERNS }, (_, pattern) => layout.swapSides(pattern));

function slotOf(rule: Rule, role: number, pattern: number): number {
  const slot = slots[role * PATTERNS + pattern];
  return slot >= 0 ? slot : newSlot(rule, role, pattern);
}

function newSlot(rule: Rule, role: number, pattern: number): number {
  const indices = features + batch.slots * FEATURES_PER_PATTERN * 4;
  layout.writeFeatures(rule, role, pattern, integers, indices >> 2);
  gather(vectors + batch.slots * WIDTH * 4, weightsAt, indices, 1, FEATURES_PER_PATTERN, -Infinity);
  slots[role * PATTERNS + pattern] = batch.slots;
  return batch.slots++;
}

const emptyBoards = new Map<number, { cells: Int32Array; patterns: Int32Array }>();

function emptyBoard(size: number): { cells: Int32Array; patterns: Int32Array } {
  const known = emptyBoards.get(size);
  if (known) return known;
  const made = { cells: Int32Array.from(allPoints(size), cellOf), patterns: new Int32Array(1024 * TERMS) };
  for (const point of allPoints(size))
    made.patterns.set([...layout.emptyLines(size, point), EMPTY_RING], cellOf(point) * TERMS);
  emptyBoards.set(size, made);
  return made;
}

const POOLED = 1;
const CANDIDATE = 2;
const TAKEN = 4;
const patterns = new Int32Array(1024 * TERMS);
const marks = new Uint8Array(1024);
const pointCells = new Int32Array(MOST_POINTS);
const logits = new Float32Array(MOST_POINTS);

/** Works out each cell's patterns as the side to move sees them, and its marks. */
function lay({ size, cells, stones, defences }: Sample): void {
  patterns.set(emptyBoard(size).patterns);
  marks.fill(0);
  const near = defences ? 0 : CANDIDATE;
  for (let at = 0; at < stones; at++) {
    const cell = cells[at];
    marks[cell] |= TAKEN;
    const owner = 1 + ((stones - at) & 1);
    for (let step = 0, digit = owner; step < 8; step++, digit *= 3) {
      patterns[(cell - RING_STEPS[step]) * TERMS + 4] += digit;
      marks[cell - RING_STEPS[step]] |= POOLED | near;
    }
    for (let direction = 0; direction < 4; direction++) {
      for (let distance = 1, digit = owner; distance <= 4; distance++, digit *= 3) {
        const offset = distance * STEPS[direction];
        patterns[(cell + offset) * TERMS + direction] += digit * ARMS;
        patterns[(cell - offset) * TERMS + direction] += digit;
        marks[cell + offset] |= distance < 4 ? POOLED | near : POOLED;
        marks[cell - offset] |= distance < 4 ? POOLED | near : POOLED;
      }
    }
  }
  if (defences) for (const cell of defences) marks[cell] |= CANDIDATE;
}

/** Computes the activations of the points that matter, and counts them. */
function activate(sample: Sample): number {
  lay(sample);
  const ownRole = layout.roleOf(sample.rule, sample.stones & 1);
  const otherRole = layout.roleOf(sample.rule, ~sample.stones & 1);
  let count = 0;
  const { cells } = emptyBoard(sample.size);
  for (let index = 0; index < cells.length; index++) {
    const cell = cells[index];
    if ((marks[cell] & (POOLED | TAKEN)) !== POOLED) continue;
    for (let term = 0; term < TERMS; term++) {
      const pattern = patterns[cell * TERMS + term];
      const at = (pointSlots >> 2) + count * 2 * TERMS + term;
      integers[at] = slotOf(sample.rule, ownRole, pattern);
      integers[at + TERMS] = slotOf(sample.rule, otherRole, SWAPPED[pattern]);
    }
    pointCells[count++] = cell;
  }
  gather(points, vectors, pointSlots, count * 2, TERMS, 0);
  return count;
}

/** Sums of cross-entropies, less the targets' own entropy. */
export interface Losses {
  value: number;
  values: number;
  policy: number;
  policies: number;
}

/** Sets the slopes of the logits, and gives the loss. */
function judgeMoves(count: number, best: number): number {
  let sum = 0;
  for (let point = 0; point < count; point++) {
    const isCandidate = marks[pointCells[point]] & CANDIDATE;
    logits[point] = isCandidate
      ? Math.exp(Math.max(-40, Math.min(60, dot(points + point * POINT * 4, policy, POINT))))
      : 0;
    sum += logits[point];
  }
  let loss = 0;
  for (let point = 0; point < count; point++) {
    const chance = logits[point] / sum;
    if (pointCells[point] === best) loss = -Math.log(chance);
    const slope = chance - (pointCells[point] === best ? 1 : 0);
    floats[(logitSlopes >> 2) + point] = Math.abs(slope) < 1e-4 ? 0 : POLICY_SHARE * slope;
  }
  return loss;
}

/** Gives the network's logit for a sample and adds to `losses`. While `isLearning`, it adds to the batch's slopes too. */
export function study(sample: Sample, losses: Losses, isLearning: boolean): number {
  const count = activate(sample);
  const biases = HIDDEN_BIASES + layout.roleOf(sample.rule, sample.stones & 1) * HIDDEN;
  floats.fill(0, scratch >> 2, scratchEnd >> 2);
  forward(pool, shares, points, count, POINT);
  for (let at = pool >> 2; at < (pool >> 2) + POINT; at++) floats[at] = Math.sqrt(floats[at] + POOL_FLOOR) - 1;
  addScaled(hidden, weightAt(biases), 1, HIDDEN);
  forward(hidden, pool, weightAt(HIDDEN_WEIGHTS), POINT, HIDDEN);
  for (let at = hidden >> 2; at < (hidden >> 2) + HIDDEN; at++) floats[at] = Math.max(floats[at] * LEAK, floats[at]);
  const logit = dot(hidden, weightAt(VALUE_WEIGHTS), HIDDEN);
  const chance = 1 / (1 + Math.exp(-logit));
  const divergence = (wanted: number, got: number): number => wanted && wanted * Math.log(wanted / Math.max(got, 1e-9));
  losses.value += divergence(sample.chance, chance) + divergence(1 - sample.chance, 1 - chance);
  losses.values++;

  floats.fill(0, logitSlopes >> 2, (logitSlopes >> 2) + count);
  if (marks[sample.best] & CANDIDATE) {
    addScaled(policy, weightAt(POLICY_BIASES), 1, POINT);
    forward(policy, hidden, weightAt(POLICY_WEIGHTS), HIDDEN, POINT);
    losses.policy += judgeMoves(count, sample.best);
    losses.policies++;
  }
  if (isLearning) propagate(count, biases, chance - sample.chance);
  return logit;
}

function propagate(count: number, biases: number, error: number): void {
  addScaled(slopeAt(VALUE_WEIGHTS), hidden, error, HIDDEN);
  addScaled(hiddenSlopes, weightAt(VALUE_WEIGHTS), error, HIDDEN);
  forward(policySlopes, logitSlopes, points, count, POINT);
  addScaled(slopeAt(POLICY_BIASES), policySlopes, 1, POINT);
  backward(policySlopes, hidden, weightAt(POLICY_WEIGHTS), HIDDEN, POINT, hiddenSlopes, slopeAt(POLICY_WEIGHTS));
  for (let at = 0; at < HIDDEN; at++) if (floats[(hidden >> 2) + at] < 0) floats[(hiddenSlopes >> 2) + at] *= LEAK;
  addScaled(slopeAt(biases), hiddenSlopes, 1, HIDDEN);
  backward(hiddenSlopes, pool, weightAt(HIDDEN_WEIGHTS), POINT, HIDDEN, poolSlopes, slopeAt(HIDDEN_WEIGHTS));
  for (let at = 0; at < POINT; at++) floats[(poolSlopes >> 2) + at] *= POOL_SCALE / 2 / (floats[(pool >> 2) + at] + 1);
  pointSlopes(points, count, poolSlopes, logitSlopes, policy);
  scatter(points, vectorSlopes, pointSlots, count * 2, TERMS);
}

/** Moves the weights by the slopes that `study` has gathered. */
export function endBatch(rate: number): void {
  scatter(vectorSlopes, slopes, features, batch.slots, FEATURES_PER_PATTERN);
  const step = (from: number, to: number, size: number): number =>
    adam(weightAt(from), slopeAt(from), means + from * 4, squares + from * 4, to - from, size, DECAY, WEIGHT_LIMIT);
  step(0, HIDDEN_WEIGHTS, rate);
  step(HIDDEN_WEIGHTS, WEIGHTS, rate * HEAD_RATE);
  floats.fill(0, vectorSlopes >> 2, (vectorSlopes >> 2) + batch.slots * WIDTH);
  slots.fill(-1);
  batch.slots = 0;
}
