import type { App, Origin, Place } from '../../app/app.js';
import {
  type Look,
  lockPosting,
  type Posting,
  type PostingKey,
  type Send,
  savePosting,
} from '../../store/chat/postings.js';
import { scheduleJobs } from '../../store/jobs.js';
import { shardKeyOf } from '../../store/shards.js';
import type { Sql } from '../../store/tables.js';
import type { Chat } from '../chat.js';
import type { Call } from '../interactions/call.js';
import { withSend } from './ledger.js';
import type { Message } from './message.js';
import type { Lane } from './outbox.js';

export type { Look, Posted, Posting, Slot } from '../../store/chat/postings.js';

/** What one of a subject's messages should show. */
export interface Wanted {
  readonly slot: string;
  readonly place: Place;
  readonly look: Look;
  /**
   * How a message that shows an earlier version is brought up to date. Only `post`, a new message in its place, can
   * notify anyone. `edit` posts where there is nothing to edit, and `edit-only` never does.
   */
  readonly by: 'post' | 'edit' | 'edit-only';
  readonly lane?: Lane;
  /** `draw` may ask for Components V2. */
  readonly mayBeV2?: boolean;
  /** `canAttach` is the channel's permission, which does not bind an edit through an interaction's token. */
  draw(canAttach: boolean, isByToken?: boolean): Promise<Message>;
}

export interface Plan {
  /** In the order that they are mended. */
  readonly wanted: readonly Wanted[];
  /** The slots whose messages are to be deleted. Any other slot is left as it is. */
  readonly unwanted?: readonly string[];
  /** When to look again, even if nothing has changed. */
  readonly againAt?: number;
}

/** How one kind of row is shown in chat. */
export interface Display {
  /** Names its job and its rows, so it never changes. */
  readonly kind: string;
  /** Its posts ping nobody, which tells a lost one from news that bears the same buttons. */
  readonly isSilent?: boolean;
  /** Reads the row as it is now. Null if it is gone. `callerId` has just been answered, and so needs no ping. */
  plan(chat: Chat, subject: string, posting: Posting, callerId?: string): Promise<Plan | null>;
  /** In the transaction that records it: Discord has taken this, or is known not to. */
  shown?(app: App, sql: Sql, subject: string, slot: string, look: Look): Promise<void>;
}

export interface ShownRow {
  readonly display: Display;
  readonly id: string;
}

/** A row that a display shows, with the server whose shard looks after it. */
export interface Subject extends ShownRow {
  readonly guildId: string | null;
}

/** What an interaction's public answer shows. */
export interface Shows {
  readonly subject: Subject;
  readonly slot: string;
  readonly look: Look;
  /** The message stays as it is from now on, and leaves its slot. */
  readonly isFinal?: boolean;
}

export const keyOf = ({ display, id }: ShownRow): PostingKey => ({
  kind: display.kind,
  subject: id,
});

/** By interaction, while it is being answered. */
export const ANSWERS = new Map<string, Call['answering']>();

/**
 * Has a subject's messages looked at, from inside the transaction that changed it. Where an interaction made the
 * change, its answer comes first.
 */
export async function touch(
  sql: Sql,
  subject: Subject,
  origin: Origin,
  change: (posting: Posting) => Posting = (posting) => posting,
  likely: Send['shows'] = null,
): Promise<void> {
  const key = keyOf(subject);
  const shardKey = shardKeyOf(subject.guildId);
  const posting = change({ ...(await lockPosting(sql, key)), shardKey });
  const hold = origin.via === 'chat' ? ANSWERS.get(origin.requestId)?.hold(subject, likely) : null;
  await savePosting(sql, key, hold ? withSend(posting, hold) : posting);
  await scheduleJobs(sql, [{ ...key, shardKey, dueAt: hold?.settledAt ?? Date.now() }]);
}
