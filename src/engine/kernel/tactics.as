// Move lists. Each writer appends cells to `moves` from `start` and returns the new end. None checks for bars.
import { counts, fourRows, play, STEPS, threatOf, threats, undo } from './board';
import { Shape, Threat, TWO_THREES } from './constants';
import { countShapes, emptyIn, holds, isEmpty, keyAt, keyBit, ownShapes, shapesAt, shapesOf, stonesIn } from './lines';
import { Ints, MOVE_STACK } from './memory';
import { state } from './state';

// One stack of move lists, shared by the searches.
export const moves = changetype<Ints>(MOVE_STACK);

@inline export function threatAt(cell: i32, side: i32): i32 {
  return threats[cell * 2 + side] & 15;
}

@inline export function countOf(side: i32, threat: i32): i32 {
  return counts[side * 16 + threat];
}

@inline export function hasFours(side: i32): bool {
  return fourRows[side * 32] != 0;
}

@inline export function hasBars(side: i32): bool {
  return ((state.barred >> side) & 1) != 0;
}

// In how many lines a stone on `cell` makes the shape `least` or better.
@inline export function linesMade(cell: i32, side: i32, least: i32): i32 {
  return countShapes(ownShapes(shapesAt(cell), side), least);
}

@inline function shapeIn(key: i32, side: i32): i32 {
  return (shapesOf(key) >> (side * 4)) & 15;
}

@inline export function isBarred(cell: i32, side: i32): bool {
  if (!hasBars(side)) return false;
  const entry = <i32>threats[cell * 2 + side];
  return entry == Threat.BARRED || (entry >= TWO_THREES && hasTwoRealThrees(cell, side));
}

function hasTwoRealThrees(cell: i32, side: i32): bool {
  const own = ownShapes(shapesAt(cell), side);
  let threes = 0;
  play(cell, side);
  for (let direction = 0; direction < 4 && threes < 2; direction++) {
    const shape = (own >> (direction * 8)) & 15;
    if (shape != Shape.THREE && shape != Shape.WIDE_THREE) continue;
    if (growsStraight(cell, side, direction, -1) || growsStraight(cell, side, direction, 1)) threes++;
  }
  undo();
  return threes >= 2;
}

// The first cell beyond `cell` that does not hold a stone of `side`.
function runEnd(cell: i32, side: i32, step: i32): i32 {
  do cell += step;
  while (holds(cell, side));
  return cell;
}

// Whether the point that ends the run through `cell` makes a straight four of it, legally and without a five.
function growsStraight(cell: i32, side: i32, direction: i32, way: i32): bool {
  const step = way * STEPS[direction];
  const end = runEnd(cell, side, step);
  if (!isEmpty(end) || runEnd(end, side, step) - runEnd(cell, side, -step) != 5 * step) return false;
  const shape = (ownShapes(shapesAt(end), side) >> (direction * 8)) & 15;
  return shape == Shape.OPEN_FOUR && threatAt(end, side) != Threat.FIVE && !isBarred(end, side);
}

// The first legal cell where `side` makes exactly `threat` (a four or better), or 0.
export function findThreat(side: i32, threat: i32): i32 {
  if (countOf(side, threat) == 0) return 0;
  for (let rows = fourRows[side * 32]; rows != 0; rows &= rows - 1) {
    for (let bits = fourRows[side * 32 + ctz(rows)]; bits != 0; bits &= bits - 1) {
      const cell = ctz(rows) * 32 + ctz(bits);
      if (threatAt(cell, side) == threat && !isBarred(cell, side)) return cell;
    }
  }
  return 0;
}

@inline function writeRow(row: i32, columns: i32, end: i32): i32 {
  for (; columns != 0; columns &= columns - 1) moves[end++] = row * 32 + ctz(columns);
  return end;
}

export function writeFours(side: i32, end: i32): i32 {
  for (let rows = fourRows[side * 32]; rows != 0; rows &= rows - 1) end = writeRow(ctz(rows), fourRows[side * 32 + ctz(rows)], end);
  return end;
}

export function writeEmpty(end: i32): i32 {
  for (let row = 5; row < state.size + 5; row++) end = writeRow(row, emptyIn(row), end);
  return end;
}

// The empty cells within two points of a stone, or three along a line.
export function writeNear(end: i32): i32 {
  for (let row = 5; row < state.size + 5; row++) {
    const level = stonesIn(row);
    const close = level | stonesIn(row - 1) | stonesIn(row + 1) | stonesIn(row - 2) | stonesIn(row + 2);
    const far = stonesIn(row - 3) | stonesIn(row + 3);
    const square = close | (close << 1) | (close >> 1) | (close << 2) | (close >> 2);
    end = writeRow(row, (square | far | ((far | level) << 3) | ((far | level) >> 3)) & emptyIn(row), end);
  }
  return end;
}

