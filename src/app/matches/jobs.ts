import { actingPlayer, COMPUTER, DAY, type Match, nextTickAt, SECOND } from '../../match/index.js';
import { cancelJobs, type NewJob, scheduleJobs } from '../../store/jobs.js';
import type { StoredMatch } from '../../store/matches.js';
import { shardKeyOf } from '../../store/shards.js';
import type { Sql } from '../../store/tables.js';

/** A closed challenge is kept this long, for its buttons and the limit on repeats. */
const CLOSED_LIFE_MS = DAY;

export function jobFor({ id, place }: StoredMatch, kind: string, dueAt: number): NewJob {
  return { kind, subject: id, shardKey: shardKeyOf(place.guildId), dueAt };
}

export function clockDueAt(match: Match): number | null {
  if (match.phase === 'closed') return (match.endedAt ?? 0) + CLOSED_LIFE_MS;
  const isPaused = match.phase === 'running' && match.clock.pausedAt !== undefined;
  return isPaused ? match.clock.since + SECOND : nextTickAt(match);
}

/** Schedules what must follow a change, in the change's own transaction. */
export async function scheduleAfterChange(sql: Sql, before: Match | null, stored: StoredMatch): Promise<void> {
  const { match } = stored;
  const clockAt = clockDueAt(match);
  if (clockAt === null) await cancelJobs(sql, stored.id, ['clock']);
  else await scheduleJobs(sql, [jobFor(stored, 'clock', clockAt)]);
  if (match.turn !== before?.turn && actingPlayer(match) === COMPUTER)
    await scheduleJobs(sql, [jobFor(stored, 'computer', match.clock.since)]);
}
