import { NEW_RATING, type Rating, ratePeriod, ratingAt } from '../../competition/ratings.js';
import { allPuzzles } from '../../puzzles/collection.js';
import type { Puzzle } from '../../puzzles/puzzle.js';
import { loadPuzzleRating, saveProgress, savePuzzleRating } from '../../store/puzzles.js';
import type { PuzzleProgressTable } from '../../store/study-tables.js';
import type { Sql } from '../../store/tables.js';
import type { App } from '../app.js';

/** A scale of our own making, not fitted to anyone's results: a win in 3 moves is 900, and one in 9 is 2100. */
const SCALE = { base: 300, perMove: 200, deviation: 150 } as const;
/** That of a win in 4 moves. */
const FIRST_RATING: Rating = { ...NEW_RATING, rating: 1100 };

export const ratingOfPuzzle = ({ length }: Pick<Puzzle, 'length'>): number => SCALE.base + SCALE.perMove * length;

export const puzzleRatingOf = async (sql: Sql, userId: string): Promise<Rating> =>
  (await loadPuzzleRating(sql, userId)) ?? FIRST_RATING;

/** Only a person's first outcome at a puzzle is rated. */
export async function rateFirstOutcome(app: App, sql: Sql, progress: PuzzleProgressTable, score: 0 | 1): Promise<void> {
  if (progress.is_rated) return;
  const own = ratingAt(await puzzleRatingOf(sql, progress.user_id), app.clock.now());
  const rating = ratingOfPuzzle(allPuzzles()[progress.puzzle]);
  const opponent = { ...NEW_RATING, rating, deviation: SCALE.deviation };
  await savePuzzleRating(sql, progress.user_id, ratePeriod(own, [[opponent, score]]));
  await saveProgress(sql, { ...progress, is_rated: 1 });
}