// Whether an opposing stone, `steps` from `target` along a line, leaves `side` with less than `threat` there.
@inline function spoilsAlong(key: i32, own: i32, direction: i32, steps: i32, side: i32, threat: i32): bool {
  const shape = shapeIn(key | keyBit(side ^ 1, steps), side);
  return (threatOf((own & ~(15 << (direction * 8))) | (shape << (direction * 8)), side) & 15) < threat;
}

function spoils(cell: i32, target: i32, side: i32, threat: i32): bool {
  if (cell == target) return true;
  const across = (cell & 31) - (target & 31);
  const up = (cell >> 5) - (target >> 5);
  const direction = up == 0 ? 0 : across == 0 ? 1 : across == up ? 2 : across == -up ? 3 : -1;
  const steps = direction == 1 ? up : across;
  if (direction < 0 || abs(steps) > 5) return false;
  return spoilsAlong(keyAt(target, direction), ownShapes(shapesAt(target), side), direction, steps, side, threat);
}

function writeSpoilers(target: i32, side: i32, threat: i32, end: i32): i32 {
  const own = ownShapes(shapesAt(target), side);
  moves[end++] = target;
  for (let direction = 0; direction < 4; direction++) {
    if (((own >> (direction * 8)) & 15) < Shape.FOUR) continue;
    const key = keyAt(target, direction);
    for (let open = ~(key | (key >> 10)) & 0x3ff; open != 0; open &= open - 1) {
      const steps = ctz(open) - 5 + i32(ctz(open) > 4);
      moves[end] = target + steps * STEPS[direction];
      end += i32(spoilsAlong(key, own, direction, steps, side, threat));
    }
  }
  return end;
}

// The cells that take every `threat` away from `side`. Gives -1 where there is no such threat that is legal whatever
// is played elsewhere, so that no move can be ruled out.
function writeStops(side: i32, threat: i32, start: i32): i32 {
  let end = -1;
  for (let rows = fourRows[side * 32]; rows != 0; rows &= rows - 1) {
    for (let bits = fourRows[side * 32 + ctz(rows)]; bits != 0; bits &= bits - 1) {
      const target = ctz(rows) * 32 + ctz(bits);
      const entry = <i32>threats[target * 2 + side];
      if ((entry & 15) != threat || (entry >= TWO_THREES && hasBars(side))) continue;
      if (end < 0) end = writeSpoilers(target, side, threat, start);
      else for (let at = end - 1; at >= start; at--) if (!spoils(moves[at], target, side, threat)) moves[at] = moves[--end];
    }
  }
  return end;
}

// The cells that stop `side`'s five. Where a five can be spoiled from its ends, there may be several.
export function writeBlocks(side: i32, start: i32): i32 {
  if (state.blockable) return writeStops(side, Threat.FIVE, start);
  if (countOf(side, Threat.FIVE) > 1) return start;
  moves[start] = findThreat(side, Threat.FIVE);
  return start + 1;
}

// Every move that does not lose at once to `side`'s unstoppable four: the stops, then the defender's own fours.
export function writeDefences(side: i32, start: i32): i32 {
  let end = writeStops(side, Threat.UNSTOPPABLE, start);
  if (end < 0) return -1;
  for (let at = end - 1; at >= start; at--) if (threatAt(moves[at], side ^ 1) >= Threat.FOUR) moves[at] = moves[--end];
  return writeFours(side ^ 1, end);
}

// Swaps the greatest entry from `at` to `end` into `at`, and gives it. Sorted entries are `rank * 1024 + cell`.
export function takeBest(at: i32, end: i32): i32 {
  let best = at;
  let entry = moves[at];
  for (let other = at + 1; other < end; other++) {
    best = select(other, best, moves[other] > entry);
    entry = max(entry, moves[other]);
  }
  moves[best] = moves[at];
  moves[at] = entry;
  return entry;
}

const SHAPE_WORTH = changetype<Ints>(memory.data<i32>([0, 0, 0, 0, 1, 2, 6, 8, 8, 18, 22, 16, 200, 1000]));

// A quick measure of what `side` makes at `cell`.
export function promise(cell: i32, side: i32): i32 {
  const own = ownShapes(shapesAt(cell), side);
  return SHAPE_WORTH[own & 15] + SHAPE_WORTH[(own >> 8) & 15] + SHAPE_WORTH[(own >> 16) & 15] + SHAPE_WORTH[own >> 24];
}
