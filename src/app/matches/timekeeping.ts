import { deadlineOf } from '../../match/index.js';
import { isRefusal } from '../../rules/index.js';
import { scheduleJobs } from '../../store/jobs.js';
import { loadMatch, lockMatch, type StoredMatch, updateMatch } from '../../store/matches.js';
import { shardKeyOf } from '../../store/shards.js';
import type { Sql } from '../../store/tables.js';
import type { App, Asker } from '../app.js';
import { type CommitRefusal, commit, removeMatches } from './commit.js';
import { clockDueAt, jobFor } from './jobs.js';
import { maySee } from './lookup.js';

/** How soon a flag that is in doubt is looked at again. */
const DOUBT_MS = 100;

/** The match with its clock brought up to now: a flag that is due falls, and an outage is given back. */
export async function readClock(app: App, asker: Asker, stored: StoredMatch): Promise<StoredMatch | CommitRefusal> {
  return maySee(stored, asker) ? commit(app, stored, { type: 'tick' }, asker.origin) : { refused: 'no-such-game' };
}

/** How long the present turn has gone without being shown. */
const unseenMs = ({ match, unseenSince }: StoredMatch, now: number): number =>
  unseenSince === null ? 0 : Math.max(0, now - Math.max(unseenSince, match.clock.since));

/** When the actor's flag falls. For a turn that has not been shown, when it would if that were now. */
export function flagTimeOf(stored: StoredMatch, now: number): number | null {
  const deadline = deadlineOf(stored.match);
  return deadline === null ? null : deadline + unseenMs(stored, now);
}

/**
 * Starts a turn's clock. A front end calls it once it has shown that turn, or knows that it cannot.
 * It locks the match, so it comes before the front end's own writes.
 */
export async function turnShown(app: App, sql: Sql, id: string, turn: number): Promise<void> {
  const stored = await lockMatch(sql, id);
  if (stored?.match.turn !== turn || stored.unseenSince === null) return;
  const { clock } = stored.match;
  const since = clock.since + unseenMs(stored, app.clock.now());
  // The clock's job now comes a little early, and puts itself off.
  await updateMatch(sql, stored, { ...stored.match, clock: { ...clock, since } }, null);
  await app.database.publish(sql, { kind: 'match', id, version: stored.version + 1 });
}

export async function tickMatch(app: App, id: string): Promise<void> {
  const { database } = app;
  const stored = await loadMatch(database.sql, id);
  if (!stored) return;
  if (stored.match.phase === 'closed' && (clockDueAt(stored.match) ?? 0) <= app.clock.now()) {
    return database.write((sql) => removeMatches(app, sql, [id]));
  }
  const ticked = await commit(app, stored, { type: 'tick' });
  if (isRefusal(ticked)) return;
  const dueAt = clockDueAt(ticked.match);
  if (dueAt === null) return;
  if (dueAt <= app.clock.now()) app.heartbeat.doubt(shardKeyOf(stored.place.guildId) % app.shardCount);
  // Where nothing was due after all, no commit has scheduled the next look.
  await database.write(
    async (sql) => {
      const current = await lockMatch(sql, id);
      const nextAt = current && clockDueAt(current.match);
      if (current && nextAt !== null)
        await scheduleJobs(sql, [jobFor(current, 'clock', Math.max(nextAt, app.clock.now() + DOUBT_MS))]);
    },
    { durable: false },
  );
}
