import { homedir } from 'node:os';
import { fileURLToPath } from 'node:url';
import { type Kysely, Migrator, sql } from 'kysely';
import { MIGRATIONS } from './migrations/index.js';
import type { Sql } from './tables.js';

export type Row = Record<string, unknown>;

export interface Database {
  /** For reading. SQLite has one connection, so inside `write` only its transaction may be used. */
  readonly sql: Sql;
  /**
   * Runs `work` in a transaction, and again if another writer was in the way.
   * With `durable: false` a power cut may undo it, which spares a disk flush for what would simply be done again.
   */
  write<T>(work: (transaction: Sql) => Promise<T>, options?: { durable: boolean }): Promise<T>;
  /** Hands over every row of the tables, in batches, as they all stood at one moment. */
  readAll(
    tables: readonly string[],
    batchSize: number,
    visit: (table: string, rows: Row[]) => Promise<void>,
  ): Promise<void>;
  close(): Promise<void>;
}

/** The database cannot be used, and the message says what to do about it. */
export class DatabaseSetupError extends Error {}

/** Null for PostgreSQL. */
export function sqlitePathOf(url: string): string | null {
  if (/^postgres(ql)?:\/\//i.test(url)) return null;
  if (/^file:\/\//i.test(url)) return fileURLToPath(url);
  const path = url.replace(/^(sqlite3?:(\/\/)?|file:)/i, '').replace(/^~(?=[\\/])/, homedir());
  // A mistyped address would otherwise become a folder, and the games would seem to be gone.
  if (/^([a-z][\w+]+:\/|:memory:)/i.test(path)) {
    throw new DatabaseSetupError('DATABASE_URL must be a file path or an address that starts with postgres://.');
  }
  return path;
}

/** Opens a SQLite file or a PostgreSQL database, and brings it up to date. */
export async function openDatabase(url: string): Promise<Database> {
  const path = sqlitePathOf(url);
  return path === null
    ? (await import('./postgres.js')).openPostgres(url)
    : (await import('./sqlite.js')).openSqlite(path);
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
