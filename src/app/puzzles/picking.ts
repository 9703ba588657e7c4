import { randomInt } from 'node:crypto';
import { type Attempt, dailyAttempt, newAttempt } from '../../puzzles/attempt.js';
import { allPuzzles, dailyIndex, indicesOf, type PuzzleKind } from '../../puzzles/collection.js';
import { difficultyOf } from '../../puzzles/puzzle.js';
import { meetPuzzle, progressOf } from '../../store/puzzles.js';
import type { App, Asker } from '../app.js';
import { puzzleRatingOf, ratingOfPuzzle } from './rating.js';
import { today } from './streak.js';

function leastBy(indices: readonly number[], cost: (index: number) => number): number[] {
  const least = Math.min(...indices.map(cost));
  return indices.filter((index) => cost(index) === least);
}

/** Of those that the person has not met, one nearest to their rating. Once they have met all, the longest ago. */
function pickPuzzle(app: App, { userId }: Asker, kind: PuzzleKind, leaving?: number): Promise<Attempt> {
  // Today's is left out, so that practice does not give it away.
  const candidates = indicesOf(kind).filter((index) => index !== dailyIndex(today(app)) && index !== leaving);
  return app.database.write(
    async (sql) => {
      const metAt = new Map((await progressOf(sql, userId)).map(({ puzzle, met_at }) => [puzzle, met_at]));
      const { rating } = await puzzleRatingOf(sql, userId);
      const freshest = leastBy(candidates, (index) => metAt.get(index) ?? 0);
      const nearest = leastBy(freshest, (index) => Math.abs(ratingOfPuzzle(allPuzzles()[index]) - rating));
      const index = nearest[randomInt(nearest.length)];
      await meetPuzzle(sql, userId, index, app.clock.now());
      return { ...newAttempt(index), ...(!kind.difficulty && { isByRating: true }) };
    },
    { durable: false, urgent: true },
  );
}

/** The day's, unless a kind is asked for. */
export async function firstPuzzle(app: App, asker: Asker, kind: PuzzleKind): Promise<Attempt> {
  return kind.difficulty || kind.rule ? pickPuzzle(app, asker, kind) : dailyAttempt(today(app));
}

/** Another under the same rule. It keeps the difficulty only where the person chose that. */
export function nextPuzzle(app: App, asker: Asker, { index, day, isByRating, puzzle }: Attempt): Promise<Attempt> {
  const difficulty = day === null && !isByRating ? difficultyOf(puzzle) : undefined;
  return pickPuzzle(app, asker, { rule: puzzle.rule, difficulty }, index);
}
