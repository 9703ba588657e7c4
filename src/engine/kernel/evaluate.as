// The network's view of the board. It catches up only when asked, so moves that are never judged cost it nothing.
import { played } from './board';
import { Score, SURE } from './constants';
import { holds } from './lines';
import { Ints } from './memory';
import { addStone, pooledSums, recordOf, relu, removeStone, VECTOR } from './network';
import { state } from './state';
import { moves } from './tactics';

const HIDDEN: usize = 32;
const POOL_SCALE: f32 = 0.125;
const POOL_FLOOR: f32 = 0.05;
const MOST_ESTIMATE = 3000;
export const PLAUSIBLE = 144;
// The value 1 in a vector.
export const UNIT = 512;
// The value 1 in a stored weight, in an input to the hidden layer, and in one to the policy's.
const WEIGHT_UNIT: f32 = 4096;
const INPUT_UNIT: f32 = 2048;
const ACTIVATION_UNIT: f32 = 1024;

// The head's weights as stored: 16 bits each, laid out as in layout.ts.
export const HEAD = memory.data(10240, 64);
const STORED_BIASES = HEAD + 64 * HIDDEN * 2;
const STORED_VALUE = STORED_BIASES + 2 * HIDDEN * 2;
const STORED_POLICY = STORED_VALUE + HIDDEN * 2;
const STORED_POLICY_BIASES = STORED_POLICY + HIDDEN * 64 * 2;
// The same, as `takeHead` arranges them.
const HIDDEN_WEIGHTS = memory.data(4096, 64);
const HIDDEN_BIASES = memory.data(256, 64);
const VALUE_WEIGHTS = memory.data(128, 64);
const POLICY_WEIGHTS = memory.data(4096, 64);
const POLICY_BIASES = memory.data(256, 64);

const INPUTS = memory.data(128, 64);
const OUTPUTS = memory.data(256, 64);
const ACTIVATIONS = memory.data(64, 64);
const POLICY = memory.data(128, 64);

// Filled by the caller: `4096 / e ** (gap / 32)`, and `32 * ln(sum / 32)`.
export const LIKELIHOODS = memory.data(256 * 4);
export const LOGS = memory.data(4096);
const logits = changetype<Ints>(memory.data(404 * 4, 16));

// The network holds the loaded `stones`, then `seenMoves` moves. `seenScore` is for `seenSide`, or stale at -1.
let stones = 0;
let seenMoves = 0;
let seenSide = -1;
let seenScore = 0;

// Call after loading the board, and before any move. `isCleared` says that the network's points were just laid afresh.
export function seeBoard(isCleared: bool): void {
  if (!isCleared) for (let left = stones + seenMoves; left > 0; left--) removeStone();
  for (let move = 5 * 64; move < (state.size + 5) * 64; move++) if (holds(move >> 1, move & 1)) addStone(move);
  stones = state.size * state.size - state.empty;
  state.judged = seenMoves = 0;
  seenSide = -1;
}

// Puts each two rows of a matrix side by side, as `layer` multiplies them, in blocks of 32 columns.
function pairRows(into: usize, from: usize, rows: usize, columns: usize): void {
  for (let row: usize = 0; row < rows; row++) {
    for (let column: usize = 0; column < columns; column++) {
      const at = (column >> 5) * rows * 32 + (row >> 1) * 64 + (column & 31) * 2 + (row & 1);
      store<i16>(into + at * 2, load<i16>(from + (row * columns + column) * 2));
    }
  }
}

// Call after filling `HEAD`.
export function takeHead(): void {
  pairRows(HIDDEN_WEIGHTS, HEAD, 64, HIDDEN);
  pairRows(POLICY_WEIGHTS, STORED_POLICY, HIDDEN, 64);
  for (let at: usize = 0; at < 64; at++) {
    store<i32>(at * 4, <i32>load<i16>(at * 2, STORED_BIASES) * <i32>INPUT_UNIT, HIDDEN_BIASES);
    store<i32>(at * 4, <i32>load<i16>(at * 2, STORED_POLICY_BIASES) * <i32>ACTIVATION_UNIT, POLICY_BIASES);
  }
  for (let at: usize = 0; at < HIDDEN; at++) {
    store<f32>(at * 4, (<f32>load<i16>(at * 2, STORED_VALUE) * <f32>Score.PER_LOGIT) / WEIGHT_UNIT / ACTIVATION_UNIT, VALUE_WEIGHTS);
  }
}

