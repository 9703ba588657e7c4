import { alarmOf, isOpen } from '../../competition/index.js';
import { cancelJobs, scheduleJobs } from '../../store/jobs.js';
import { shardKeyOf } from '../../store/shards.js';
import type { Sql } from '../../store/tables.js';
import { lockTournament, saveTournament } from '../../store/tournaments.js';
import { type App, type Asker, BY_THE_APP } from '../app.js';
import type { StoredTournament } from './tournament.js';

/** The app, inside a write that has locked a tournament. */
export interface Transaction {
  readonly app: App;
  readonly sql: Sql;
}

export function scheduleFor(sql: Sql, { id, place }: StoredTournament, kind: string, dueAt: number): Promise<void> {
  return scheduleJobs(sql, [{ kind, subject: id, shardKey: shardKeyOf(place.guildId), dueAt }]);
}

/** Sets its alarm, and tells the front ends. `by` is to be answered with the tournament itself. */
export async function followUp(
  { app, sql }: Transaction,
  before: StoredTournament | null,
  after: StoredTournament,
  by: Asker | null = null,
): Promise<void> {
  const alarm = alarmOf(after);
  if (alarm === null) await cancelJobs(sql, after.id, ['round']);
  else await scheduleFor(sql, after, 'round', alarm);
  for (const part of app.parts)
    await part.tournamentChanged?.(app, sql, { before, after, origin: by?.origin ?? BY_THE_APP });
}

/** Writes changes to a locked tournament. */
export async function changeTournament(
  tx: Transaction,
  before: StoredTournament,
  changes: Partial<StoredTournament>,
): Promise<StoredTournament> {
  const after = { ...before, ...changes };
  await saveTournament(tx.sql, after);
  await followUp(tx, before, after);
  return after;
}

/** Runs `work` in a transaction that holds the tournament. */
export async function withTournament<T>(
  app: App,
  id: string,
  work: (tx: Transaction, tournament: StoredTournament) => Promise<T>,
): Promise<T | { readonly refused: 'no-such-tournament' }> {
  const result = await app.database.write(async (sql) => {
    const tournament = await lockTournament(sql, id);
    return tournament ? work({ app, sql }, tournament) : ({ refused: 'no-such-tournament' } as const);
  });
  app.jobs.wake();
  return result;
}

export interface OpenRefusal {
  readonly refused: 'no-such-tournament' | 'tournament-over';
}

/** As `withTournament`, for what someone asks of an open tournament of their own server. */
export function withOpenTournament<T>(
  app: App,
  { place }: Asker,
  id: string,
  work: (tx: Transaction, tournament: StoredTournament) => Promise<T>,
): Promise<T | OpenRefusal> {
  return withTournament(app, id, async (tx, tournament): Promise<T | OpenRefusal> => {
    if (tournament.place.guildId !== place.guildId) return { refused: 'no-such-tournament' };
    return isOpen(tournament) ? work(tx, tournament) : { refused: 'tournament-over' };
  });
}
