// Each empty point's vector, and their sum over the board, kept up as stones come and go. A vector is 32 channels as
// Black sees a point, then 32 as White does, 16 bits each.
import { Ints, RECORDS } from './memory';

export const VECTOR: usize = 128;
const ARMS = 121;
const MOST_MOVES: usize = 402;
// How many points see a stone: 32 along its lines, and 8 a knight's move away.
const WATCHERS = 40;
// Records hold their values plus this, so that one saturating subtraction is the ReLU, and a greater one gives zero.
const BIAS: i16 = 0x4000;

// A point's record is the sum of its five patterns' vectors. A move adds records and changes none. The first records
// are the empty board's, and a point is pooled only once it has a later one.
const LATER_RECORDS = RECORDS + 400 * VECTOR;
// For each record, 16 bytes that undo it: a cell's place with its old record, and a pattern's place with its old vector.
const NOTES = LATER_RECORDS + MOST_MOVES * WATCHERS * VECTOR - (RECORDS >> 3);
// What to subtract from a later record, and from an early one, to get what it adds to the pool.
const POOL_FLOORS = memory.data<i16>([BIAS, BIAS, -1, -1]);

// For each move: the pooled sums in 32 bits, where its records end, and the cell that its stone took.
const FRAME: usize = 272;
const END: usize = 256;
const TAKEN_CELL: usize = 260;
const FRAMES = memory.data(<i32>(MOST_MOVES * FRAME), 64);

// A cell's place is `cell * 32`. It holds the cell's record, then the addresses of its five patterns' vectors.
const PLACES = memory.data(1024 * 32, 64);
// For each point that sees a stone: the offset to its place, the offset to the pattern that holds the stone, and how far
// a black and a white stone move that pattern's address. They are in the order of the bits of `watchers`.
const SIGHTS = memory.data(64 * 16, 64);
// The empty points of each row, column, diagonal and other diagonal, as bits. The board's own lines may be ahead of these.
const OPEN = memory.data(192 * 4, 64);
const open = changetype<Ints>(OPEN);

let frame: usize = FRAMES;

@inline export function recordOf(cell: i32): usize {
  return load<usize>(<usize>cell << 5, PLACES);
}

@inline export function pooledSums(): usize {
  return frame;
}

@inline export function relu(values: v128): v128 {
  return i16x8.sub_sat_u(values, i16x8.splat(BIAS));
}

@inline function poolFloorOf(record: usize): v128 {
  return v128.load32_splat(((record - LATER_RECORDS) >> 31) << 2, POOL_FLOORS);
}

@inline function toggleOpen(cell: i32): void {
  const column = cell & 31;
  const row = cell >> 5;
  open[row] ^= 1 << column;
  open[32 + column] ^= 1 << row;
  open[96 + column - row] ^= 1 << column;
  open[128 + column + row] ^= 1 << column;
}

// The empty points that see `cell`: nine bits for each line, then five for each of the four rows with a knight's move.
@inline function watchers(cell: i32): u64 {
  const column = cell & 31;
  const row = cell >> 5;
  const straight = ((open[row] >> (column - 4)) & 0x1ef) | (((open[32 + column] >> (row - 4)) & 0x1ef) << 9);
  const slanted = ((open[96 + column - row] >> (column - 4)) & 0x1ef) | (((open[128 + column + row] >> (column - 4)) & 0x1ef) << 9);
  const below = ((open[row - 2] >> (column - 2)) & 10) | (((open[row - 1] >> (column - 2)) & 17) << 5);
  const above = ((open[row + 1] >> (column - 2)) & 17) | (((open[row + 2] >> (column - 2)) & 10) << 5);
  return <u64>straight | (<u64>slanted << 18) | (<u64>(below | (above << 10)) << 36);
}

function addSight(bit: i32, offset: i32, pattern: i32, digit: i32): void {
  const shift = digit * <i32>VECTOR;
  v128.store(bit * 16, i32x4(offset * 32, offset * 32 + 4 + pattern * 4, shift, shift * 2), SIGHTS);
}

function addRingSight(across: i32, up: i32, digit: i32): void {
  addSight(48 + (up < 0 ? up : up - 1) * 5 + across, up * 32 + across, 4, digit);
}

export function clearPoints(): void {
  frame = FRAMES;
  memory.fill(OPEN, 0, 192 * 4);
  memory.fill(FRAMES, 0, FRAME);
  store<usize>(FRAMES, LATER_RECORDS, END);
  for (let far = 1, digit = 1; far <= 4; far++, digit *= 3) {
    for (let direction = 0; direction < 4; direction++) {
      const step = direction == 0 ? 1 : direction == 1 ? 32 : direction == 2 ? 33 : -31;
      addSight(direction * 9 + 4 + far, far * step, direction, digit * ARMS);
      addSight(direction * 9 + 4 - far, -far * step, direction, digit);
    }
    // The first half of `RING_STEPS` in layout.ts.
    const across = far < 3 ? 3 - far : 2 - far;
    const up = 3 - abs(across);
    addRingSight(-across, -up, digit);
    addRingSight(across, up, digit * 81);
  }
}

