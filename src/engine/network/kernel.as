// The network's inner loops, in AssemblyScript. `npm run engine:kernels` compiles this into kernel.wasm.
// A vector is 32 channels as Black sees a point, then 32 as White does, 16 bits each.

const VECTOR: usize = 128;
const HIDDEN: usize = 32;
const ARMS = 121;
const POOL_SCALE: f32 = 0.125;
const POOL_FLOOR: f32 = 0.05;
const LEAK: f32 = 0.0625;
const MOST_MOVES: usize = 402;
// The value 1 in a vector.
export const UNIT = 512;
const POLICY_UNIT: f32 = 1024;

// A point's record: the sum of its five patterns' vectors, the addresses of those vectors, a mask that is set once a
// pattern holds a stone (only then is the point pooled), the record that it replaced, and which pattern differs from that
// one's. A move adds records and changes none.
const RECORD: usize = 176;
const PATTERNS: usize = 128;
const RING: usize = 16;
const POOLED: usize = 148;
const PREVIOUS: usize = 152;
const CELL: usize = 156;
const CHANGED: usize = 160;

// For each move: the pooled sums in 32 bits, where its records end, and the cell and record that its stone took.
const FRAME: usize = 272;
const END: usize = 256;
const TAKEN_CELL: usize = 260;
const TAKEN_RECORD: usize = 264;

// The head's weights as floats, laid out as in layout.ts.
export const HEAD: usize = 1024;
const HIDDEN_BIASES = HEAD + 64 * HIDDEN * 4;
const VALUE_WEIGHTS = HIDDEN_BIASES + 3 * HIDDEN * 4;
const POLICY_WEIGHTS = VALUE_WEIGHTS + HIDDEN * 4;
const POLICY_BIASES = POLICY_WEIGHTS + HIDDEN * 64 * 4;
const INPUTS = POLICY_BIASES + 256;
const ACTIVATIONS = INPUTS + 256;
const POLICY = ACTIVATIONS + HIDDEN * 4;
const SHORT_POLICY = POLICY + 256;
const DELTA = SHORT_POLICY + VECTOR;
// Cells go in here and come out as logits.
export const CELLS = DELTA + VECTOR;
// Each cell's current record, or 0 where it is not empty.
const CURRENT = CELLS + 2048;
const FRAMES = CURRENT + 4096;
const RECORDS = (FRAMES + MOST_MOVES * FRAME + 63) & ~63;
// Two tables, without bars and with renju's, each with a vector for every pattern.
export const TABLES = (RECORDS + (400 + MOST_MOVES * 40) * RECORD + 127) & ~127;

let frame: usize = FRAMES;

export function clear(): void {
  frame = FRAMES;
  memory.fill(CURRENT, 0, 4096);
  memory.fill(FRAMES, 0, FRAME);
  store<usize>(FRAMES, RECORDS, END);
}

// Adds a point of the empty board, with the indices in TABLES of its patterns.
export function addPoint(cell: usize, a: usize, b: usize, c: usize, d: usize, ring: usize): void {
  const record = load<usize>(FRAMES, END);
  store<usize>(FRAMES, record + RECORD, END);
  store<usize>(cell << 2, record, CURRENT);
  store<i32>(record, 0, POOLED);
  v128.store(record, i32x4.add(i32x4.shl(i32x4(<i32>a, <i32>b, <i32>c, <i32>d), 7), i32x4.splat(<i32>TABLES)), PATTERNS);
  store<usize>(record + RING, TABLES + ring * VECTOR, PATTERNS);
  for (let at: usize = 0; at < VECTOR; at += 16) {
    const first = i16x8.add(v128.load(a * VECTOR + at, TABLES), v128.load(b * VECTOR + at, TABLES));
    const second = i16x8.add(v128.load(c * VECTOR + at, TABLES), v128.load(d * VECTOR + at, TABLES));
    v128.store(record + at, i16x8.add(i16x8.add(first, second), v128.load(ring * VECTOR + at, TABLES)));
  }
}

@inline function relu(values: v128): v128 {
  return i16x8.max_s(values, i16x8.splat(0));
}

// Gives an empty cell a new record at `end`, with one pattern moved on by `change`, and gives the new end.
@inline function renew(cell: i32, changed: usize, change: usize, end: usize): usize {
  const old = load<usize>(<usize>cell << 2, CURRENT);
  if (!old) return end;
  v128.store(end, v128.load(old, PATTERNS), PATTERNS);
  store<usize>(end, load<usize>(old, PATTERNS + RING), PATTERNS + RING);
  store<usize>(end + changed, load<usize>(old + changed, PATTERNS) + change, PATTERNS);
  store<i32>(end, -1, POOLED);
  store<usize>(end, old, PREVIOUS);
  store<usize>(end, <usize>cell << 2, CELL);
  store<usize>(end, changed, CHANGED);
  store<usize>(<usize>cell << 2, end, CURRENT);
  return end + RECORD;
}

