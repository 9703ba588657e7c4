import { allPoints, CELL, cellAlong, DIRECTIONS, EMPTY, pointsOfRun, runThrough } from './board.js';
import { RULE_SETS } from './rule-sets.js';
import { foursAlong, makesFive, type Trial, threesAlong, trialOf, trying } from './threats.js';
import type { Bar, BarKind, Board, Color, Point, Position, Rule } from './types.js';

/** Why `color` may not play the empty `point`, or null where it may. */
export function barAt(rule: Rule, board: Board, point: Point, color: Color): Bar | null {
  if (RULE_SETS[rule].bars[color].length === 0 || !hasEnoughNeighbours(board, point, color)) return null;
  return judge(trialOf(rule, board, color), point);
}

/** Every point barred to the side to move. */
export function barredPoints({ rule, board, toMove, result }: Position): Bar[] {
  if (result || RULE_SETS[rule].bars[toMove].length === 0) return [];
  return allPoints(board.size).flatMap(
    (point, index) => (board.cells[index] === EMPTY && barAt(rule, board, point, toMove)) || [],
  );
}

function judge(trial: Trial, point: Point): Bar | null {
  if (makesFive(trial, point)) return null;
  return trying(trial, point, () => {
    for (const kind of RULE_SETS[trial.rule].bars[trial.color]) {
      const { find, least } = BARS[kind];
      const lines = DIRECTIONS.flatMap((direction) => find(trial, point, direction));
      if (lines.length >= least) return { point, kind, lines: lines.map(({ stones }) => stones) };
    }
    return null;
  });
}

/** Every barred shape has two more stones within reach on two lines, or four on one. Most points fail this cheap test. */
function hasEnoughNeighbours(board: Board, point: Point, color: Color): boolean {
  const cell = CELL[color];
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

type Find = (trial: Trial, point: Point, direction: Point) => { readonly stones: readonly Point[] }[];

const overlines: Find = ({ board, color }, point, direction) => {
  const run = runThrough(board, point, direction, CELL[color]);
  return run.length > 5 ? [{ stones: pointsOfRun(point, direction, run) }] : [];
};

const threes: Find = (trial, point, direction) =>
  threesAlong(trial, point, direction, (gap) => barAt(trial.rule, trial.board, gap, trial.color) !== null);

const BARS: Readonly<Record<BarKind, { find: Find; least: number }>> = {
  overline: { find: overlines, least: 1 },
  'double-four': { find: foursAlong, least: 2 },
  'double-three': { find: threes, least: 2 },
};
