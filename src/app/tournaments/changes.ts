import { scheduleJobs } from '../../store/jobs.js';
import { shardKeyOf } from '../../store/shards.js';
import type { Sql } from '../../store/tables.js';
import { lockTournament, type News, type StoredTournament, saveTournament } from '../../store/tournaments.js';
import type { App } from '../app.js';

type TournamentJobKind = 'round' | 'news' | 'sign-up' | 'stop-games';

export function scheduleFor(
  sql: Sql,
  { id, place }: StoredTournament,
  kind: TournamentJobKind,
  dueAt = Date.now(),
): Promise<void> {
  return scheduleJobs(sql, [{ kind, subject: id, shardKey: shardKeyOf(place.guildId), dueAt }]);
}

/** Writes changes to a locked tournament, with the jobs that follow from them. */
export async function changeTournament(
  app: App,
  sql: Sql,
  before: StoredTournament,
  changes: Partial<StoredTournament>,
  news: readonly News[] = [],
): Promise<StoredTournament> {
  const after = { ...before, news: [...before.news, ...news], ...changes };
  await saveTournament(sql, after);
  if (news.length > 0) await scheduleFor(sql, after, 'news');
  if (after.phase !== before.phase) await scheduleFor(sql, after, 'sign-up');
  if (changes.nextRoundAt) await scheduleFor(sql, after, 'round', changes.nextRoundAt);
  for (const part of app.parts) await part.tournamentChanged?.(app, sql, { before, after, by: null });
  return after;
}

/** Runs `work` in a transaction that holds the tournament. */
export async function withTournament<T>(
  app: App,
  id: string,
  work: (sql: Sql, tournament: StoredTournament) => Promise<T>,
): Promise<T | { readonly refused: 'no-such-tournament' }> {
  const result = await app.database.write(async (sql) => {
    const tournament = await lockTournament(sql, id);
    return tournament ? work(sql, tournament) : ({ refused: 'no-such-tournament' } as const);
  });
  app.jobs.wake();
  return result;
}
