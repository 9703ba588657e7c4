// Stones go on and come off, and each empty cell keeps the threat that either side would make there.
import { Threat } from './constants';
import { bitOf, clearLines, copyLine, isEmpty, lineOf, lineWith, openPoint, ownShapes, SHARP, shapeLines, shapesAt } from './lines';
import { Bytes, Ints, Numbers } from './memory';
import { state } from './state';

const MOST_MOVES = 512;

// Filled by the caller: `THREATS` of `shapes.ts`, random numbers, and the cells of the board to load.
export const THREAT_TABLE = memory.data(2 << 16);
export const ZOBRIST = memory.data(4096 * 4);
export const STONES = memory.data(400);
export const COUNTS = memory.data(32 * 4, 64);
const THREATS = memory.data(2048, 64);
const FOUR_ROWS = memory.data(64 * 4, 64);

// At `cell * 2 + side`: an entry of the threat table, or 0 where the cell is not empty.
export const threats = changetype<Bytes>(THREATS);
const threatPairs = changetype<Numbers<u16>>(THREATS);
// At `side * 16 + threat`: how many cells hold that threat.
export const counts = changetype<Ints>(COUNTS);
// At `side * 32 + row`: the columns where that side makes a four or better. At `side * 32`: the rows that have any.
export const fourRows = changetype<Ints>(FOUR_ROWS);
// The moves since `loadBoard`, each as `cell * 2 + side`.
export const played = changetype<Ints>(memory.data(MOST_MOVES * 4));
export const STEPS = changetype<Ints>(memory.data<i32>([1, 32, 33, -31]));
const zobrist = changetype<Ints>(ZOBRIST);

// What `undo` restores: each move's four lines, and cells with their old threats. `ends` marks each move's share of those.
const OLD_LINES = memory.data(MOST_MOVES * 128, 64);
const oldThreats = changetype<Ints>(memory.data(MOST_MOVES * 42 * 4));
const ends = changetype<Ints>(memory.data(MOST_MOVES * 4 + 4));

@inline export function threatOf(own: i32, side: i32): i32 {
  return load<u8>((((own >> 12) | own) & 0xffff) | (((state.barredFours >> side) & 1) << 16), THREAT_TABLE);
}

@inline function threatPairAt(cell: i32): i32 {
  const shapes = shapesAt(cell);
  return threatOf(ownShapes(shapes, 0), 0) | (threatOf(ownShapes(shapes, 1), 1) << 8);
}

@inline function recount(cell: i32, side: i32, old: i32, threat: i32): void {
  counts[side * 16 + old]--;
  counts[side * 16 + threat]++;
  const row = cell >> 5;
  const columns = fourRows[side * 32 + row] ^ ((i32(old >= Threat.FOUR) ^ i32(threat >= Threat.FOUR)) << cell);
  fourRows[side * 32 + row] = columns;
  fourRows[side * 32] = (fourRows[side * 32] & ~(1 << row)) | (i32(columns != 0) << row);
}

// Gives a cell the threats in `entry`, which is `pair * 1024 + cell`, and gives the entry that puts the old ones back.
@inline function swapThreats(entry: i32): i32 {
  const cell = entry & 1023;
  const old = <i32>threatPairs[cell];
  threatPairs[cell] = <u16>(entry >> 10);
  recount(cell, 0, old & 15, (entry >> 10) & 15);
  recount(cell, 1, (old >> 8) & 15, (entry >> 18) & 15);
  return (old << 10) | cell;
}

@inline function toggle(move: i32): void {
  state.hash ^= zobrist[move * 2];
  state.lock ^= zobrist[move * 2 + 1];
}

// The first cells are wall, so their numbers can stand for the turn, the rule and the size.
@inline export function passTurn(): void {
  state.side ^= 1;
  toggle(0);
}

