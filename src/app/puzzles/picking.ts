import { randomInt } from 'node:crypto';
import { type Attempt, dailyAttempt, newAttempt } from '../../puzzles/attempt.js';
import { allPuzzles, indicesOf, type PuzzleFilter } from '../../puzzles/collection.js';
import { dailyIndex, dailyIndices } from '../../puzzles/daily.js';
import { difficultyOf } from '../../puzzles/puzzle.js';
import { loadStreak, meetPuzzle, progressOf } from '../../store/puzzles.js';
import type { App, Asker } from '../app.js';
import { puzzleRuleIn } from './daily.js';
import { puzzleRatingOf, ratingOfPuzzle } from './rating.js';
import { today } from './streak.js';

/** The lengths of a newcomer's first puzzles. */
const FIRST_LENGTHS = [1, 2, 2];

/** Undefined once they have had an outcome at so many puzzles, or have solved a day's. */
async function newcomersLength({ database: { sql } }: App, { userId }: Asker): Promise<number | undefined> {
  if ((await loadStreak(sql, userId)).best_streak > 0) return undefined;
  return FIRST_LENGTHS[(await progressOf(sql, userId)).filter(({ is_rated }) => is_rated).length];
}

function leastBy(indices: readonly number[], cost: (index: number) => number): number[] {
  const least = Math.min(...indices.map(cost));
  return indices.filter((index) => cost(index) === least);
}

/** Of those that the person has not met, one nearest to their rating. Once they have met all, the longest ago. */
async function pickPuzzle(app: App, asker: Asker, filter: PuzzleFilter, leaving?: number): Promise<Attempt> {
  const { userId } = asker;
  // Today's are left out, so that practice does not give them away.
  const barred = [...dailyIndices(today(app)), leaving];
  const candidates = indicesOf(filter).filter((index) => !barred.includes(index));
  const length = await newcomersLength(app, asker);
  return app.database.writeUnflushed(async (sql) => {
    const metAt = new Map((await progressOf(sql, userId)).map(({ puzzle, met_at }) => [puzzle, met_at]));
    const rating = length ? ratingOfPuzzle({ length }) : (await puzzleRatingOf(sql, userId)).rating;
    const freshest = leastBy(candidates, (index) => metAt.get(index) ?? 0);
    const nearest = leastBy(freshest, (index) => Math.abs(ratingOfPuzzle(allPuzzles()[index]) - rating));
    const index = nearest[randomInt(nearest.length)];
    await meetPuzzle(sql, userId, index, app.clock.now());
    return { ...newAttempt(index), ...(!filter.difficulty && { isByRating: true }) };
  });
}

export async function todaysPuzzle(app: App, { place }: Asker): Promise<Attempt> {
  const day = today(app);
  return dailyAttempt(day, dailyIndex(day, await puzzleRuleIn(app, place.guildId)));
}

/** The day's, unless they ask for something else or are new to puzzles. */
export async function firstPuzzle(app: App, asker: Asker, { kind, rule, difficulty }: PuzzleFilter): Promise<Attempt> {
  if (!(kind || rule || difficulty || (await newcomersLength(app, asker)))) return todaysPuzzle(app, asker);
  rule ??= await puzzleRuleIn(app, asker.place.guildId);
  return pickPuzzle(app, asker, { kind: kind ?? 'attack', rule, difficulty });
}

/** Another of the same kind and rule. It keeps the difficulty only where the person chose that. */
export function nextPuzzle(app: App, asker: Asker, { index, day, isByRating, puzzle }: Attempt): Promise<Attempt> {
  const difficulty = day === null && !isByRating ? difficultyOf(puzzle) : undefined;
  return pickPuzzle(app, asker, { kind: puzzle.kind, rule: puzzle.rule, difficulty }, index);
}