@inline function renewArm(cell: i32, step: i32, changed: usize, change: usize, start: usize): usize {
  let end = renew(cell + step, changed, change, start);
  end = renew(cell + 2 * step, changed, change * 3, end);
  end = renew(cell + 3 * step, changed, change * 9, end);
  return renew(cell + 4 * step, changed, change * 27, end);
}

@inline function renewHalfRing(cell: i32, way: i32, change: usize, start: usize): usize {
  let end = renew(cell - way * 34, RING, change, start);
  end = renew(cell - way * 65, RING, change * 3, end);
  end = renew(cell - way * 63, RING, change * 9, end);
  return renew(cell - way * 30, RING, change * 27, end);
}

// Fills in eight channels of a record, and gives the change in what it adds to the pool.
@inline function shift(record: usize, old: usize, from: usize, to: usize, mask: v128, at: usize): v128 {
  const before = v128.load(old + at);
  const after = i16x8.add(i16x8.sub(before, v128.load(from + at)), v128.load(to + at));
  v128.store(record + at, after);
  return i16x8.sub(relu(after), v128.and(relu(before), mask));
}

// A move is `cell * 2 + side`.
export function play(move: i32): void {
  const cell = move >> 1;
  const digit = <usize>((move & 1) + 1) * VECTOR;
  const start = load<usize>(frame, END);
  let end = start;
  for (let direction: usize = 0; direction < 16; direction += 4) {
    const step = direction == 0 ? 1 : direction == 4 ? 32 : direction == 8 ? 33 : -31;
    end = renewArm(cell, step, direction, digit * ARMS, end);
    end = renewArm(cell, -step, direction, digit, end);
  }
  end = renewHalfRing(cell, -1, digit * 81, renewHalfRing(cell, 1, digit, end));
  const taken = load<usize>(<usize>cell << 2, CURRENT);
  store<usize>(<usize>cell << 2, 0, CURRENT);

  for (let half: usize = 0; half < VECTOR; half += 64) {
    let a = i16x8.splat(0), b = a, c = a, d = a;
    for (let record = start; record < end; record += RECORD) {
      const old = load<usize>(record, PREVIOUS);
      const changed = load<usize>(record, CHANGED);
      const from = load<usize>(old + changed, PATTERNS) + half;
      const to = load<usize>(record + changed, PATTERNS) + half;
      const mask = v128.load32_splat(old, POOLED);
      a = i16x8.add(a, shift(record + half, old + half, from, to, mask, 0));
      b = i16x8.add(b, shift(record + half, old + half, from, to, mask, 16));
      c = i16x8.add(c, shift(record + half, old + half, from, to, mask, 32));
      d = i16x8.add(d, shift(record + half, old + half, from, to, mask, 48));
    }
    v128.store(half, a, DELTA);
    v128.store(half, b, DELTA + 16);
    v128.store(half, c, DELTA + 32);
    v128.store(half, d, DELTA + 48);
  }

  const mask = v128.load32_splat(taken, POOLED);
  for (let at: usize = 0; at < VECTOR; at += 16) {
    const delta = i16x8.sub(v128.load(at, DELTA), v128.and(relu(v128.load(taken + at)), mask));
    const sums = frame + at * 2;
    v128.store(sums, i32x4.add(v128.load(sums), i32x4.extend_low_i16x8_s(delta)), FRAME);
    v128.store(sums, i32x4.add(v128.load(sums, 16), i32x4.extend_high_i16x8_s(delta)), FRAME + 16);
  }
  frame += FRAME;
  store<usize>(frame, end, END);
  store<usize>(frame, <usize>cell << 2, TAKEN_CELL);
  store<usize>(frame, taken, TAKEN_RECORD);
}

export function undo(): void {
  const end = load<usize>(frame, END);
  store<usize>(load<usize>(frame, TAKEN_CELL), load<usize>(frame, TAKEN_RECORD), CURRENT);
  frame -= FRAME;
  for (let record = load<usize>(frame, END); record < end; record += RECORD) {
    store<usize>(load<usize>(record, CELL), load<usize>(record, PREVIOUS), CURRENT);
  }
}

@inline function addScaled(sum: v128, scale: v128, address: usize): v128 {
  return f32x4.add(sum, f32x4.mul(scale, v128.load(address)));
}