// 32 outputs of a layer, from `count` inputs of 16 bits.
function layer(into: usize, biases: usize, inputs: usize, count: usize, weights: usize): void {
  let a = v128.load(biases), b = v128.load(biases, 16), c = v128.load(biases, 32), d = v128.load(biases, 48);
  let e = v128.load(biases, 64), f = v128.load(biases, 80), g = v128.load(biases, 96), h = v128.load(biases, 112);
  for (const end = inputs + count * 2; inputs < end; inputs += 4, weights += 128) {
    const pair = v128.load32_splat(inputs);
    a = i32x4.add(a, i32x4.dot_i16x8_s(pair, v128.load(weights, 0)));
    b = i32x4.add(b, i32x4.dot_i16x8_s(pair, v128.load(weights, 16)));
    c = i32x4.add(c, i32x4.dot_i16x8_s(pair, v128.load(weights, 32)));
    d = i32x4.add(d, i32x4.dot_i16x8_s(pair, v128.load(weights, 48)));
    e = i32x4.add(e, i32x4.dot_i16x8_s(pair, v128.load(weights, 64)));
    f = i32x4.add(f, i32x4.dot_i16x8_s(pair, v128.load(weights, 80)));
    g = i32x4.add(g, i32x4.dot_i16x8_s(pair, v128.load(weights, 96)));
    h = i32x4.add(h, i32x4.dot_i16x8_s(pair, v128.load(weights, 112)));
  }
  v128.store(into, a, 0);
  v128.store(into, b, 16);
  v128.store(into, c, 32);
  v128.store(into, d, 48);
  v128.store(into, e, 64);
  v128.store(into, f, 80);
  v128.store(into, g, 96);
  v128.store(into, h, 112);
}

@inline function inputsOf(sums: v128): v128 {
  const pooled = f32x4.mul(f32x4.convert_i32x4_s(sums), f32x4.splat((POOL_SCALE / <f32>UNIT) * INPUT_UNIT * INPUT_UNIT));
  const root = f32x4.sqrt(f32x4.add(pooled, f32x4.splat(POOL_FLOOR * INPUT_UNIT * INPUT_UNIT)));
  // Adding 2 ** 23 leaves a float's whole part in its low bits, far faster than a checked conversion.
  return i32x4.sub(f32x4.add(root, f32x4.splat(8388608)), i32x4.splat(0x4b000000 + <i32>INPUT_UNIT));
}

// From the hidden layer's unit to the activations', with a slope of a sixteenth below zero.
@inline function activate(outputs: v128): v128 {
  return i32x4.max_s(i32x4.shr_s(outputs, 13), i32x4.shr_s(outputs, 17));
}

function value(side: usize): i32 {
  const sums = pooledSums();
  for (let at: usize = 0; at < VECTOR; at += 16) {
    const inputs = i16x8.narrow_i32x4_s(inputsOf(v128.load(sums + at * 2)), inputsOf(v128.load(sums + at * 2, 16)));
    v128.store(at ^ (side << 6), inputs, INPUTS);
  }
  layer(OUTPUTS, HIDDEN_BIASES + side * HIDDEN * 4, INPUTS, 64, HIDDEN_WEIGHTS);
  let sum = f32x4.splat(0);
  for (let at: usize = 0; at < HIDDEN * 4; at += 32) {
    const low = activate(v128.load(at, OUTPUTS));
    const high = activate(v128.load(at, OUTPUTS + 16));
    v128.store(at >> 1, i16x8.narrow_i32x4_s(low, high), ACTIVATIONS);
    sum = f32x4.add(sum, f32x4.mul(f32x4.convert_i32x4_s(low), v128.load(at, VALUE_WEIGHTS)));
    sum = f32x4.add(sum, f32x4.mul(f32x4.convert_i32x4_s(high), v128.load(at, VALUE_WEIGHTS + 16)));
  }
  return <i32>(f32x4.extract_lane(sum, 0) + f32x4.extract_lane(sum, 1) + f32x4.extract_lane(sum, 2) + f32x4.extract_lane(sum, 3));
}

