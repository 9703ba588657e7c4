// What a feature and the poster know of each other.
import type { Place } from '../../app/app.js';
import type { Content, Slot, Summary } from '../../store/chat/postings.js';
import type { Sql } from '../../store/tables.js';
import type { Message } from './message.js';
import type { Lane } from './outbox.js';

export type { Content, Summary };

export interface SubjectKind<Notes> {
  /** Names its job and its rows, so it never changes. */
  readonly name: string;
  /** What it remembers beside its messages, before anything has been noted. */
  readonly notes: Notes;
}

/** A stored row that chat shows, with the server whose shard looks after it. */
export interface Subject<Notes = object> {
  readonly kind: SubjectKind<Notes>;
  readonly id: string;
  readonly guildId: string | null;
}

export interface ShownSlot extends Pick<Slot, 'summary' | 'reached' | 'reachedAt' | 'pinged' | 'refused'> {
  readonly messageId: string | null;
}

/** What chat last showed of a subject. */
export interface Shown<Notes = object> {
  readonly slots: Readonly<Record<string, ShownSlot | undefined>>;
  readonly notes: Notes;
  /** A request for it is on its way, or not yet accounted for. */
  readonly isSending: boolean;
}

/** One message that should stand in chat. */
export interface Wanted extends Content {
  readonly place: Place;
  /**
   * How a message that shows an earlier version is brought up to date. Only `post`, a new message in its place, can
   * notify anyone. `edit` posts where there is nothing to edit, and `edit-only` never does.
   */
  readonly by: 'post' | 'edit' | 'edit-only';
  readonly lane?: Lane;
  /** Otherwise what Discord has refused waits for the next interaction in its channel. */
  readonly evenIfRefused?: boolean;
  /** It is edited straight after it is posted, since only an edit can name people without pinging them. */
  readonly thenEdit?: boolean;
}

export interface Plan<Item extends Wanted = Wanted> {
  /** In the order that they are sent. */
  readonly wanted: readonly Item[];
  /** The slots whose messages are to be deleted. Any other slot is left as it is. */
  readonly unwanted?: readonly string[];
  /** When to plan again, even if nothing has changed. */
  readonly againAt?: number;
  /** The display's `prepare` comes before anything is sent, and then a new plan. */
  readonly needsPreparing?: boolean;
}

/** How one kind of subject is shown. `Facts` are all that its plan depends on, the time included. */
export interface Display<Facts = unknown, Notes = object, Item extends Wanted = Wanted> {
  readonly kind: SubjectKind<Notes>;
  /** Its posts ping nobody, which tells a lost one from news that bears the same buttons. */
  readonly isSilent?: boolean;
  /** Null where there is nothing to show any more. */
  read(id: string): Promise<Facts | null>;
  /** Pure. `answeredId` is someone whose interaction has just been answered. */
  plan(facts: Facts, shown: Shown<Notes>, answeredId?: string): Plan<Item>;
  prepare?(facts: Facts, shown: Shown<Notes>): Promise<void>;
  /** `canAttach` is the channel's permission, which does not bind an edit through an interaction's token. */
  draw(facts: Facts, wanted: Item, canAttach: boolean, isByToken: boolean): Promise<Message>;
  /** In the transaction that records it: Discord has taken this, or has refused it. */
  sent?(sql: Sql, id: string, content: Content, isRefused: boolean): Promise<void>;
}

/** What an interaction's public answer shows. */
export interface Shows extends Content {
  readonly subject: Subject;
}