// 32 outputs of a layer whose matrix has rows `stride` bytes apart.
function layer(into: usize, biases: usize, inputs: usize, count: usize, weights: usize, stride: usize): void {
  let a = v128.load(biases), b = v128.load(biases, 16), c = v128.load(biases, 32), d = v128.load(biases, 48);
  let e = v128.load(biases, 64), f = v128.load(biases, 80), g = v128.load(biases, 96), h = v128.load(biases, 112);
  for (let at = inputs; at < inputs + count * 4; at += 4) {
    const input = v128.load32_splat(at);
    a = f32x4.add(a, f32x4.mul(input, v128.load(weights)));
    b = f32x4.add(b, f32x4.mul(input, v128.load(weights, 16)));
    c = f32x4.add(c, f32x4.mul(input, v128.load(weights, 32)));
    d = f32x4.add(d, f32x4.mul(input, v128.load(weights, 48)));
    e = f32x4.add(e, f32x4.mul(input, v128.load(weights, 64)));
    f = f32x4.add(f, f32x4.mul(input, v128.load(weights, 80)));
    g = f32x4.add(g, f32x4.mul(input, v128.load(weights, 96)));
    h = f32x4.add(h, f32x4.mul(input, v128.load(weights, 112)));
    weights += stride;
  }
  v128.store(into, a);
  v128.store(into, b, 16);
  v128.store(into, c, 32);
  v128.store(into, d, 48);
  v128.store(into, e, 64);
  v128.store(into, f, 80);
  v128.store(into, g, 96);
  v128.store(into, h, 112);
}

// The score for `side`, which is to move.
export function value(side: usize, role: usize): i32 {
  for (let at: usize = 0; at < 256; at += 16) {
    const pooled = f32x4.mul(f32x4.convert_i32x4_s(v128.load(frame + at)), f32x4.splat(POOL_SCALE / <f32>UNIT));
    v128.store(at ^ (side << 7), f32x4.sub(f32x4.sqrt(f32x4.add(pooled, f32x4.splat(POOL_FLOOR))), f32x4.splat(1)), INPUTS);
  }
  layer(ACTIVATIONS, HIDDEN_BIASES + role * HIDDEN * 4, INPUTS, 64, HEAD, HIDDEN * 4);
  let sum = f32x4.splat(0);
  for (let at: usize = 0; at < HIDDEN * 4; at += 16) {
    const activation = f32x4.pmax(v128.load(at, ACTIVATIONS), f32x4.mul(v128.load(at, ACTIVATIONS), f32x4.splat(LEAK)));
    v128.store(at, activation, ACTIVATIONS);
    sum = addScaled(sum, activation, VALUE_WEIGHTS + at);
  }
  return <i32>(f32x4.extract_lane(sum, 0) + f32x4.extract_lane(sum, 1) + f32x4.extract_lane(sum, 2) + f32x4.extract_lane(sum, 3));
}

@inline function weighed(record: usize, at: usize): v128 {
  return i32x4.dot_i16x8_s(relu(v128.load(record + at)), v128.load(SHORT_POLICY + at));
}

// Turns the first `count` CELLS into logits, in 32nds, and gives the greatest. It follows `value` on the same position.
export function policy(side: usize, count: usize): i32 {
  layer(POLICY, POLICY_BIASES, ACTIVATIONS, HIDDEN, POLICY_WEIGHTS, 256);
  layer(POLICY + 128, POLICY_BIASES + 128, ACTIVATIONS, HIDDEN, POLICY_WEIGHTS + 128, 256);
  const unit = f32x4.splat(POLICY_UNIT);
  for (let at: usize = 0; at < VECTOR; at += 16) {
    const low = i32x4.trunc_sat_f32x4_s(f32x4.mul(unit, v128.load(at * 2, POLICY)));
    const high = i32x4.trunc_sat_f32x4_s(f32x4.mul(unit, v128.load(at * 2, POLICY + 16)));
    v128.store(at ^ (side << 6), i16x8.narrow_i32x4_s(low, high), SHORT_POLICY);
  }
  let greatest = i32.MIN_VALUE;
  for (let at: usize = 0; at < count * 4; at += 4) {
    const record = load<usize>(load<usize>(at, CELLS) << 2, CURRENT);
    const first = i32x4.add(i32x4.add(weighed(record, 0), weighed(record, 16)), i32x4.add(weighed(record, 32), weighed(record, 48)));
    const second = i32x4.add(i32x4.add(weighed(record, 64), weighed(record, 80)), i32x4.add(weighed(record, 96), weighed(record, 112)));
    let sum = i32x4.add(first, second);
    sum = i32x4.add(sum, v128.shuffle<i32>(sum, sum, 2, 3, 0, 1));
    const logit = (i32x4.extract_lane(sum, 0) + i32x4.extract_lane(sum, 1)) >> 14;
    store<i32>(at, logit, CELLS);
    greatest = max(greatest, logit);
  }
  return greatest;
}
