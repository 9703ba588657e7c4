import { existsSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { SYSTEM_CLOCK } from '../app/clock.js';
import type { Contents } from '../store/contents.js';
import { copyDatabase } from '../store/copy.js';
import { openDatabase, sqlitePathOf } from '../store/database.js';
import { refuseNewer } from '../store/migrate.js';
import { copyOut } from '../store/sqlite-file/copy-out.js';
import { readUnlessEmptied } from '../store/sqlite-file/emptied.js';
import { isInUse } from '../store/sqlite-file/lock.js';
import { check, readContents } from '../store/sqlite-file/read.js';
import { restore } from '../store/sqlite-file/restore.js';
import { requireWritable, UnfitFile, withSidecars } from '../store/sqlite-file/trouble.js';
import { backupFoldersOf, counted, newestGoodBackup } from './data-words.js';
import { DEFAULT_DATABASE, type Settings } from './settings.js';
import { UserError } from './user-error.js';

function dataFileOf(databaseUrl: string, onPostgres: string): string {
  const path = sqlitePathOf(databaseUrl);
  if (path === null) throw new UserError(`DATABASE_URL names PostgreSQL. ${onPostgres}`);
  return resolve(path);
}

/** Opening a file that is not there would make an empty one, and copy that. */
function readExisting(path: string): Promise<Contents> {
  if (!existsSync(path)) {
    throw new UserError(`There is no data file at ${path}. Run this in the bot's folder, or set DATABASE_URL.`);
  }
  return readUnlessEmptied(path, readContents);
}

export async function runBackup(databaseUrl: string, file: string): Promise<void> {
  const path = dataFileOf(databaseUrl, 'Back it up with pg_dump, or into a file with gomoku copy FILE.');
  const { games } = await readExisting(path);
  if (existsSync(file)) throw new UserError(`${file} already exists. Give a new name, so that nothing is overwritten.`);
  await copyOut(path, resolve(file));
  console.log(`Backed up ${path} to ${file}, with ${counted(games, 'game')}.`);
}

/** A backup, another data file, a folder that the bot ran in, or a folder of backups. */
function restoreSource(path: string, backupCopy: string | undefined, given: string | undefined): string {
  const folders = backupFoldersOf(path, backupCopy);
  if (given === undefined) {
    const backup = newestGoodBackup(path, folders);
    if (!backup) throw new UserError(`There is no good backup in ${folders.join(' or ')}. Name the file to restore.`);
    return backup.path;
  }
  const candidates = [
    given,
    join(given, DEFAULT_DATABASE),
    join(given, 'gomoku.db'),
    ...folders.map((folder) => join(folder, given)),
  ];
  const source =
    candidates.find((file) => existsSync(file) && statSync(file).isFile()) ?? newestGoodBackup(path, [given])?.path;
  if (!source) {
    throw new UserError(
      `There is no data file at ${resolve(given)}, nor a good backup of ${basename(path)}. Name the file itself. Nothing was changed.`,
    );
  }
  return resolve(source);
}

export async function runRestore({ databaseUrl, backupCopy }: Settings, given?: string): Promise<void> {
  const path = dataFileOf(databaseUrl, 'Restore it with pg_restore, or from a file with gomoku copy.');
  const source = restoreSource(path, backupCopy, given);
  if (source === path) throw new UserError('That is the database in use. Name a backup, or the old folder.');
  if (isInUse(source)) throw new UnfitFile({ kind: 'in-use', path: source });
  const { migrations, games } = await readUnlessEmptied(source, readContents);
  if (migrations.length === 0) throw new UserError(`${source} is not a Gomoku database. Nothing was changed.`);
  refuseNewer(migrations);
  const aside = restore(source, path, SYSTEM_CLOCK.now());
  console.log(`Restored ${counted(games, 'game')} from ${source} to ${path}. You can start the bot.`);
  if (aside) console.log(`What was there is now ${aside}. Delete that once all is well.`);
}

export async function runCopy(databaseUrl: string, targetUrl: string): Promise<void> {
  const path = sqlitePathOf(databaseUrl);
  if (path !== null) {
    const file = resolve(path);
    // It is brought up to date as it opens.
    if (existsSync(file)) requireWritable(withSidecars(file));
    await readExisting(file);
    check(file, 'quick');
  }
  const [from, to] = [databaseUrl, targetUrl].map((url) => resolve(sqlitePathOf(url) ?? url));
  if (from === to) throw new UserError('That is the database in use. Give a new, empty one.');
  const source = await openDatabase(databaseUrl);
  const target = await openDatabase(targetUrl);
  const counts = await copyDatabase(source, target);
  await Promise.all([source.close(), target.close()]);
  console.log(`Copied ${[...counts].map(([table, rows]) => `${table}: ${rows}`).join(', ')}.`);
  console.log('Set DATABASE_URL to the new database before you start the bot.');
}
