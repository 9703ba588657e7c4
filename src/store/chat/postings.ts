import type { SelectQueryBuilder } from 'kysely';
import { isPostgres, prepared } from '../prepared.js';
import type { Sql, Tables } from '../tables.js';

/** What a message shows, in brief. */
export interface Summary {
  /** Rises with what is shown, as a game's turn does. */
  readonly version: number;
  readonly detail?: string;
  readonly deadline?: number | null;
}

/** A message of ours. */
export interface Posted {
  readonly id: string;
  readonly channelId: string;
  /** Its address under an interaction's token, which needs no permission. */
  readonly webhook?: { readonly route: string; readonly until: number };
  /** The bot is no member there, so the token is the only way to it. */
  readonly isOutOfReach?: boolean;
  /** It is, or may be, in Components V2, from which there is no way back. */
  readonly isV2?: boolean;
}

/** The one message that shows some part of a subject, such as a game's board or its open offer. */
export interface Slot {
  readonly message: Posted | null;
  /** Null where that is not known for sure. */
  readonly summary: Summary | null;
  /** Discord's time of the last edit that we know of. */
  readonly editedAt?: number;
  /** The highest version that has been delivered, and when. */
  readonly reached: number;
  readonly reachedAt: number;
  /** The highest version that notified someone. */
  readonly pinged: number;
  readonly refused?: Refused;
  readonly needsRepost?: boolean;
}

/** What Discord would not take. */
export interface Refused {
  readonly summary: Summary;
  readonly channelId: string;
  /** When that last was, and how many times in a row. */
  readonly at?: number;
  readonly count?: number;
}

/** What a request puts in a slot. */
export interface Content {
  readonly slot: string;
  readonly summary: Summary;
  /** The message stays as it is from then on, and leaves its slot. */
  readonly isFinal?: boolean;
}

/** A request that is about to be sent, or whose outcome is not known. */
export interface Send {
  /** An interaction's id, or else the nonce of a post. */
  readonly key: string;
  readonly kind: 'answer' | 'post' | 'edit';
  /** A post that its nonce cannot find: it went as a follow-up, or the channel no longer takes it. */
  readonly isUnrepeatable?: boolean;
  /** Null while an interaction only holds the subject. */
  readonly shows: Content | null;
  readonly channelId: string;
  /** The message that it may change. */
  readonly target: string | null;
  /** Where an answer can be looked up. */
  readonly webhook?: Posted['webhook'];
  readonly mayMakeV2?: boolean;
  /** From when it can no longer be on its way. */
  readonly settledAt: number;
  /** Another request to its target was under way: one whose outcome is, or will be, known (`crossed`), or not. */
  readonly rival?: 'crossed' | 'lost';
}

/** What chat last showed of a subject, and what it is about to send. */
export interface Posting {
  /** Rises with every change to this or to the subject. */
  readonly revision: number;
  readonly shardKey: number;
  readonly slots: Readonly<Record<string, Slot | undefined>>;
  readonly sends: readonly Send[];
  /** Lost sends whose messages cannot be looked for until the bot can see their channel. */
  readonly unsought?: readonly Send[];
  /** Whatever else its display must remember, in a type of that display's own. */
  readonly notes: object;
}

export interface PostingKey {
  readonly kind: string;
  readonly subject: string;
}

const BLANK: Posting = { revision: 0, shardKey: 0, slots: {}, sends: [], notes: {} };

const postingOf = (row?: { state: string }): Posting => (row ? (JSON.parse(row.state) as Posting) : BLANK);

const stateOf = (db: Sql, kind: string, subject: string): SelectQueryBuilder<Tables, 'postings', { state: string }> =>
  db.selectFrom('postings').select('state').where('kind', '=', kind).where('subject', '=', subject);

const selectPosting = prepared(stateOf);

export async function loadPosting(db: Sql, { kind, subject }: PostingKey): Promise<Posting> {
  return postingOf((await selectPosting(db, kind, subject)).rows[0]);
}

/** By subject. Those with nothing posted are left out. */
export async function loadPostings(db: Sql, kind: string, subjects: readonly string[]): Promise<Map<string, Posting>> {
  if (subjects.length === 0) return new Map();
  const query = db.selectFrom('postings').select(['subject', 'state']).where('kind', '=', kind);
  return new Map((await query.where('subject', 'in', subjects).execute()).map((row) => [row.subject, postingOf(row)]));
}

const holdPosting = prepared((db, kind: string, subject: string) =>
  stateOf(db, kind, subject).$if(isPostgres(db), (query) => query.forUpdate()),
);

/** Where another transaction has just made the row, this waits for it, and gives that one. */
const addPosting = prepared((db, kind: string, subject: string) =>
  db
    .insertInto('postings')
    .values({ kind, subject, state: JSON.stringify(BLANK) })
    .onConflict((conflict) =>
      conflict.columns(['subject', 'kind']).doUpdateSet((row) => ({ state: row.ref('postings.state') })),
    )
    .returning('state'),
);

/** Holds the row until the transaction ends. Lock the subject's own row before it. */
export async function lockPosting(db: Sql, { kind, subject }: PostingKey): Promise<Posting> {
  return postingOf((await holdPosting(db, kind, subject)).rows[0] ?? (await addPosting(db, kind, subject)).rows[0]);
}

const writePosting = prepared((db, kind: string, subject: string, state: string, owed_in: string | null) =>
  db.updateTable('postings').set({ state, owed_in }).where('kind', '=', kind).where('subject', '=', subject),
);

/** Writes a locked row as its next revision. */
export async function savePosting(db: Sql, { kind, subject }: PostingKey, posting: Posting): Promise<void> {
  const owed = Object.values(posting.slots).findLast((slot) => slot?.refused)?.refused ?? posting.unsought?.at(-1);
  const owedIn = owed?.channelId ?? null;
  await writePosting(db, kind, subject, JSON.stringify({ ...posting, revision: posting.revision + 1 }), owedIn);
}

export async function deletePostings(db: Sql, kind: string, subjects: readonly string[]): Promise<void> {
  await db.deleteFrom('postings').where('kind', '=', kind).where('subject', 'in', subjects).execute();
}

const selectOwed = prepared((db, channelId: string) =>
  db.selectFrom('postings').select(['kind', 'subject']).where('owed_in', '=', channelId),
);

export async function postingsOwedIn(db: Sql, channelId: string): Promise<PostingKey[]> {
  return (await selectOwed(db, channelId)).rows;
}
