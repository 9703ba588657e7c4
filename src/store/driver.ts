import type { Logger } from 'pino';
import type { Contents } from './contents.js';
import type { Sql } from './tables.js';

export type Row = Record<string, unknown>;

/** A hint to read a row again. Losing one loses nothing else. */
export interface Change {
  readonly kind: string;
  readonly id: string;
  readonly version: number;
}

/** What the SQLite and PostgreSQL drivers both provide. */
export interface Database {
  /** For reading. SQLite has one connection, so inside `write` only its transaction may be used. */
  readonly sql: Sql;
  /** Runs `work` in a transaction, and again if another writer was in the way. */
  write<T>(work: (transaction: Sql) => Promise<T>): Promise<T>;
  /** The same, for what would simply be done again if a power cut undid it. It spares a flush to disk. */
  writeUnflushed<T>(work: (transaction: Sql) => Promise<T>): Promise<T>;
  /** Tells the listeners of every process, this one too, once `transaction` has committed. */
  publish(transaction: Sql, change: Change): Promise<void>;
  /** Returns how to stop listening. */
  subscribe(listener: (change: Change) => void): () => void;
  /** Hands over every row of the tables, in batches, as they all stood at one moment. */
  readAll(
    tables: readonly string[],
    batchSize: number,
    visit: (table: string, rows: Row[]) => Promise<void>,
  ): Promise<void>;
  close(): Promise<void>;
}

export interface Shards {
  readonly ids: readonly number[];
  readonly count: number;
}

export interface HoldOptions {
  readonly shards: Shards;
  /** How many automatic backups to keep. */
  readonly backups: number;
  /** A second folder for them. */
  readonly backupCopy?: string;
  readonly clock: { now(): number; every(ms: number, run: () => void): () => void };
  readonly log: Logger;
  /** Ends a check or a backup that is under way. */
  readonly stop?: AbortSignal;
  /** The bot must stop: its file turned out to be damaged, or another process has taken its shards. */
  onUnfit(error: unknown): void;
}

/** A database as a bot has it: checked, and closed to a second bot. */
export interface Holding {
  readonly database: Database;
  /** As it was found. */
  readonly contents: Contents;
  close(): Promise<void>;
}

/** The database cannot be used, and the message says what to do about it. */
export class DatabaseSetupError extends Error {}
