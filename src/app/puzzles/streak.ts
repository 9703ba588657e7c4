// Yesterday's puzzle still counts, since it may have been opened just before midnight. So two days are open at once,
// and the order in which they are solved or revealed must not matter.
import { DAY } from '../../match/index.js';
import { loadStreak, saveStreak } from '../../store/puzzles.js';
import type { PuzzleStreaksTable as StreakRow } from '../../store/study-tables.js';
import type { Sql } from '../../store/tables.js';
import type { App } from '../app.js';

export interface Streak {
  /** Days in a row, up to today or yesterday. */
  readonly days: number;
  readonly best: number;
  readonly today: 'open' | 'solved' | 'revealed';
}

export const today = ({ clock }: App): number => Math.floor(clock.now() / DAY);

export async function streakOf(app: App, userId: string): Promise<Streak> {
  const { solved_day, streak, best_streak, revealed_day } = await loadStreak(app.database.sql, userId);
  const day = today(app);
  return {
    days: solved_day >= day - 1 ? streak : 0,
    best: best_streak,
    today: solved_day === day ? 'solved' : revealed_day === day ? 'revealed' : 'open',
  };
}

function withDaySolved(row: StreakRow, day: number): StreakRow {
  const { solved_day, streak, streak_before_gap } = row;
  const isInStreak = day <= solved_day && day > solved_day - streak;
  if (isInStreak) return row;
  if (day < solved_day) return { ...row, streak: streak_before_gap + 1 + streak, streak_before_gap: 0 };
  if (day === solved_day + 1) return { ...row, solved_day: day, streak: streak + 1, streak_before_gap: 0 };
  return { ...row, solved_day: day, streak: 1, streak_before_gap: day === solved_day + 2 ? streak : 0 };
}

/** Whether it counts. */
export async function recordDaySolved(app: App, sql: Sql, userId: string, day: number): Promise<boolean> {
  const before = await loadStreak(sql, userId);
  if (day < today(app) - 1 || day === before.revealed_day || day === before.revealed_before) return false;
  const after = withDaySolved(before, day);
  await saveStreak(sql, { ...after, best_streak: Math.max(after.best_streak, after.streak) });
  return true;
}

export async function recordDayRevealed(sql: Sql, userId: string, day: number): Promise<void> {
  const row = await loadStreak(sql, userId);
  const days = new Set([day, row.revealed_day, row.revealed_before]);
  const [revealed_day, revealed_before = 0] = [...days].sort((a, b) => b - a);
  await saveStreak(sql, { ...row, revealed_day, revealed_before });
}
