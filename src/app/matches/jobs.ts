import { actingPlayer, COMPUTER, DAY, type Match, nextTickAt } from '../../match/index.js';
import { cancelJobs, type NewJob, scheduleJobs } from '../../store/jobs.js';
import type { StoredMatch } from '../../store/matches.js';
import { shardKeyOf } from '../../store/shards.js';
import type { Sql } from '../../store/tables.js';

export type MatchJobKind = 'clock' | 'show' | 'offer' | 'remind' | 'computer' | 'thread';

/** An interaction is answered within 3 s or never, so after this a job posts in its place. */
export const ANSWER_GRACE_MS = 4000;
/** A closed challenge is kept this long, for its buttons and the limit on repeats. */
const CLOSED_LIFE_MS = DAY;

export function jobFor({ id, place }: StoredMatch, kind: MatchJobKind, dueAt: number): NewJob {
  return { kind, subject: id, shardKey: shardKeyOf(place.guildId), dueAt };
}

export function clockDueAt(match: Match): number | null {
  return match.phase === 'closed' ? (match.endedAt ?? 0) + CLOSED_LIFE_MS : nextTickAt(match);
}

/** Schedules what must follow a change, in the change's own transaction. `postAt` is when to post it if nobody has. */
export async function scheduleAfterChange(
  sql: Sql,
  before: Match | null,
  stored: StoredMatch,
  postAt: number,
): Promise<void> {
  const { match } = stored;
  const isNewTurn = match.turn !== before?.turn;
  const clockAt = clockDueAt(match);
  const jobs: NewJob[] = [];
  if (clockAt !== null) jobs.push(jobFor(stored, 'clock', clockAt));
  if (isNewTurn) jobs.push(jobFor(stored, 'show', postAt));
  if (match.offer && !before?.offer) jobs.push(jobFor(stored, 'offer', postAt));
  if (!isNewTurn && match.clock.reminders > before.clock.reminders) jobs.push(jobFor(stored, 'remind', postAt));
  // Showing the board brings this forward, so that the person's stone appears before the reply.
  if (isNewTurn && actingPlayer(match) === COMPUTER)
    jobs.push(jobFor(stored, 'computer', Date.now() + ANSWER_GRACE_MS));
  await scheduleJobs(sql, jobs);
  if (clockAt === null) await cancelJobs(sql, stored.id, ['clock', 'thread']);
}
