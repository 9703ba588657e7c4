import { type Kysely, Migrator, sql } from 'kysely';
import { MIGRATIONS } from './migrations/index.js';
import type { Sql } from './tables.js';

export interface Database {
  /** For reading. SQLite has one connection, so inside `write` only its transaction may be used. */
  readonly sql: Sql;
  /**
   * Runs `work` in a transaction, and again if another writer was in the way.
   * With `durable: false` a power cut may undo it, which spares a disk flush for what would simply be done again.
   */
  write<T>(work: (transaction: Sql) => Promise<T>, options?: { durable: boolean }): Promise<T>;
  close(): Promise<void>;
}

/** The database cannot be used, and the message says what to do about it. */
export class DatabaseSetupError extends Error {}

export async function openDatabase(url: string): Promise<Database> {
  const { openSqlite } = await import('./sqlite.js');
  return openSqlite(url);
}

/** Throws if a later release has migrated this database. It writes nothing. */
export async function refuseNewer(db: Sql): Promise<void> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some(({ name }) => name === 'kysely_migration')) return;
  const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(db);
  if (rows.some(({ name }) => !(name in MIGRATIONS))) {
    throw new DatabaseSetupError(
      'The database was written by a newer version of Gomoku and was left untouched. Upgrade Gomoku to open it.',
    );
  }
}

export async function migrate<T>(db: Kysely<T>): Promise<void> {
  const { error } = await new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } }).migrateToLatest();
  if (error) throw error;
}