// Sets up `STONES`, under the size, side and rule in `state`.
export function loadBoard(): void {
  const size = state.size;
  state.empty = state.played = state.unsettled = state.hash = state.lock = 0;
  toggle(1 + state.rule);
  toggle(8 + size);
  if (state.side == 1) toggle(0);
  memory.fill(THREATS, 0, 2048);
  memory.fill(COUNTS, 0, 32 * 4);
  memory.fill(FOUR_ROWS, 0, 64 * 4);
  clearLines();
  for (let index = 0; index < size * size; index++) {
    const cell = (index / size + 5) * 32 + (index % size) + 5;
    const stone = <i32>load<u8>(index, STONES);
    openPoint(cell, stone);
    if (stone == 0) state.empty++;
    else toggle(cell * 2 + stone - 1);
  }
  shapeLines();
  for (let cell = 5 * 32; cell < (size + 5) * 32; cell++) if (isEmpty(cell)) swapThreats((threatPairAt(cell) << 10) | cell);
}

// The cheap half of `play`. Lines and threats stay as they were until `settle`, which must come before another move.
@inline export function place(cell: i32, side: i32): void {
  toggle(cell * 2 + side);
  passTurn();
  played[state.played++] = cell * 2 + side;
  state.empty--;
  state.unsettled = cell;
}

// Puts a stone of `side` on an empty cell and passes the turn.
export function play(cell: i32, side: i32): void {
  place(cell, side);
  settleMove();
}

// Gives the points whose threat may have changed: 16 bits for each direction, with the stone at the sixth.
@inline function settleLine(cell: i32, side: i32, direction: i32, saved: usize): u64 {
  const line = lineOf(cell, direction);
  const bit = bitOf(cell, direction);
  const next = lineWith(line, bit, side);
  const same = i8x16.bitmask(i8x16.eq(v128.load(line), v128.load(next))) |
    (i8x16.bitmask(i8x16.eq(v128.load(line, 16), v128.load(next, 16))) << 16);
  const changed = (load<i32>(line, SHARP) | load<i32>(next, SHARP)) & ~same;
  copyLine(saved + direction * 32, line);
  copyLine(line, next);
  return <u64>(((changed << 5) >> (bit - 5)) & 0x7df) << <u64>(direction * 16);
}

@inline export function settle(): void {
  if (state.unsettled != 0) settleMove();
}

function settleMove(): void {
  const at = state.played - 1;
  const cell = state.unsettled;
  const side = played[at] & 1;
  const saved = OLD_LINES + at * 128;
  state.unsettled = 0;
  let changed = settleLine(cell, side, 0, saved) | settleLine(cell, side, 1, saved);
  changed |= settleLine(cell, side, 2, saved) | settleLine(cell, side, 3, saved);
  let end = ends[at];
  // Every entry is written and only some are kept, which is quicker than branches that cannot be foreseen.
  oldThreats[end] = cell;
  end += i32(threatPairs[cell] != 0);
  for (; changed != 0; changed &= changed - 1) {
    const bit = <i32>ctz(changed);
    const other = cell + ((bit & 15) - 5) * STEPS[bit >> 4];
    const pair = threatPairAt(other);
    oldThreats[end] = (pair << 10) | other;
    end += i32(pair != <i32>threatPairs[other]);
  }
  ends[at + 1] = end;
  for (let entry = ends[at]; entry < end; entry++) oldThreats[entry] = swapThreats(oldThreats[entry]);
}

export function undo(): void {
  const at = --state.played;
  const move = played[at];
  toggle(move);
  passTurn();
  state.empty++;
  state.judged = min(state.judged, at);
  if (state.unsettled != 0) {
    state.unsettled = 0;
    return;
  }
  const saved = OLD_LINES + at * 128;
  copyLine(lineOf(move >> 1, 0), saved);
  copyLine(lineOf(move >> 1, 1), saved + 32);
  copyLine(lineOf(move >> 1, 2), saved + 64);
  copyLine(lineOf(move >> 1, 3), saved + 96);
  for (let entry = ends[at], end = ends[at + 1]; entry < end; entry++) swapThreats(oldThreats[entry]);
}
