import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Database, DatabaseSetupError, type Holding, type HoldOptions } from './driver.js';

export { type Change, type Database, DatabaseSetupError, type Row } from './driver.js';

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

/** Opens a database for a bot to serve from. */
export async function holdDatabase(url: string, options: HoldOptions): Promise<Holding> {
  const path = sqlitePathOf(url);
  return path === null
    ? (await import('./postgres.js')).holdPostgres(url, options)
    : (await import('./sqlite-file/keeper.js')).holdSqlite(resolve(path), options);
}