// The score for the side to move.
export function evaluate(): i32 {
  if (seenSide == state.side && state.judged == seenMoves && seenMoves == state.played) return seenScore;
  for (; seenMoves > state.judged; seenMoves--) removeStone();
  for (; seenMoves < state.played; seenMoves++) addStone(played[seenMoves]);
  state.judged = seenMoves;
  seenSide = state.side;
  seenScore = max(-MOST_ESTIMATE, min(MOST_ESTIMATE, value(seenSide)));
  return seenScore;
}

@inline function weighed(vector: v128, weights: v128): v128 {
  return i32x4.dot_i16x8_s(relu(vector), weights);
}

// Writes `logit * 1024 + cell` for the listed cells, with logits in 32nds, and gives the greatest logit.
function policy(side: usize, start: i32, end: i32): i32 {
  layer(OUTPUTS, POLICY_BIASES, ACTIVATIONS, HIDDEN, POLICY_WEIGHTS);
  layer(OUTPUTS + 128, POLICY_BIASES + 128, ACTIVATIONS, HIDDEN, POLICY_WEIGHTS + 2048);
  for (let at: usize = 0; at < VECTOR; at += 16) {
    const low = i32x4.shr_s(v128.load(at * 2, OUTPUTS), 12);
    v128.store(at ^ (side << 6), i16x8.narrow_i32x4_s(low, i32x4.shr_s(v128.load(at * 2, OUTPUTS + 16), 12)), POLICY);
  }
  const a = v128.load(POLICY), b = v128.load(POLICY, 16), c = v128.load(POLICY, 32), d = v128.load(POLICY, 48);
  const e = v128.load(POLICY, 64), f = v128.load(POLICY, 80), g = v128.load(POLICY, 96), h = v128.load(POLICY, 112);
  let greatest = i32.MIN_VALUE;
  for (let at = start; at < end; at++) {
    const record = recordOf(moves[at]);
    let sum = i32x4.add(weighed(v128.load(record), a), weighed(v128.load(record, 16), b));
    sum = i32x4.add(sum, i32x4.add(weighed(v128.load(record, 32), c), weighed(v128.load(record, 48), d)));
    sum = i32x4.add(sum, i32x4.add(weighed(v128.load(record, 64), e), weighed(v128.load(record, 80), f)));
    sum = i32x4.add(sum, i32x4.add(weighed(v128.load(record, 96), g), weighed(v128.load(record, 112), h)));
    sum = i32x4.add(sum, v128.shuffle<i32>(sum, sum, 2, 3, 0, 1));
    const logit = (i32x4.extract_lane(sum, 0) + i32x4.extract_lane(sum, 1)) >> 14;
    logits[at - start] = (logit << 10) | moves[at];
    greatest = max(greatest, logit);
  }
  return greatest;
}

// Turns a list of cells into entries of `rank * 1024 + cell`. Those within `PLAUSIBLE` of the best come first, and it
// gives their end. The rest are dropped, unless `keepsAll`.
export function rankMoves(start: i32, end: i32, keepsAll: bool): i32 {
  evaluate();
  const greatest = policy(state.side, start, end);
  const count = end - start;
  const least = (greatest - PLAUSIBLE) << 10;
  let front = start;
  for (let at = 0; at < count; at++) {
    moves[front] = logits[at];
    front += i32(logits[at] >= least);
  }
  let sum = 0;
  for (let at = start; at < front; at++) sum += load<i32>((greatest - (moves[at] >> 10)) << 2, LIKELIHOODS);
  const offset = (SURE - greatest - <i32>load<u8>(min(4095, sum >> 7), LOGS)) << 10;
  for (let at = start; at < front; at++) moves[at] += offset;
  if (keepsAll) for (let at = 0, back = front; at < count; at++) if (logits[at] < least) moves[back++] = max(logits[at] + offset, logits[at] & 1023);
  return front;
}
