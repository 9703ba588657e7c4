import { CELL, cellAlong, DIRECTIONS, pointsOfRun, runThrough } from './board.js';
import { RULE_SETS } from './rule-sets.js';
import { type Board, type Color, otherColor, type Point, type Rule } from './types.js';

/** Five or more in a row, and what the rule makes of it. */
export interface LongLine {
  readonly verdict: 'win' | 'too-long' | 'blocked';
  readonly points: readonly Point[];
}

/** The lines of five or more that a `color` stone at `point` makes, whether or not it is down yet. */
export function longLines(rule: Rule, board: Board, point: Point, color: Color): LongLine[] {
  const { overlineWins, blockable } = RULE_SETS[rule];
  const lines: LongLine[] = [];
  for (const direction of DIRECTIONS) {
    const run = runThrough(board, point, direction, CELL[color]);
    if (run.length < 5) continue;
    const points = pointsOfRun(point, direction, run);
    const opposed = (steps: number): boolean => cellAlong(board, point, direction, steps) === CELL[otherColor(color)];
    if (run.length > 5 && !overlineWins.includes(color)) lines.push({ verdict: 'too-long', points });
    else if (blockable && opposed(run.first - 1) && opposed(run.last + 1)) lines.push({ verdict: 'blocked', points });
    else lines.push({ verdict: 'win', points });
  }
  return lines;
}

export function winningLine(rule: Rule, board: Board, point: Point, color: Color): readonly Point[] | null {
  return longLines(rule, board, point, color).find(({ verdict }) => verdict === 'win')?.points ?? null;
}
