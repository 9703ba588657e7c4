import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import type { Contents } from '../contents.js';
import type { Database, Holding, HoldOptions } from '../driver.js';
import { isBehind, refuseNewer } from '../migrate.js';
import { openSqlite } from '../sqlite.js';
import { chore } from './chores.js';
import { readUnlessEmptied } from './emptied.js';
import { FileLock, requireUsable } from './lock.js';
import { setAside } from './restore.js';
import { pruneBackups, writeBackup } from './take-backup.js';
import { sizeOf } from './trouble.js';
import { lookAfter } from './upkeep.js';

/** Up to this size, reading every page takes about a second. A larger file is read once the bot has started. */
const CHECKED_FIRST_BYTES = 192 * 2 ** 20;

/** Locks, checks, backs up and opens a bot's data file, and looks after it until it is closed. */
export async function holdSqlite(path: string, options: HoldOptions): Promise<Holding> {
  requireUsable(path);
  const lock = new FileLock(path);
  try {
    const isCheckedFirst = sizeOf(path) <= CHECKED_FIRST_BYTES || lock.fileState === 'suspect';
    const contents = await readUnlessEmptied(path, () =>
      chore(isCheckedFirst ? 'checkAndRead' : 'readContents', [path], { signal: options.stop }),
    );
    refuseNewer(contents.migrations);
    // A log whose file has gone may hold that file's latest moves.
    if (!existsSync(path) && sizeOf(`${path}-wal`) > 0) setAside(path, options.clock.now());
    const database = await openAfterBackup(path, contents, options);
    lock.fileState = 'used';

    const closing = new AbortController();
    options.stop?.addEventListener('abort', () => closing.abort());
    const upkeep = lookAfter(path, isCheckedFirst ? contents : null, options, closing.signal).catch(
      (error: unknown) => {
        if (closing.signal.aborted) return;
        options.onUnfit(error);
        lock.fileState = 'suspect';
      },
    );
    async function close(): Promise<void> {
      closing.abort();
      await upkeep;
      await database.close();
      lock.release();
    }
    return { database, contents, close };
  } catch (error) {
    lock.release();
    throw error;
  }
}

async function openAfterBackup(
  path: string,
  contents: Contents,
  { backups, clock, log, stop }: HoldOptions,
): Promise<Database> {
  if (backups === 0 || contents.isEmpty || !isBehind(contents.migrations)) return openSqlite(path);
  const backup = await writeBackup(path, '-before-upgrade', clock.now(), { signal: stop });
  log.info({ path: backup.path }, 'backed up the data before upgrading it');
  const database = await openSqlite(path).catch(async (error: unknown) => {
    // The file is unchanged, and a bot that is started again and again must not fill the disk.
    await rm(backup.path);
    throw error;
  });
  await pruneBackups(path, contents, backup, backups);
  return database;
}
