// The day's puzzle in a server that has a place for it.
import { DAY } from '../../match/index.js';
import { dailyIndex } from '../../puzzles/daily.js';
import { PUZZLE_RULES, type PuzzleRule } from '../../puzzles/puzzle.js';
import { loadGuildSettings } from '../../store/guilds.js';
import { cancelJobs, scheduleJobs } from '../../store/jobs.js';
import {
  countSolvers,
  deletePuzzlePlace,
  deleteSolversBefore,
  insertSolver,
  loadPuzzlePlace,
  savePuzzlePlace,
  stopPuzzlePlace,
} from '../../store/puzzles.js';
import { shardKeyOf } from '../../store/shards.js';
import type { Sql } from '../../store/tables.js';
import type { App, Asker, Place } from '../app.js';
import { today } from './streak.js';

export interface DailyPuzzle {
  readonly place: Place;
  readonly index: number;
  readonly solvers: number;
}

/** The server's rule, where there are puzzles for it. */
export async function puzzleRuleIn(app: App, guildId: string | null): Promise<PuzzleRule> {
  const { variant } = await loadGuildSettings(app.database.sql, guildId);
  return PUZZLE_RULES.find((rule) => rule === variant?.rule) ?? 'freestyle';
}

async function announce(app: App, sql: Sql, day: number, guildId: string): Promise<void> {
  for (const part of app.parts) await part.dailyPuzzleChanged?.(app, sql, day, guildId);
}

/** A server that has stopped is kept until its last post can no longer be solved, in case it starts again. */
async function beginDay(app: App, sql: Sql, guildId: string): Promise<void> {
  const setting = await loadPuzzlePlace(sql, guildId);
  if (!setting) return;
  const day = today(app);
  if (setting.stoppedDay !== null && setting.stoppedDay < day - 1) return deletePuzzlePlace(sql, guildId);
  await deleteSolversBefore(sql, guildId, day - 1);
  if (setting.stoppedDay === null) await announce(app, sql, day, guildId);
  const dueAt = (day + 1) * DAY;
  await scheduleJobs(sql, [{ kind: 'daily-puzzle', subject: guildId, shardKey: shardKeyOf(guildId), dueAt }]);
}

export const turnDay = (app: App, guildId: string): Promise<void> =>
  app.database.write((sql) => beginDay(app, sql, guildId));

/** Its last two days' posts are still being kept true, and are told that there is nothing more to show. */
export async function eraseDailyPuzzle(app: App, sql: Sql, guildId: string): Promise<void> {
  await deletePuzzlePlace(sql, guildId);
  await cancelJobs(sql, guildId, ['daily-puzzle']);
  for (const day of [today(app) - 1, today(app)]) await announce(app, sql, day, guildId);
}

/** Has the asker's server get each day's puzzle in a channel, from today's on. With none, it stops. */
export async function placeDailyPuzzle(
  app: App,
  { isManager, place }: Asker,
  channelId: string | undefined,
): Promise<{ refused: 'needs-server' | 'needs-manager' } | null> {
  const { guildId, language } = place;
  if (guildId === null) return { refused: 'needs-server' };
  if (!isManager) return { refused: 'needs-manager' };
  await app.database.write(async (sql) => {
    if (!channelId) return stopPuzzlePlace(sql, guildId, today(app));
    // What the bot may do there shows only when it tries, and may change from day to day.
    await savePuzzlePlace(sql, guildId, { guildId, channelId, language, canPost: true, canAttach: true });
    await beginDay(app, sql, guildId);
  });
  app.jobs.wake();
  return null;
}

export async function countSolver(app: App, sql: Sql, { userId, place }: Asker, day: number): Promise<void> {
  const { guildId } = place;
  if (guildId === null || !(await loadPuzzlePlace(sql, guildId))) return;
  if (await insertSolver(sql, { guild_id: guildId, day, user_id: userId })) await announce(app, sql, day, guildId);
}

/** Null once nothing about it can change. */
export async function dailyPuzzleIn(app: App, guildId: string, day: number): Promise<DailyPuzzle | null> {
  const { sql } = app.database;
  const setting = day >= today(app) - 1 ? await loadPuzzlePlace(sql, guildId) : null;
  if (setting?.stoppedDay !== null) return null;
  const index = dailyIndex(day, await puzzleRuleIn(app, guildId));
  return { place: setting.place, index, solvers: await countSolvers(sql, guildId, day) };
}
