import type { App } from '../../app/app.js';
import { insertDiscard } from '../../store/chat/discards.js';
import { lockPosting, type Send, savePosting } from '../../store/chat/postings.js';
import { scheduleJobBy, scheduleJobs } from '../../store/jobs.js';
import { shardKeyOf } from '../../store/shards.js';
import type { Sql } from '../../store/tables.js';
import type { Chat } from '../chat.js';
import { keyOf, type Posted, type Posting, type ShownRow, type Subject } from './display.js';
import { afterSend, type Outcome, withSend } from './ledger.js';

/** Losing these to a power cut costs a second board at worst, and somebody is waiting. */
const AT_ONCE = { durable: false, urgent: true };
/** A deletion that is begun at once has usually ended by then. */
const HEAD_START_MS = 1000;

export async function discard(sql: Sql, messages: readonly Posted[], shardKey: number, inMs = 0): Promise<void> {
  for (const message of messages) {
    await insertDiscard(sql, message);
    await scheduleJobBy(sql, { kind: 'tidy', subject: message.channelId, shardKey, dueAt: Date.now() + inMs });
  }
}

/** Changes a posting in a transaction of its own. */
export function revise(
  { database }: App,
  row: ShownRow,
  change: (sql: Sql, posting: Posting) => Promise<Posting>,
): Promise<void> {
  const key = keyOf(row);
  return database.write(async (sql) => savePosting(sql, key, await change(sql, await lockPosting(sql, key))), {
    durable: false,
  });
}

export function amendSend(app: App, row: ShownRow, { key }: Send, changes: Partial<Send>): Promise<void> {
  return revise(app, row, async (_, posting) => ({
    ...posting,
    sends: posting.sends.map((send) => (send.key === key ? { ...send, ...changes } : send)),
  }));
}

/** Stores a send before it goes. With `revision`, it declines, returning false, if anything has changed since then. */
export function recordSending({ database }: App, subject: Subject, send: Send, revision?: number): Promise<boolean> {
  const key = keyOf(subject);
  return database.write(async (sql) => {
    const posting = await lockPosting(sql, key);
    if (revision !== undefined && posting.revision !== revision) return false;
    const shardKey = shardKeyOf(subject.guildId);
    await savePosting(sql, key, withSend({ ...posting, shardKey }, send));
    // Mending already has its job.
    if (send.kind === 'answer') await scheduleJobs(sql, [{ ...key, shardKey, dueAt: send.settledAt }]);
    return true;
  }, AT_ONCE);
}

/** Stores how a send ended, and begins to delete any message that it has replaced. */
export async function recordOutcome(
  { app, tidier }: Chat,
  subject: ShownRow,
  send: Send,
  outcome: Outcome,
): Promise<void> {
  const key = keyOf(subject);
  const isShown = typeof outcome === 'object' ? outcome.as !== 'buttons' : outcome === 'refused';
  const replaced = await app.database.write(async (sql) => {
    if (isShown && send.shows) await subject.display.shown?.(app, sql, subject.id, send.shows.slot, send.shows.look);
    const { posting, discards } = afterSend(await lockPosting(sql, key), send, outcome, app.clock.now());
    await savePosting(sql, key, posting);
    await discard(sql, discards, posting.shardKey, HEAD_START_MS);
    return discards;
  }, AT_ONCE);
  tidier.begin(replaced);
}