// Adds the empty board's point number `index`, with the addresses of its patterns' vectors.
export function addPoint(index: usize, cell: i32, a: usize, b: usize, c: usize, d: usize, ring: usize): void {
  const record = RECORDS + index * VECTOR;
  toggleOpen(cell);
  store<usize>(cell << 5, record, PLACES);
  v128.store(cell << 5, i32x4(<i32>a, <i32>b, <i32>c, <i32>d), PLACES + 4);
  store<usize>(cell << 5, ring, PLACES + 20);
  for (let at: usize = 0; at < VECTOR; at += 16) {
    const lines = i16x8.add(i16x8.add(v128.load(a + at), v128.load(b + at)), i16x8.add(v128.load(c + at), v128.load(d + at)));
    v128.store(record + at, i16x8.add(lines, i16x8.add(v128.load(ring + at), i16x8.splat(BIAS))));
  }
}

// Eight channels of a record, once one of its patterns has changed.
@inline function moved(before: v128, from: v128, to: v128): v128 {
  return i16x8.add(i16x8.sub(before, from), to);
}

@inline function gained(sum: v128, before: v128, after: v128, floor: v128): v128 {
  return i16x8.add(i16x8.sub(sum, i16x8.sub_sat_u(before, floor)), relu(after));
}

@inline function pool(at: usize, gain: v128, taken: usize): void {
  const change = i16x8.sub(gain, i16x8.sub_sat_u(v128.load(taken + at), poolFloorOf(taken)));
  const sums = frame + at * 2;
  v128.store(sums, i32x4.add(v128.load(sums), i32x4.extend_low_i16x8_s(change)), FRAME);
  v128.store(sums, i32x4.add(v128.load(sums, 16), i32x4.extend_high_i16x8_s(change)), FRAME + 16);
}

// A move is `cell * 2 + side`. The channels are spelled out, so that their sums stay in registers.
export function addStone(move: i32): void {
  const cell = move >> 1;
  const place = <usize>cell << 5;
  let record = load<usize>(frame, END);
  let a = i16x8.splat(0), b = a, c = a, d = a, e = a, f = a, g = a, h = a;
  for (let rest = watchers(cell); rest != 0; rest &= rest - 1, record += VECTOR) {
    const sight = <usize>ctz(rest) << 4;
    const other = place + load<usize>(sight, SIGHTS);
    const pattern = place + load<usize>(sight, SIGHTS + 4);
    const old = load<usize>(other, PLACES);
    const from = load<usize>(pattern, PLACES);
    const to = from + load<usize>(sight + ((move & 1) << 2), SIGHTS + 8);
    const note = record >> 3;
    store<usize>(other, record, PLACES);
    store<usize>(pattern, to, PLACES);
    store<usize>(note, other, NOTES);
    store<usize>(note, old, NOTES + 4);
    store<usize>(note, pattern, NOTES + 8);
    store<usize>(note, from, NOTES + 12);
    const floor = poolFloorOf(old);
    let before: v128, after: v128;
    v128.store(record, after = moved(before = v128.load(old, 0), v128.load(from, 0), v128.load(to, 0)), 0);
    a = gained(a, before, after, floor);
    v128.store(record, after = moved(before = v128.load(old, 16), v128.load(from, 16), v128.load(to, 16)), 16);
    b = gained(b, before, after, floor);
    v128.store(record, after = moved(before = v128.load(old, 32), v128.load(from, 32), v128.load(to, 32)), 32);
    c = gained(c, before, after, floor);
    v128.store(record, after = moved(before = v128.load(old, 48), v128.load(from, 48), v128.load(to, 48)), 48);
    d = gained(d, before, after, floor);
    v128.store(record, after = moved(before = v128.load(old, 64), v128.load(from, 64), v128.load(to, 64)), 64);
    e = gained(e, before, after, floor);
    v128.store(record, after = moved(before = v128.load(old, 80), v128.load(from, 80), v128.load(to, 80)), 80);
    f = gained(f, before, after, floor);
    v128.store(record, after = moved(before = v128.load(old, 96), v128.load(from, 96), v128.load(to, 96)), 96);
    g = gained(g, before, after, floor);
    v128.store(record, after = moved(before = v128.load(old, 112), v128.load(from, 112), v128.load(to, 112)), 112);
    h = gained(h, before, after, floor);
  }
  const taken = recordOf(cell);
  pool(0, a, taken);
  pool(16, b, taken);
  pool(32, c, taken);
  pool(48, d, taken);
  pool(64, e, taken);
  pool(80, f, taken);
  pool(96, g, taken);
  pool(112, h, taken);
  toggleOpen(cell);
  frame += FRAME;
  store<usize>(frame, record, END);
  store<i32>(frame, cell, TAKEN_CELL);
}

export function removeStone(): void {
  const end = load<usize>(frame, END) >> 3;
  toggleOpen(load<i32>(frame, TAKEN_CELL));
  frame -= FRAME;
  for (let note = load<usize>(frame, END) >> 3; note < end; note += 16) {
    store<usize>(load<usize>(note, NOTES), load<usize>(note, NOTES + 4), PLACES);
    store<usize>(load<usize>(note, NOTES + 8), load<usize>(note, NOTES + 12), PLACES);
  }
}
