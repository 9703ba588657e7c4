// Each line of the board is a record of 32 bytes: a byte for each point with the shapes that a stone there would make
// (Black's in the low four bits), then three bit masks. A search meets the same lines over and over, so a move fetches
// its four records from a cache.
import { Shape } from './constants';
import { Bytes, KNOWN_SHAPES, LINE_CACHE } from './memory';
import { state } from './state';

// The points, from bit 0, with a shape that counts toward a threat.
export const SHARP: usize = 20;
// Each side's stones, from bit 5. The wall around the board is set in both.
export const BLACK: usize = 24;
export const WHITE: usize = 28;

const CACHE_BITS = 13;
const SHARP_SHAPES = (1 << Shape.BARRED) | (-1 << Shape.THREE);
// Rows, columns, diagonals, then the other diagonals.
const LINES = memory.data(192 * 32, 64);
const known = changetype<Bytes>(KNOWN_SHAPES);

@external('host', 'shapesOf') declare function classify(key: i32): i32;

// A cell is `row * 32 + column`, with five points of wall before the first of each.
@inline export function lineOf(cell: i32, direction: i32): usize {
  const column = cell & 31;
  const row = cell >> 5;
  const index = direction == 0 ? row : direction == 1 ? 32 + column : direction == 2 ? 96 + column - row : 128 + column + row;
  return LINES + (<usize>index << 5);
}

@inline export function bitOf(cell: i32, direction: i32): i32 {
  return direction == 1 ? cell >> 5 : cell & 31;
}

@inline function shapesAlong(cell: i32, direction: i32): i32 {
  return <i32>load<u8>(lineOf(cell, direction) + bitOf(cell, direction) - 5) << (direction * 8);
}

// An empty cell's shapes: a byte for each direction.
@inline export function shapesAt(cell: i32): i32 {
  return shapesAlong(cell, 0) | shapesAlong(cell, 1) | shapesAlong(cell, 2) | shapesAlong(cell, 3);
}

@inline export function ownShapes(shapes: i32, side: i32): i32 {
  return (shapes >> (side * 4)) & 0x0f0f0f0f;
}

// How many of one side's four shapes are `least` or better.
@inline export function countShapes(own: i32, least: i32): i32 {
  return popcnt((own + 0x01010101 * (16 - least)) & 0x10101010);
}

// The empty columns of a row, as bits.
@inline export function emptyIn(row: i32): i32 {
  return ~(load<i32>(LINES + (row << 5), BLACK) | load<i32>(LINES + (row << 5), WHITE));
}

@inline export function stonesIn(row: i32): i32 {
  return load<i32>(LINES + (row << 5), BLACK) ^ load<i32>(LINES + (row << 5), WHITE);
}

@inline export function isEmpty(cell: i32): bool {
  return ((emptyIn(cell >> 5) >> cell) & 1) != 0;
}

@inline export function holds(cell: i32, side: i32): bool {
  return (((stonesIn(cell >> 5) & load<i32>(lineOf(cell, 0) + side * 4, BLACK)) >> cell) & 1) != 0;
}

// A line key, as in `shapes.ts`.
@inline function keyOf(black: i32, white: i32, bit: i32): i32 {
  const b = black >> (bit - 5);
  const w = white >> (bit - 5);
  return (b & 31) | ((b >> 1) & 0x3e0) | ((w & 31) << 10) | ((w << 9) & 0xf8000) | (state.rule << 20);
}

export function keyAt(cell: i32, direction: i32): i32 {
  const line = lineOf(cell, direction);
  return keyOf(load<i32>(line, BLACK), load<i32>(line, WHITE), bitOf(cell, direction));
}

@inline export function keyBit(side: i32, steps: i32): i32 {
  return 1 << (side * 10 + steps + 4 + i32(steps < 0));
}

@inline export function shapesOf(key: i32): i32 {
  if (known[key] == 0) known[key] = <u8>classify(key);
  return known[key];
}

@inline export function copyLine(into: usize, from: usize): void {
  v128.store(into, v128.load(from));
  v128.store(into, v128.load(from, 16), 16);
}

// Works out the shapes of the points in `stale`, which has a bit for each as the stones do.
function reshape(line: usize, stale: i32): void {
  const black = load<i32>(line, BLACK);
  const white = load<i32>(line, WHITE);
  let sharp = load<i32>(line, SHARP) & ~(stale >>> 5);
  for (let open = stale & ~(black | white); open != 0; open &= open - 1) {
    const bit = ctz(open);
    const both = shapesOf(keyOf(black, white, bit));
    store<u8>(line + bit - 5, both);
    sharp |= (((SHARP_SHAPES >> (both & 15)) | (SHARP_SHAPES >> (both >> 4))) & 1) << (bit - 5);
  }
  store<i32>(line, sharp, SHARP);
}

// The record of `line` once it has one more stone.
@inline export function lineWith(line: usize, bit: i32, side: i32): usize {
  const stones = load<u64>(line, BLACK) | (<u64>1 << <u64>(bit + side * 32));
  const cached = LINE_CACHE + (<usize>((stones * 0x9e3779b97f4a7c15) >> (64 - CACHE_BITS)) << 5);
  if (load<u64>(cached, BLACK) != stones) {
    copyLine(cached, line);
    store<u64>(cached, stones, BLACK);
    store<u8>(cached + bit - 5, 0);
    reshape(cached, 0x7ff << (bit - 5));
  }
  return cached;
}

let cachedRule = -1;

// Leaves nothing but wall. Each point is then opened, and `shapeLines` ends the job.
export function clearLines(): void {
  if (cachedRule != state.rule) memory.fill(LINE_CACHE, 0, 32 << CACHE_BITS);
  cachedRule = state.rule;
  memory.fill(LINES, 0, 192 * 32);
  for (let line = LINES; line < LINES + 192 * 32; line += 32) store<i64>(line, -1, BLACK);
}

// `stone` is 0 for none, 1 for Black's and 2 for White's.
export function openPoint(cell: i32, stone: i32): void {
  const gone = <u64>(~stone & 1) | (<u64>(~stone & 2) << 31);
  for (let direction = 0; direction < 4; direction++) {
    const line = lineOf(cell, direction);
    store<u64>(line, load<u64>(line, BLACK) ^ (gone << <u64>bitOf(cell, direction)), BLACK);
  }
}

export function shapeLines(): void {
  for (let line = LINES; line < LINES + 192 * 32; line += 32) reshape(line, -1);
}
