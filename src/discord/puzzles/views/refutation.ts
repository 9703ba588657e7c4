import { describeGoodMove, describeLeft, describeMade } from '../../../i18n/describe-shapes.js';
import type { Catalogue } from '../../../i18n/index.js';
import { type Attempt, extended, gameOfAttempt } from '../../../puzzles/attempt.js';
import { decides, type Move, type Point, type Position, shapesOfMove } from '../../../rules/index.js';

/** The shape that shows why a move is wrong, in words and as stones to mark. `line` is what follows the move. */
export function shapeAgainst(
  words: Catalogue,
  attempt: Attempt,
  move: Move,
  line: readonly Move[],
): { text: string; stones: Point[] } {
  const before = (ply: number): Position => gameOfAttempt(extended(attempt, move, ...line.slice(0, ply))).position;
  const { left } = shapesOfMove(gameOfAttempt(attempt).position, move);
  if (left) return { text: describeLeft(words, move, left), stones: left.lines.flat() };
  for (let ply = 0; ply < line.length; ply += 2) {
    const { made } = shapesOfMove(before(ply), line[ply]);
    if (made && decides(made)) return { text: describeMade(words, line[ply], made), stones: made.lines.flat() };
  }
  const { made, stopped } = shapesOfMove(before(0), line[0]);
  return { text: describeGoodMove(words, before(0), line[0]), stones: (stopped ?? made)?.lines.flat() ?? [] };
}
