// None of these writes waits for the disk. Losing one to a power cut costs a second board at worst.
import type { App } from '../../app/app.js';
import { insertDiscard } from '../../store/chat/discards.js';
import {
  lockPosting,
  type Posted,
  type Posting,
  type PostingKey,
  type Send,
  savePosting,
} from '../../store/chat/postings.js';
import { scheduleJobBy, scheduleJobs } from '../../store/jobs.js';
import { shardKeyOf } from '../../store/shards.js';
import type { Sql } from '../../store/tables.js';
import type { Display, Shown, Subject, SubjectKind } from './display.js';
import { afterSend, type SendResult, withSend } from './ledger.js';
import type { Requests } from './requests.js';
import type { Sender } from './sender.js';
import type { Tidier } from './tidy.js';

/** A deletion that is begun at once has usually ended by then. */
const HEAD_START_MS = 1000;

/** What the poster's parts work with. */
export interface Tools {
  readonly app: App;
  readonly requests: Requests;
  readonly sender: Sender;
  readonly tidier: Tidier;
}

export interface DisplayedRow extends Pick<Subject, 'kind' | 'id'> {
  readonly display: Display;
}

export const keyOf = ({ kind, id }: Pick<Subject, 'kind' | 'id'>): PostingKey => ({ kind: kind.name, subject: id });

export function shownOf<Notes>(kind: SubjectKind<Notes>, { slots, notes, sends }: Posting): Shown<Notes> {
  const shown = Object.entries(slots).flatMap(([name, slot]) => {
    if (!slot) return [];
    const { message, summary, reached, reachedAt, pinged, refused } = slot;
    return [[name, { messageId: message?.id ?? null, summary, reached, reachedAt, pinged, refused }] as const];
  });
  return { slots: Object.fromEntries(shown), notes: { ...kind.notes, ...notes }, isSending: sends.length > 0 };
}

export async function discard(sql: Sql, messages: readonly Posted[], shardKey: number, dueAt: number): Promise<void> {
  for (const message of messages) {
    await insertDiscard(sql, message, shardKey);
    await scheduleJobBy(sql, { kind: 'tidy', subject: message.channelId, shardKey, dueAt });
  }
}

/** Changes a posting in a transaction of its own. */
export function revise(
  app: App,
  row: Pick<Subject, 'kind' | 'id'>,
  change: (sql: Sql, posting: Posting) => Promise<Posting>,
): Promise<void> {
  const key = keyOf(row);
  return app.database.writeUnflushed(async (sql) =>
    savePosting(sql, key, await change(sql, await lockPosting(sql, key))),
  );
}

export function amendSend(app: App, row: DisplayedRow, { key }: Send, changes: Partial<Send>): Promise<void> {
  return revise(app, row, async (_, posting) => ({
    ...posting,
    sends: posting.sends.map((send) => (send.key === key ? { ...send, ...changes } : send)),
  }));
}

/** Stores a send before it goes. With `revision`, it declines, returning false, if anything has changed since then. */
export function recordSending(app: App, subject: Subject, send: Send, revision?: number): Promise<boolean> {
  const key = keyOf(subject);
  return app.database.writeUnflushed(async (sql) => {
    const posting = await lockPosting(sql, key);
    if (revision !== undefined && posting.revision !== revision) return false;
    const shardKey = shardKeyOf(subject.guildId);
    await savePosting(sql, key, withSend({ ...posting, shardKey }, send));
    // Mending already has its job.
    if (send.kind === 'answer') await scheduleJobs(sql, [{ ...key, shardKey, dueAt: send.settledAt }]);
    return true;
  });
}

/** Stores how a send ended, and begins to delete any message that it has replaced. */
export async function recordResult(
  { app, tidier }: Tools,
  row: DisplayedRow,
  send: Send,
  result: SendResult,
): Promise<void> {
  const key = keyOf(row);
  const isSettled = typeof result === 'object' ? result.as !== 'buttons' : result === 'refused';
  const replaced = await app.database.writeUnflushed(async (sql) => {
    if (isSettled && send.shows) await row.display.sent?.(sql, row.id, send.shows, result === 'refused');
    const now = app.clock.now();
    const { posting, discards } = afterSend(await lockPosting(sql, key), send, result, now);
    await savePosting(sql, key, posting);
    await discard(sql, discards, posting.shardKey, now + HEAD_START_MS);
    return discards;
  });
  tidier.begin(replaced);
}
