import { actingPlayer, COMPUTER, DAY } from '../match/index.js';
import { cancelJobs, scheduleJobs } from '../store/jobs.js';
import {
  loadMatch,
  lockMatch,
  owedMatchesIn,
  type Place,
  runningMatchesIn,
  type StoredMatch,
  saveShown,
  updateDisplay,
} from '../store/matches.js';
import type { App, Shown } from './app.js';
import { commit } from './matches/commit.js';
import { jobFor, type MatchJobKind } from './matches/jobs.js';

const REPEATABLE = { durable: false };
/** Well inside the shortest idle time that our threads are given. */
const THREAD_TOUCH_MS = 2 * DAY;

/** Notes the message that shows this turn, and clears away what it replaces. `place` is the latest word on the channel. */
export async function recordShown(
  app: App,
  shown: StoredMatch,
  { messageId, edited }: Shown,
  place?: Place,
): Promise<void> {
  const { turn } = shown.match;
  const outdated = await app.database.write(async (sql): Promise<(string | null)[]> => {
    const stored = await lockMatch(sql, shown.id);
    if (!stored) return [];
    const isSameMessage = stored.messageId === messageId;
    if (stored.shownTurn > turn) return isSameMessage ? [] : [messageId];
    // The edited board had been replaced and is being deleted, so the turn is still to be shown.
    if (edited && !isSameMessage && stored.shownTurn >= turn - 1) return [];

    const reminderId = turn > stored.shownTurn ? null : stored.reminderId;
    await saveShown(sql, { ...stored, messageId, shownTurn: turn, reminderId, place: place ?? stored.place });
    if (stored.match.turn === turn) {
      await cancelJobs(sql, stored.id, ['show']);
      if (actingPlayer(stored.match) === COMPUTER) await scheduleJobs(sql, [jobFor(stored, 'computer', Date.now())]);
    }
    return [isSameMessage ? null : stored.messageId, reminderId ? null : stored.reminderId];
  }, REPEATABLE);

  for (const id of outdated) if (id) app.poster.remove(shown.place, id);
  if (shown.match.terms.level !== null) app.wakeJobs();
}

/** The challenge's message stays where it is, so the first board does not replace it. */
export function releaseMessage(app: App, id: string, messageId: string): Promise<void> {
  return app.database.write(async (sql) => {
    if ((await lockMatch(sql, id))?.messageId === messageId) await updateDisplay(sql, id, { message_id: null });
  }, REPEATABLE);
}

export function recordOfferShown(app: App, { id }: StoredMatch): Promise<void> {
  return app.database.write((sql) => cancelJobs(sql, id, ['offer']), REPEATABLE);
}

export async function runNow(app: App, kind: MatchJobKind, matches: readonly StoredMatch[]): Promise<void> {
  if (matches.length === 0) return;
  const jobs = matches.map((stored) => jobFor(stored, kind, Date.now()));
  await app.database.write((sql) => scheduleJobs(sql, jobs), REPEATABLE);
  app.wakeJobs();
}

/** An interaction brings a way to post in its channel, so whatever could not be shown there is tried again. */
export async function showOwed(app: App, channelId: string): Promise<void> {
  await runNow(app, 'show', await owedMatchesIn(app.database.sql, channelId));
}

export async function showMatch(app: App, id: string): Promise<void> {
  let stored = await loadMatch(app.database.sql, id);
  if (!stored || stored.shownTurn >= stored.match.turn) return;
  if (stored.wantsThread && stored.match.phase === 'running') stored = await moveToThread(app, stored);
  const shown = await app.poster.show(app, stored);
  if (shown) return recordShown(app, stored, shown);
  if (stored.match.phase !== 'closed') await app.database.write((sql) => updateDisplay(sql, id, { owed: 1 }));
}

/** Where no thread can be made, the game stays in its channel. */
async function moveToThread(app: App, stored: StoredMatch): Promise<StoredMatch> {
  const threadId = await app.poster.openThread(stored);
  // Reading the clock while the thread is still wanted gives the wait back.
  await commit(app, stored, { type: 'tick' }, 'job');
  return app.database.write(async (sql) => {
    const moved = threadId ? { channel_id: threadId, parent_id: stored.place.channelId, message_id: null } : {};
    await updateDisplay(sql, stored.id, { wants_thread: 0, ...moved });
    if (threadId) await scheduleJobs(sql, [jobFor(stored, 'thread', Date.now() + THREAD_TOUCH_MS)]);
    return (await loadMatch(sql, stored.id)) ?? stored;
  });
}

export async function keepThreadOpen(app: App, id: string): Promise<void> {
  const stored = await loadMatch(app.database.sql, id);
  if (stored?.match.phase !== 'running' || !stored.parentId) return;
  await app.poster.keepThreadOpen(stored.place.channelId);
  await app.database.write((sql) => scheduleJobs(sql, [jobFor(stored, 'thread', Date.now() + THREAD_TOUCH_MS)]));
}

export async function threadArchived(app: App, threadId: string): Promise<void> {
  await runNow(app, 'thread', await runningMatchesIn(app.database.sql, threadId));
}

export async function showOffer(app: App, id: string): Promise<void> {
  const stored = await loadMatch(app.database.sql, id);
  if (stored?.match.offer) await app.poster.offer(app, stored);
}
