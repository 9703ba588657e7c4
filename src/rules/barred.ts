import { allPoints, along, CELL, cellAlong, DIRECTIONS, EMPTY, indexOf, pointsOfRun, runThrough } from './board.js';
import { RULE_SETS } from './rule-sets.js';
import {
  type Bar,
  type BarKind,
  type Board,
  type Color,
  type Point,
  type Position,
  type Rule,
  samePoint,
} from './types.js';

/** A board that is ours to try stones on, and whose stones are being judged. */
interface Trial {
  readonly board: Board;
  readonly cell: number;
  readonly kinds: readonly BarKind[];
}

/** Why `color` may not play the empty `point`, or null where it may. */
export function barAt(rule: Rule, board: Board, point: Point, color: Color): Bar | null {
  const trial = trialFor(rule, board, color);
  return trial && judge(trial, point);
}

/** Every point barred to the side to move. */
export function barredPoints({ rule, board, toMove, result }: Position): Bar[] {
  const trial = result ? null : trialFor(rule, board, toMove);
  if (!trial) return [];
  return allPoints(board.size).flatMap((point, index) => (board.cells[index] === EMPTY && judge(trial, point)) || []);
}

function trialFor(rule: Rule, { size, cells }: Board, color: Color): Trial | null {
  const kinds = RULE_SETS[rule].bars[color];
  return kinds.length === 0 ? null : { board: { size, cells: cells.slice() }, cell: CELL[color], kinds };
}

function judge(trial: Trial, point: Point): Bar | null {
  if (!hasEnoughNeighbours(trial, point) || makesFive(trial, point)) return null;
  return trying(trial, point, () => {
    for (const kind of trial.kinds) {
      const { find, least } = SHAPES[kind];
      const lines = DIRECTIONS.flatMap((direction) => find(trial, point, direction));
      if (lines.length >= least) return { point, kind, lines };
    }
    return null;
  });
}

/** Every barred shape has two more stones within reach on two lines, or four on one. Most points fail this cheap test. */
function hasEnoughNeighbours({ board, cell }: Trial, point: Point): boolean {
  let pairs = 0;
  for (const direction of DIRECTIONS) {
    pairs += (reachable(board, point, direction, cell, 1) + reachable(board, point, direction, cell, -1)) >> 1;
  }
  return pairs >= 2;
}

/** The `cell` stones within four steps one way, short of an opposing stone. */
function reachable(board: Board, point: Point, direction: Point, cell: number, way: 1 | -1): number {
  let stones = 0;
  for (let steps = 1; steps <= 4; steps++) {
    const found = cellAlong(board, point, direction, way * steps);
    if (found === cell) stones++;
    else if (found !== EMPTY) break;
  }
  return stones;
}

function trying<T>({ board, cell }: Trial, point: Point, look: () => T): T {
  board.cells[indexOf(board.size, point)] = cell;
  const seen = look();
  board.cells[indexOf(board.size, point)] = EMPTY;
  return seen;
}

function makesFive({ board, cell }: Trial, point: Point): boolean {
  return DIRECTIONS.some((direction) => runThrough(board, point, direction, cell).length === 5);
}

/** The empty points at the ends of the run through `point` that would lengthen it to exactly `length`. */
function completions({ board, cell }: Trial, point: Point, direction: Point, length: number): Point[] {
  const { first, last } = runThrough(board, point, direction, cell);
  return [first - 1, last + 1]
    .filter((steps) => cellAlong(board, point, direction, steps) === EMPTY)
    .map((steps) => along(point, direction, steps))
    .filter((end) => runThrough(board, end, direction, cell).length === length);
}

function stonesJoinedBy({ board, cell }: Trial, gap: Point, direction: Point): Point[] {
  return pointsOfRun(gap, direction, runThrough(board, gap, direction, cell)).filter((stone) => !samePoint(stone, gap));
}

function overlines({ board, cell }: Trial, point: Point, direction: Point): Point[][] {
  const run = runThrough(board, point, direction, cell);
  return run.length > 5 ? [pointsOfRun(point, direction, run)] : [];
}

function fours(trial: Trial, point: Point, direction: Point): Point[][] {
  const found = completions(trial, point, direction, 5).map((gap) => stonesJoinedBy(trial, gap, direction));
  // Both completions of a straight four belong to the same four stones.
  return runThrough(trial.board, point, direction, trial.cell).length === 4 ? found.slice(0, 1) : found;
}

function threes(trial: Trial, point: Point, direction: Point): Point[][] {
  const gap = completions(trial, point, direction, 4).find(
    (end) =>
      trying(trial, end, () => completions(trial, end, direction, 5).length === 2) &&
      !makesFive(trial, end) &&
      !judge(trial, end),
  );
  return gap ? [stonesJoinedBy(trial, gap, direction)] : [];
}

const SHAPES: Readonly<Record<BarKind, { find: typeof fours; least: number }>> = {
  overline: { find: overlines, least: 1 },
  'double-four': { find: fours, least: 2 },
  'double-three': { find: threes, least: 2 },
};
