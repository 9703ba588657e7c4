import type { Rating } from '../competition/index.js';
import { insertIfNew, upsert } from './insert.js';

import { type Place, placeColumns, placeIn } from './places.js';
import type { PuzzleProgressTable, PuzzleSolversTable, PuzzleStreaksTable } from './study-tables.js';
import type { Sql } from './tables.js';

export async function loadStreak(db: Sql, userId: string): Promise<PuzzleStreaksTable> {
  const row = await db.selectFrom('puzzle_streaks').selectAll().where('user_id', '=', userId).executeTakeFirst();
  return (
    row ?? {
      user_id: userId,
      solved_day: 0,
      streak: 0,
      best_streak: 0,
      revealed_day: 0,
      streak_before_gap: 0,
      revealed_before: 0,
    }
  );
}

export function saveStreak(db: Sql, row: PuzzleStreaksTable): Promise<void> {
  return upsert(db, 'puzzle_streaks', ['user_id'], row);
}

export async function loadPuzzleRating(db: Sql, userId: string): Promise<Rating | null> {
  const row = await db.selectFrom('puzzle_ratings').select('rating').where('user_id', '=', userId).executeTakeFirst();
  return row ? (JSON.parse(row.rating) as Rating) : null;
}

export function savePuzzleRating(db: Sql, userId: string, rating: Rating): Promise<void> {
  return upsert(db, 'puzzle_ratings', ['user_id'], { user_id: userId, rating: JSON.stringify(rating) });
}

export function progressOf(db: Sql, userId: string): Promise<PuzzleProgressTable[]> {
  return db.selectFrom('puzzle_progress').selectAll().where('user_id', '=', userId).execute();
}

/** Notes that the person has met the puzzle now, and holds that row until the transaction ends. */
export function meetPuzzle(db: Sql, userId: string, puzzle: number, met_at: number): Promise<PuzzleProgressTable> {
  return db
    .insertInto('puzzle_progress')
    .values({ user_id: userId, puzzle, day: null, lines: '', is_rated: 0, met_at })
    .onConflict((conflict) => conflict.columns(['user_id', 'puzzle']).doUpdateSet({ met_at }))
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function saveProgress(db: Sql, { user_id, puzzle, ...columns }: PuzzleProgressTable): Promise<void> {
  const update = db.updateTable('puzzle_progress').set(columns);
  await update.where('user_id', '=', user_id).where('puzzle', '=', puzzle).execute();
}

export async function loadPuzzlePlace(
  db: Sql,
  guildId: string,
): Promise<{ place: Place; stoppedDay: number | null } | null> {
  const row = await db.selectFrom('puzzle_places').selectAll().where('guild_id', '=', guildId).executeTakeFirst();
  return row ? { place: placeIn(row), stoppedDay: row.stopped_day } : null;
}

export function savePuzzlePlace(db: Sql, guildId: string, place: Place): Promise<void> {
  return upsert(db, 'puzzle_places', ['guild_id'], { ...placeColumns(place), guild_id: guildId, stopped_day: null });
}

export async function stopPuzzlePlace(db: Sql, guildId: string, stopped_day: number): Promise<void> {
  const update = db.updateTable('puzzle_places').set({ stopped_day });
  await update.where('guild_id', '=', guildId).where('stopped_day', 'is', null).execute();
}

export async function deletePuzzlePlace(db: Sql, guildId: string): Promise<void> {
  await db.deleteFrom('puzzle_places').where('guild_id', '=', guildId).execute();
  await db.deleteFrom('puzzle_solvers').where('guild_id', '=', guildId).execute();
}

/** False if they were counted already. */
export function insertSolver(db: Sql, row: PuzzleSolversTable): Promise<boolean> {
  return insertIfNew(db, 'puzzle_solvers', row);
}

export async function countSolvers(db: Sql, guildId: string, day: number): Promise<number> {
  const solvers = db.selectFrom('puzzle_solvers').where('guild_id', '=', guildId).where('day', '=', day);
  return Number((await solvers.select(({ fn }) => fn.countAll().as('count')).executeTakeFirstOrThrow()).count);
}

export async function deleteSolversBefore(db: Sql, guildId: string, day: number): Promise<void> {
  await db.deleteFrom('puzzle_solvers').where('guild_id', '=', guildId).where('day', '<', day).execute();
}

/** As they are stored. */
export async function puzzleRowsOf(db: Sql, userId: string): Promise<object> {
  const streak = await db.selectFrom('puzzle_streaks').selectAll().where('user_id', '=', userId).executeTakeFirst();
  return {
    puzzles: streak ?? null,
    puzzleRating: await loadPuzzleRating(db, userId),
    puzzleProgress: await progressOf(db, userId),
    dailyPuzzlesSolved: await db.selectFrom('puzzle_solvers').selectAll().where('user_id', '=', userId).execute(),
  };
}

export async function deletePuzzleRowsOf(db: Sql, userId: string): Promise<void> {
  for (const table of ['puzzle_streaks', 'puzzle_ratings', 'puzzle_progress', 'puzzle_solvers'] as const) {
    await db.deleteFrom(table).where('user_id', '=', userId).execute();
  }
}
