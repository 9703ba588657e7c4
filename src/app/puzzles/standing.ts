// A person's puzzle rating and their streak.
import { NEW_RATING, type Rating, ratePeriod, ratingAt } from '../../competition/ratings.js';
import { DAY } from '../../match/index.js';
import type { Puzzle } from '../../puzzles/puzzle.js';
import { loadPuzzleRating, loadStreak, savePuzzleRating, saveStreak } from '../../store/puzzles.js';
import type { PuzzleStreaksTable } from '../../store/study-tables.js';
import type { Sql } from '../../store/tables.js';
import type { App, Viewer } from '../app.js';

/** A scale of our own making, not fitted to anyone's results: a win in 3 moves is 900, and one in 9 is 2100. */
const SCALE = { base: 300, perMove: 200, deviation: 150 } as const;
/** That of a win in 4 moves. */
const FIRST_RATING: Rating = { ...NEW_RATING, rating: 1100 };

export const today = (): number => Math.floor(Date.now() / DAY);

export const ratingOfPuzzle = ({ length }: Puzzle): number => SCALE.base + SCALE.perMove * length;

export const puzzleRatingOf = async (sql: Sql, userId: string): Promise<Rating> =>
  (await loadPuzzleRating(sql, userId)) ?? FIRST_RATING;

export async function rateOutcome(sql: Sql, userId: string, puzzle: Puzzle, score: 0 | 1): Promise<void> {
  const own = ratingAt(await puzzleRatingOf(sql, userId), Date.now());
  const opponent = { ...NEW_RATING, rating: ratingOfPuzzle(puzzle), deviation: SCALE.deviation };
  await savePuzzleRating(sql, userId, ratePeriod(own, [[opponent, score]]));
}

export interface Streak {
  /** Days in a row, up to today or yesterday. */
  readonly days: number;
  readonly best: number;
  readonly today: 'open' | 'solved' | 'revealed';
}

export interface Standing {
  readonly rating: number;
  readonly streak: Streak;
}

function streakIn({ solved_day, streak, best_streak, revealed_day }: PuzzleStreaksTable): Streak {
  const day = today();
  return {
    days: solved_day >= day - 1 ? streak : 0,
    best: best_streak,
    today: solved_day === day ? 'solved' : revealed_day === day ? 'revealed' : 'open',
  };
}

export async function standingOf({ database: { sql } }: App, { userId }: Viewer): Promise<Standing> {
  const { rating } = await puzzleRatingOf(sql, userId);
  return { rating: Math.round(rating), streak: streakIn(await loadStreak(sql, userId)) };
}

/** Whether it counts. Yesterday's puzzle still does, since it may have been opened just before midnight. */
export async function recordDaySolved(sql: Sql, userId: string, day: number): Promise<boolean> {
  const row = await loadStreak(sql, userId);
  if (day < today() - 1 || day <= row.revealed_day) return false;
  if (day > row.solved_day) {
    const streak = row.solved_day === day - 1 ? row.streak + 1 : 1;
    await saveStreak(sql, { ...row, solved_day: day, streak, best_streak: Math.max(row.best_streak, streak) });
  }
  return true;
}

export async function recordDayRevealed(sql: Sql, userId: string, day: number): Promise<void> {
  const row = await loadStreak(sql, userId);
  if (day > row.revealed_day) await saveStreak(sql, { ...row, revealed_day: day });
}
