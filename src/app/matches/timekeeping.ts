import {
  clockRunsFrom,
  deadlineOf,
  HOUR,
  hasRunningClock,
  isAgainstComputer,
  isSlow,
  type Match,
  MINUTE,
  SECOND,
} from '../../match/index.js';
import { isRefusal } from '../../rules/index.js';
import { scheduleJobs } from '../../store/jobs.js';
import { loadMatch, lockMatch, runningMatchesDueBy, type StoredMatch, updateMatch } from '../../store/matches.js';
import type { Sql } from '../../store/tables.js';
import type { App, Asker } from '../app.js';
import { type CommitRefusal, commit, removeMatches, saveChange } from './commit.js';
import { clockDueAt, jobFor } from './jobs.js';
import { maySee } from './lookup.js';
import { judge } from './outages.js';
import { pauseClock, resumeClock } from './pauses.js';

/** Trouble that is found only as a flag falls has no known start, so this much of the turn is given back. */
const GIVEN_BACK_MS = { fast: MINUTE, slow: HOUR };
const LEAST_GAP_MS = 100;

/** The match with its clock brought up to now: a flag that is due falls, and an outage is given back. */
export async function readClock(app: App, asker: Asker, stored: StoredMatch): Promise<StoredMatch | CommitRefusal> {
  return maySee(stored, asker) ? commit(app, stored, { type: 'tick' }, asker.origin) : { refused: 'no-such-game' };
}

/** How long the present turn has gone without being shown. */
const unseenMs = ({ match, unseenSince }: StoredMatch, now: number): number =>
  unseenSince === null ? 0 : Math.max(0, now - Math.max(unseenSince, match.clock.since));

/** When the actor's flag falls, between people. For a clock that stands, when it would if that ran from now. */
export function flagTimeOf(stored: StoredMatch, now: number): number | null {
  const { match, unseenSince } = stored;
  const deadline = isAgainstComputer(match.terms) ? null : deadlineOf(match);
  const standsSince = Math.min(unseenSince ?? now, match.clock.pausedAt ?? now);
  return deadline === null ? null : deadline + Math.max(0, now - Math.max(standsSince, clockRunsFrom(match)));
}

/** Whether a game on the shard is being played at a pace at which seconds count. */
export async function hasFastClock(app: App, shard: number): Promise<boolean> {
  const games = await runningMatchesDueBy(
    app.database.sql,
    { id: shard, count: app.shardCount },
    app.clock.now() + HOUR,
  );
  return games.some(({ match }) => hasRunningClock(match) && !isSlow(match.terms.time) && !match.clock.pausedAt);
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

async function canBePlayed(app: App, stored: StoredMatch): Promise<boolean> {
  const answers = await Promise.all(app.parts.map((part) => part.canBePlayed?.(stored) ?? true));
  return answers.every(Boolean);
}

/** Lets a flag fall, or a paused clock run again, only where the game can be played. */
async function runOrPause(app: App, stored: StoredMatch): Promise<void> {
  const { id, match } = stored;
  if (!hasRunningClock(match)) return void (await commit(app, stored, { type: 'tick' }));
  const isPaused = match.clock.pausedAt !== undefined;
  const ticked = await judge(app, app.database.sql, stored, { type: 'tick' });
  if (isRefusal(ticked)) return;
  if (!isPaused && ticked.phase === 'running') {
    // Stored as it was judged, since a moment later the flag might fall with nothing asked.
    if (ticked !== match) await app.database.write((sql) => saveChange(app, sql, stored, ticked));
  } else if (!(await canBePlayed(app, stored))) {
    const givenBackMs = GIVEN_BACK_MS[isSlow(match.terms.time) ? 'slow' : 'fast'];
    if (!isPaused) await pauseClock(app, id, (deadlineOf(match) ?? 0) - givenBackMs);
  } else if (isPaused) await resumeClock(app, id);
  else await commit(app, stored, { type: 'tick' });
}

/** The longer that a clock has been paused, the less often it is looked at. */
function nextLookAt(match: Match, now: number): number | null {
  const { pausedAt } = match.clock;
  const dueAt = clockDueAt(match);
  if (dueAt === null) return null;
  // A turn that stands with a moment left would otherwise be looked at without a break.
  if (pausedAt === undefined) return Math.max(dueAt, now + LEAST_GAP_MS);
  return now + Math.round(Math.min(HOUR, Math.max(SECOND, (now - pausedAt) / 4)));
}

export async function tickMatch(app: App, id: string): Promise<void> {
  const { database } = app;
  const stored = await loadMatch(database.sql, id);
  if (!stored) return;
  if (stored.match.phase === 'closed' && (clockDueAt(stored.match) ?? 0) <= app.clock.now()) {
    return database.write((sql) => removeMatches(app, sql, [id]));
  }
  await runOrPause(app, stored);
  // Where nothing was due after all, no commit has scheduled the next look.
  await database.writeUnflushed(async (sql) => {
    const current = await lockMatch(sql, id);
    const nextAt = current && nextLookAt(current.match, app.clock.now());
    if (current && nextAt !== null) await scheduleJobs(sql, [jobFor(current, 'clock', nextAt)]);
  });
}
