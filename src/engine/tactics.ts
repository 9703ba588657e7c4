/* Move lists. Each writer appends cells to `moves` from `start` and returns the new end. None checks for bars. */
import { board } from './board.js';
import * as shapesModule from './shapes.js';

const { STEPS, state, lines, shapes, threats, counts, fourRows, play, undo, keyAt, emptyIn, isEmpty } = board;
const { keyBit, runEnd, shapesOf, Shape, Threat, THREATS, TWO_THREES } = shapesModule;
const { FOUR, UNSTOPPABLE, FIVE, BARRED } = Threat;

/** One stack of move lists, shared by the searches. */
const moves = new Int32Array(1 << 17);

const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);
const threatAt = (cell: number, side: number): number => threats[cell * 2 + side] & 15;
const shapeAt = (cell: number, side: number, direction: number): number =>
  (shapes[cell] >> (side * 16 + direction * 4)) & 15;
const shapeIn = (key: number, side: number): number => (shapesOf(key) >> (side * 4)) & 15;

/** Whether any line holds a closed three or better: the shapes from 8 up. */
const makesThree = (cell: number, side: number): boolean => ((shapes[cell] >> (side * 16)) & 0x8888) !== 0;

function makesOpenThree(cell: number, side: number): boolean {
  // The shapes from 9 up: those with the top bit set, whose other three bits carry when 7 is added.
  const word = shapes[cell] >> (side * 16);
  return (word & ((word & 0x7777) + 0x7777) & 0x8888) !== 0;
}

function isBarred(cell: number, side: number): boolean {
  if (((state.barred >> side) & 1) === 0) return false;
  const entry = threats[cell * 2 + side];
  return entry === BARRED || (entry >= TWO_THREES && hasTwoRealThrees(cell, side));
}

function hasTwoRealThrees(cell: number, side: number): boolean {
  const word = shapes[cell] >> (side * 16);
  let threes = 0;
  play(cell, side);
  for (let direction = 0; direction < 4 && threes < 2; direction++) {
    const shape = (word >> (direction * 4)) & 15;
    if (shape !== Shape.THREE && shape !== Shape.WIDE_THREE) continue;
    if (growsStraight(cell, side, direction, -1) || growsStraight(cell, side, direction, 1)) threes++;
  }
  undo();
  return threes >= 2;
}

/** Whether the point that ends the run through `cell` makes a straight four of it, legally and without a five. */
function growsStraight(cell: number, side: number, direction: number, way: number): boolean {
  const key = keyAt(cell, direction);
  const steps = runEnd(key, side, way);
  const end = cell + steps * STEPS[direction];
  if (!isEmpty(end)) return false;
  const grown = key | keyBit(side, steps);
  if (shapeIn(grown, side) !== Shape.OPEN_FOUR || runEnd(grown, side, 1) - runEnd(grown, side, -1) !== 5) return false;
  return threatAt(end, side) !== FIVE && !isBarred(end, side);
}

/** The first legal cell where `side` makes exactly `threat` (a four or better), or 0. */
function findThreat(side: number, threat: number): number {
  if (counts[side * 16 + threat] === 0) return 0;
  for (let row = 5; row < state.size + 5; row++) {
    for (let bits = fourRows[side * 32 + row]; bits !== 0; bits &= bits - 1) {
      const cell = row * 32 + lowestBit(bits);
      if (threatAt(cell, side) === threat && !isBarred(cell, side)) return cell;
    }
  }
  return 0;
}

function hasFours(side: number): boolean {
  const at = side * 16 + FOUR;
  return (counts[at] | counts[at + 1] | counts[at + 2] | counts[at + 3]) !== 0;
}

function writeRow(row: number, columns: number, start: number): number {
  let end = start;
  for (let bits = columns; bits !== 0; bits &= bits - 1) moves[end++] = row * 32 + lowestBit(bits);
  return end;
}

function writeFours(side: number, start: number): number {
  let end = start;
  for (let row = 5; row < state.size + 5; row++) end = writeRow(row, fourRows[side * 32 + row], end);
  return end;
}

function writeEmpty(start: number): number {
  let end = start;
  for (let row = 5; row < state.size + 5; row++) end = writeRow(row, emptyIn(row), end);
  return end;
}

const stonesIn = (row: number): number => lines[row * 2] ^ lines[row * 2 + 1];

