import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { backUp } from '../store/backup.js';
import { copyDatabase } from '../store/copy.js';
import { openDatabase, sqlitePathOf } from '../store/database.js';
import { UserError } from './user-error.js';

/** Opening a file that is not there would make an empty one, and copy that. */
function requireExisting(url: string): void {
  const path = sqlitePathOf(url);
  if (path !== null && !existsSync(path)) {
    throw new UserError(
      `There is no data file at ${resolve(path)}. Run this in the bot's folder, or set DATABASE_URL.`,
    );
  }
}

export function runBackup(databaseUrl: string, file: string): void {
  const path = sqlitePathOf(databaseUrl);
  if (path === null)
    throw new UserError(
      'DATABASE_URL names PostgreSQL. Back it up with pg_dump, or into a file with gomoku copy FILE.',
    );
  requireExisting(databaseUrl);
  backUp(path, file);
  console.log(`Backed up ${path} to ${file}.`);
}

export async function runCopy(databaseUrl: string, targetUrl: string): Promise<void> {
  requireExisting(databaseUrl);
  const [from, to] = [databaseUrl, targetUrl].map((url) => resolve(sqlitePathOf(url) ?? url));
  if (from === to) throw new UserError('That is the database in use. Give a new, empty one.');
  const source = await openDatabase(databaseUrl);
  const target = await openDatabase(targetUrl);
  const counts = await copyDatabase(source, target);
  await Promise.all([source.close(), target.close()]);
  console.log(`Copied ${[...counts].map(([table, rows]) => `${table}: ${rows}`).join(', ')}.`);
  console.log('Set DATABASE_URL to the new database before you start the bot.');
}
