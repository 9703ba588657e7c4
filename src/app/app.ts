import type { Logger } from 'pino';
import type { EnginePool } from '../engine/index.js';
import type { Database } from '../store/database.js';
import type { Place, StoredMatch } from '../store/matches.js';
import type { News, Sheet } from './tournaments/sheet.js';

export type { Place, StoredMatch } from '../store/matches.js';
export type { Profile } from '../store/users.js';

/** A message that now shows a match. */
export interface Shown {
  readonly messageId: string;
  /** An existing message was changed, rather than a new one sent. */
  readonly edited: boolean;
}

/**
 * Speaks where no interaction is waiting for an answer. A post may be asked for twice.
 * Null means that it cannot be made and asking again will not help; a throw, that it might.
 */
export interface Poster {
  show(app: App, stored: StoredMatch): Promise<Shown | null>;
  offer(app: App, stored: StoredMatch): Promise<string | null>;
  remind(stored: StoredMatch): Promise<string | null>;
  /** Returns the new thread's id. */
  openThread(stored: StoredMatch): Promise<string | null>;
  keepThreadOpen(threadId: string): Promise<void>;
  /** Returns the id of the tournament's sign-up message, which it changes or posts. */
  showSignUp(sheet: Sheet): Promise<string | null>;
  /** `games` are those that the news links to. */
  announce(sheet: Sheet, news: News, games: readonly StoredMatch[]): Promise<void>;
  /** Tidying: it happens later, or under load not at all. */
  remove(place: Place, messageId: string): void;
}

/** What every use case works with. */
export interface App {
  readonly database: Database;
  readonly poster: Poster;
  readonly engine: EnginePool;
  readonly log: Logger;
  /** Where Discord's API is. Its origin is trusted for attachments too. */
  readonly apiUrl: string;
  readonly shardCount: number;
  /** Looks for due jobs now, rather than at the next poll. */
  wakeJobs(): void;
}
