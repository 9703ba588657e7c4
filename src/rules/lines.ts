import { CELL, cellAlong, DIRECTIONS, pointsOfRun, runThrough } from './board.js';
import { RULE_SETS } from './rule-sets.js';
import { type Board, type Color, otherColor, type Point, type Rule } from './types.js';

/** Five or more in a row, and what the rule makes of it. */
export interface LongLine {
  readonly verdict: 'win' | 'too-long' | 'blocked';
  readonly points: readonly Point[];
}

/** What a `color` stone at `point` makes of one line, whether or not it is down yet. Null is short of five. */
export function verdictAlong(
  rule: Rule,
  board: Board,
  point: Point,
  direction: Point,
  color: Color,
): LongLine['verdict'] | null {
  const run = runThrough(board, point, direction, CELL[color]);
  if (run.length < 5) return null;
  const { overlineWins, blockable } = RULE_SETS[rule];
  if (run.length > 5 && !overlineWins.includes(color)) return 'too-long';
  const opposed = (steps: number): boolean => cellAlong(board, point, direction, steps) === CELL[otherColor(color)];
  return blockable && opposed(run.first - 1) && opposed(run.last + 1) ? 'blocked' : 'win';
}

/** The lines of five or more that a `color` stone at `point` makes, whether or not it is down yet. */
export function longLines(rule: Rule, board: Board, point: Point, color: Color): LongLine[] {
  const lines: LongLine[] = [];
  for (const direction of DIRECTIONS) {
    const verdict = verdictAlong(rule, board, point, direction, color);
    if (!verdict) continue;
    lines.push({ verdict, points: pointsOfRun(point, direction, runThrough(board, point, direction, CELL[color])) });
  }
  return lines;
}

export function winningLine(rule: Rule, board: Board, point: Point, color: Color): readonly Point[] | null {
  return longLines(rule, board, point, color).find(({ verdict }) => verdict === 'win')?.points ?? null;
}
