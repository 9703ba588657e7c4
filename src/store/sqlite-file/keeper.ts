import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { Contents } from '../contents.js';
import type { Database, Holding, HoldOptions } from '../driver.js';
import { isBehind, refuseNewer } from '../migrate.js';
import { openSqlite } from '../sqlite.js';
import { BACKUP_EVERY_MS, ownBackupsOf, pruneBackups, writeBackup } from './backups.js';
import { chore } from './chores.js';
import { readUnlessEmptied } from './emptied.js';
import { FileLock, requireUsable } from './lock.js';
import { setAside } from './restore.js';
import { sizeOf, UnfitFile } from './trouble.js';

/** Up to this size, reading every page takes about a second. A larger file is read once the bot has started. */
const CHECKED_FIRST_BYTES = 192 * 2 ** 20;
/** The wall clock is watched, since a timer stands still while a laptop sleeps. */
const WATCH_MS = 2000;
const RETRY_MS = 60 * 60_000;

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
    if (!existsSync(path) && sizeOf(`${path}-wal`) > 0) setAside(path);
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
  { backups, log, stop }: HoldOptions,
): Promise<Database> {
  if (backups === 0 || contents.isEmpty || !isBehind(contents.migrations)) return openSqlite(path);
  const backup = await writeBackup(path, '-before-upgrade', { signal: stop });
  log.info({ path: backup.path }, 'backed up the data before upgrading it');
  const database = await openSqlite(path).catch(async (error: unknown) => {
    // The file is unchanged, and a bot that is started again and again must not fill the disk.
    await rm(backup.path);
    throw error;
  });
  await pruneBackups(path, contents, backup, backups);
  return database;
}

/** Ends only by throwing: when it is aborted, or finds the file damaged. */
async function lookAfter(
  path: string,
  checked: Contents | null,
  { backups, log }: HoldOptions,
  signal: AbortSignal,
): Promise<void> {
  const background = { signal, isBackground: true };
  const failed = (what: string) => (err: unknown) => passOver(err, what, signal, log);
  if (!checked) await chore('check', [path, 'quick'], background).catch(failed('could not check the data file'));
  if (backups === 0) return;

  /** Gives the time until the next is due. */
  async function backUpIfDue(): Promise<number> {
    const contents = await chore('readContents', [path], background);
    if (contents.isEmpty) return RETRY_MS;
    const age = Date.now() - (ownBackupsOf(path, contents)[0]?.at ?? 0);
    if (Math.abs(age) < BACKUP_EVERY_MS) return BACKUP_EVERY_MS - age;
    const backup = await writeBackup(path, '', background);
    await pruneBackups(path, contents, backup, backups);
    log.info({ path: backup.path, games: contents.games }, 'backed up the data');
    return BACKUP_EVERY_MS;
  }

  for (let waitMs = checked?.isEmpty ? RETRY_MS : 0; ; ) {
    const since = Date.now();
    while (Math.abs(Date.now() - since) < waitMs) await sleep(WATCH_MS, null, { signal });
    waitMs = await backUpIfDue().catch(failed('could not back up the data. Trying again in an hour'));
  }
}

/** A full disk or a missing folder is no reason to stop the games. Damage is. */
function passOver(err: unknown, what: string, signal: AbortSignal, log: Logger): number {
  if (signal.aborted || (err instanceof UnfitFile && err.trouble.kind === 'damaged')) throw err;
  log.warn({ err }, what);
  return RETRY_MS;
}