/** The empty cells within two points of a stone, or three along a line. */
function writeNear(start: number): number {
  let end = start;
  for (let row = 5; row < state.size + 5; row++) {
    const level = stonesIn(row);
    const close = level | stonesIn(row - 1) | stonesIn(row + 1) | stonesIn(row - 2) | stonesIn(row + 2);
    const far = stonesIn(row - 3) | stonesIn(row + 3);
    const square = close | (close << 1) | (close >> 1) | (close << 2) | (close >> 2);
    end = writeRow(row, (square | far | ((far | level) << 3) | ((far | level) >> 3)) & emptyIn(row), end);
  }
  return end;
}

/** Whether an opposing stone on `cell` leaves `side` with less than `threat` at `target`. */
function spoils(cell: number, target: number, side: number, threat: number): boolean {
  if (cell === target) return true;
  const across = (cell & 31) - (target & 31);
  const up = (cell >> 5) - (target >> 5);
  const direction = up === 0 ? 0 : across === 0 ? 1 : across === up ? 2 : across === -up ? 3 : -1;
  const steps = direction === 1 ? up : across;
  if (direction < 0 || steps > 5 || steps < -5) return false;
  const shape = shapeIn(keyAt(target, direction) | keyBit(side ^ 1, steps), side);
  const word = ((shapes[target] >> (side * 16)) & 0xffff & ~(15 << (direction * 4))) | (shape << (direction * 4));
  return (THREATS[word] & 15) < threat;
}

function writeSpoilers(target: number, side: number, threat: number, start: number): number {
  let end = start;
  moves[end++] = target;
  for (let direction = 0; direction < 4; direction++) {
    if (shapeAt(target, side, direction) < Shape.FOUR) continue;
    for (let steps = -5; steps <= 5; steps++) {
      const cell = target + steps * STEPS[direction];
      if (steps !== 0 && isEmpty(cell) && spoils(cell, target, side, threat)) moves[end++] = cell;
    }
  }
  return end;
}

/** The cells that stop `side`'s five. Where a five can be spoiled from its ends, there may be several. */
function writeBlocks(side: number, start: number): number {
  if (state.blockable) return writeStops(side, FIVE, start);
  if (counts[side * 16 + FIVE] > 1) return start;
  moves[start] = findThreat(side, FIVE);
  return start + 1;
}

/**
 * The cells that take every `threat` away from `side`. Gives -1 where there is no such threat that is legal whatever
 * is played elsewhere, so that no move can be ruled out.
 */
function writeStops(side: number, threat: number, start: number): number {
  let end = -1;
  for (let row = 5; row < state.size + 5; row++) {
    for (let bits = fourRows[side * 32 + row]; bits !== 0; bits &= bits - 1) {
      const target = row * 32 + lowestBit(bits);
      const entry = threats[target * 2 + side];
      if ((entry & 15) !== threat || (entry >= TWO_THREES && ((state.barred >> side) & 1) === 1)) continue;
      if (end < 0) end = writeSpoilers(target, side, threat, start);
      else
        for (let at = end - 1; at >= start; at--)
          if (!spoils(moves[at], target, side, threat)) moves[at] = moves[--end];
    }
  }
  return end;
}

/** Every move that does not lose at once to `side`'s unstoppable four: the stops, then the defender's own fours. */
function writeDefences(side: number, start: number): number {
  let end = writeStops(side, UNSTOPPABLE, start);
  if (end < 0) return -1;
  for (let at = end - 1; at >= start; at--) if (threatAt(moves[at], side ^ 1) >= FOUR) moves[at] = moves[--end];
  return writeFours(side ^ 1, end);
}

/** Swaps the greatest entry from `at` to `end` into `at`, and gives it. Sorted entries are `rank * 1024 + cell`. */
function takeBest(at: number, end: number): number {
  let best = at;
  let entry = moves[at];
  for (let other = at + 1; other < end; other++) {
    if (moves[other] <= entry) continue;
    best = other;
    entry = moves[other];
  }
  moves[best] = moves[at];
  moves[at] = entry;
  return entry;
}

const SHAPE_WORTH = Int32Array.of(0, 0, 0, 0, 1, 2, 6, 8, 8, 18, 22, 16, 200, 1000);

/** A quick measure of what `side` makes at `cell`. */
function promise(cell: number, side: number): number {
  const word = shapes[cell] >> (side * 16);
  return (
    SHAPE_WORTH[word & 15] +
    SHAPE_WORTH[(word >> 4) & 15] +
    SHAPE_WORTH[(word >> 8) & 15] +
    SHAPE_WORTH[(word >> 12) & 15]
  );
}

export const tactics = {
  moves,
  threatAt,
  makesThree,
  makesOpenThree,
  isBarred,
  findThreat,
  hasFours,
  writeFours,
  writeEmpty,
  writeNear,
  writeBlocks,
  writeDefences,
  takeBest,
  promise,
};
