/*
 * The engine's board: one for each thread, which every entry point loads before use. It lives in module constants, and
 * hot modules copy what they import into constants, because V8 compiles those to fixed addresses and imports to lookups.
 */
import { COLORS, type Point, type Position, RULE_SETS, RULES } from '../rules/index.js';
import { seededRandom } from './random.js';
import * as shapesModule from './shapes.js';

const { shapesOf, THREATS, Threat } = shapesModule;
const { FOUR } = Threat;

/** The part of a position that the engine needs. */
export type Setup = Pick<Position, 'rule' | 'board' | 'toMove'>;

/** A cell is `row * 32 + column`, with five points of wall before the first of each. Cell 0 stands for no move. */
export const cellOf = ({ x, y }: Point): number => (y + 5) * 32 + x + 5;
export const pointOf = (cell: number): Point => ({ x: (cell & 31) - 5, y: (cell >> 5) - 5 });

const MOST_MOVES = 512;
const STEPS = Int32Array.of(1, 32, 33, -31);

/** Sides are 0 (Black) and 1 (White). `barred` has a bit for each side that has barred points. */
const state = {
  size: 0,
  side: 0,
  ruleKey: 0,
  barred: 0,
  blockable: false,
  empty: 0,
  played: 0,
  unsettled: 0,
  hash: 0,
  lock: 0,
};
/** Two bit masks for each line, Black's then White's. Walls are set in both. Rows come first. */
const lines = new Int32Array(4 * 64 * 2);
/** For each empty cell, four bits a direction: Black's shapes in the low half and White's in the high. */
const shapes = new Int32Array(1024);
/** At `cell * 2 + side`: an entry of `THREATS`, or 0 where the cell is not empty. */
const threats = new Uint8Array(2048);
/** At `side * 16 + threat`: how many cells hold that threat. */
const counts = new Int32Array(32);
/** At `side * 32 + row`: the columns where that side makes a four or better. */
const fourRows = new Int32Array(64);
/** The moves since `load`, each as `cell * 2 + side`. */
const played = new Int32Array(MOST_MOVES);

const threatPairs = new Uint16Array(threats.buffer);
const threatTable = new Int32Array(2);
/** What `undo` restores: cells with their old shapes, and cells with their old threats. `ends` marks each move's share. */
const oldShapes = new Int32Array(MOST_MOVES * 82);
const oldThreats = new Int32Array(MOST_MOVES * 41);
const ends = new Int32Array(MOST_MOVES * 2 + 2);
const random = seededRandom(1);
const ZOBRIST = Int32Array.from({ length: 4096 }, () => random() * 2 ** 32);

function lineOf(cell: number, direction: number): number {
  const column = cell & 31;
  const row = cell >> 5;
  if (direction < 2) return direction === 0 ? row * 2 : 128 + column * 2;
  return direction === 2 ? 256 + (column - row + 32) * 2 : 384 + (column + row) * 2;
}

const bitOf = (cell: number, direction: number): number => (direction === 1 ? cell >> 5 : cell & 31);

function keyOf(black: number, white: number, bit: number): number {
  const b = black >> (bit - 5);
  const w = white >> (bit - 5);
  return (b & 31) | ((b >> 1) & 0x3e0) | ((w & 31) << 10) | ((w << 9) & 0xf8000) | state.ruleKey;
}

function keyAt(cell: number, direction: number): number {
  const line = lineOf(cell, direction);
  return keyOf(lines[line], lines[line + 1], bitOf(cell, direction));
}

/** The empty columns of a row, as bits. */
const emptyIn = (row: number): number => ~(lines[row * 2] | lines[row * 2 + 1]);
const isEmpty = (cell: number): boolean => ((emptyIn(cell >> 5) >> (cell & 31)) & 1) === 1;

function setThreat(cell: number, side: number, entry: number): void {
  const old = threats[cell * 2 + side];
  if (old === entry) return;
  threats[cell * 2 + side] = entry;
  counts[side * 16 + (old & 15)]--;
  counts[side * 16 + (entry & 15)]++;
  if ((old & 15) >= FOUR !== (entry & 15) >= FOUR) fourRows[side * 32 + (cell >> 5)] ^= 1 << (cell & 31);
}

function setThreats(cell: number, pair: number): void {
  setThreat(cell, 0, pair & 255);
  setThreat(cell, 1, pair >> 8);
}

const threatsOf = (word: number): number =>
  THREATS[threatTable[0] | (word & 0xffff)] | (THREATS[threatTable[1] | (word >>> 16)] << 8);
const spread = (both: number): number => (both | (both << 12)) & 0xf000f;

