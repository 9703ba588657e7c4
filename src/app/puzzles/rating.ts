import { NEW_RATING, type Rating, ratePeriod, ratingAt } from '../../competition/ratings.js';
import type { Puzzle } from '../../puzzles/puzzle.js';
import { loadPuzzleRating, savePuzzleRating } from '../../store/puzzles.js';
import type { Sql } from '../../store/tables.js';

/** A scale of our own making, not fitted to anyone's results: a win in 3 moves is 900, and one in 9 is 2100. */
const SCALE = { base: 300, perMove: 200, deviation: 150 } as const;
/** That of a win in 4 moves. */
const FIRST_RATING: Rating = { ...NEW_RATING, rating: 1100 };

export const ratingOfPuzzle = ({ length }: Puzzle): number => SCALE.base + SCALE.perMove * length;

export const puzzleRatingOf = async (sql: Sql, userId: string): Promise<Rating> =>
  (await loadPuzzleRating(sql, userId)) ?? FIRST_RATING;

export async function rateOutcome(sql: Sql, userId: string, puzzle: Puzzle, score: 0 | 1, now: number): Promise<void> {
  const own = ratingAt(await puzzleRatingOf(sql, userId), now);
  const opponent = { ...NEW_RATING, rating: ratingOfPuzzle(puzzle), deviation: SCALE.deviation };
  await savePuzzleRating(sql, userId, ratePeriod(own, [[opponent, score]]));
}