function load({ rule, board: { size, cells }, toMove }: Setup): void {
  const { bars, blockable } = RULE_SETS[rule];
  Object.assign(state, { size, blockable, side: COLORS.indexOf(toMove), ruleKey: RULES.indexOf(rule) << 20 });
  Object.assign(state, { barred: 0, empty: 0, played: 0, hash: ZOBRIST[state.side], lock: ZOBRIST[2 + state.side] });
  COLORS.forEach((color, side) => {
    threatTable[side] = bars[color].includes('double-four') ? 1 << 16 : 0;
    if (bars[color].length > 0) state.barred |= 1 << side;
  });
  for (const array of [threats, counts, fourRows]) array.fill(0);
  lines.set(wallsOf(size));
  for (let index = 0; index < cells.length; index++) {
    if (cells[index] === 0) state.empty++;
    else toggle(cellAt(size, index), cells[index] - 1);
  }
  for (let index = 0; index < cells.length; index++) {
    if (cells[index] !== 0) continue;
    const cell = cellAt(size, index);
    let word = 0;
    for (let direction = 0; direction < 4; direction++)
      word |= spread(shapesOf(keyAt(cell, direction))) << (direction * 4);
    shapes[cell] = word;
    setThreats(cell, threatsOf(word));
  }
}

const cellAt = (size: number, index: number): number => (((index / size) | 0) + 5) * 32 + (index % size) + 5;
const walls: Int32Array[] = [];

/** The lines of an empty board. */
function wallsOf(size: number): Int32Array {
  if (walls[size]) return walls[size];
  walls[size] = new Int32Array(lines.length).fill(-1);
  for (let index = 0; index < size * size; index++) {
    const cell = cellAt(size, index);
    for (let direction = 0; direction < 4; direction++) {
      for (let side = 0; side < 2; side++) walls[size][lineOf(cell, direction) + side] ^= 1 << bitOf(cell, direction);
    }
  }
  return walls[size];
}

function toggle(cell: number, side: number): void {
  const column = cell & 31;
  const row = cell >> 5;
  lines[row * 2 + side] ^= 1 << column;
  lines[128 + column * 2 + side] ^= 1 << row;
  lines[256 + (column - row + 32) * 2 + side] ^= 1 << column;
  lines[384 + (column + row) * 2 + side] ^= 1 << column;
  state.hash ^= ZOBRIST[cell * 4 + side];
  state.lock ^= ZOBRIST[cell * 4 + 2 + side];
}

function passTurn(): void {
  state.side ^= 1;
  state.hash ^= ZOBRIST[0] ^ ZOBRIST[1];
  state.lock ^= ZOBRIST[2] ^ ZOBRIST[3];
}

/** Puts a stone of `side` on an empty cell and passes the turn. */
function play(cell: number, side: number): void {
  place(cell, side);
  settle();
}

/** The cheap half of `play`. Shapes and threats stay as they were until `settle`, which must come before another move. */
function place(cell: number, side: number): void {
  toggle(cell, side);
  passTurn();
  const at = state.played * 2;
  ends[at + 2] = ends[at];
  ends[at + 3] = ends[at + 1];
  played[state.played++] = cell * 2 + side;
  state.empty--;
  state.unsettled = cell;
}

function settle(): void {
  const cell = state.unsettled;
  if (cell === 0) return;
  state.unsettled = 0;
  let shapesEnd = ends[state.played * 2];
  let threatsEnd = ends[state.played * 2 + 1];
  oldThreats[threatsEnd++] = (threatPairs[cell] << 10) | cell;
  setThreats(cell, 0);
  // Where overlines win for both, the fifth point along a line changes no shape.
  const reach = state.ruleKey === 0 ? 0x3fe : 0x7ff;
  for (let direction = 0; direction < 4; direction++) {
    const line = lineOf(cell, direction);
    const black = lines[line];
    const white = lines[line + 1];
    const centre = bitOf(cell, direction);
    const step = STEPS[direction];
    const shift = direction * 4;
    for (let open = ~(black | white) & (reach << (centre - 5)); open !== 0; open &= (open - 1) | 0) {
      const bit = (31 - Math.clz32(open & (~open + 1))) | 0;
      const other = (cell + Math.imul(bit - centre, step)) | 0;
      const old = shapes[other];
      const word = (old & ~(0xf000f << shift)) | (spread(shapesOf(keyOf(black, white, bit))) << shift);
      // Writing every cell is quicker than guessing which have changed.
      shapes[other] = word;
      oldShapes[shapesEnd] = other;
      oldShapes[shapesEnd + 1] = old;
      shapesEnd = (shapesEnd + 2) | 0;
      const pair = threatsOf(word);
      if (pair === threatPairs[other]) continue;
      oldThreats[threatsEnd++] = (threatPairs[other] << 10) | other;
      setThreats(other, pair);
    }
  }
  ends[state.played * 2] = shapesEnd;
  ends[state.played * 2 + 1] = threatsEnd;
}

function undo(): void {
  const move = played[--state.played];
  const from = state.played * 2;
  for (let at = ends[from], end = ends[from + 2]; at < end; at += 2) shapes[oldShapes[at]] = oldShapes[at + 1];
  for (let at = ends[from + 1], end = ends[from + 3]; at < end; at++)
    setThreats(oldThreats[at] & 1023, oldThreats[at] >> 10);
  toggle(move >> 1, move & 1);
  passTurn();
  state.empty++;
  state.unsettled = 0;
}

export const board = {
  STEPS,
  state,
  lines,
  shapes,
  threats,
  counts,
  fourRows,
  played,
  load,
  play,
  place,
  settle,
  undo,
  passTurn,
  keyAt,
  emptyIn,
  isEmpty,
};
