// What is done for a data file while its bot runs.
import type { Contents } from '../contents.js';
import type { HoldOptions } from '../driver.js';
import { BACKUP_EVERY_MS, ownBackupsOf } from './backups.js';
import { chore } from './chores.js';
import { pruneBackups, writeBackup } from './take-backup.js';
import { UnfitFile } from './trouble.js';

const WATCH_MS = 2000;
const RETRY_MS = 60 * 60_000;
/** Soon enough to catch a drive that is plugged in for a short while. */
const COPY_RETRY_MS = 5 * 60_000;

/** Ends when `signal` is aborted. Throws if it finds the file damaged. */
export async function lookAfter(
  path: string,
  checked: Contents | null,
  { backups, backupCopy, clock, log }: HoldOptions,
  signal: AbortSignal,
): Promise<void> {
  const background = { signal, isBackground: true };
  let isCopyDue = false;

  /** The time of day is watched, since a timer stands still while a laptop sleeps. */
  function wait(ms: number, isCutShort = (): boolean => false): Promise<void> {
    const since = clock.now();
    return new Promise((resolve) => {
      const cancel = clock.every(WATCH_MS, endIfDue);
      function endIfDue(): void {
        if (!signal.aborted && !isCutShort() && Math.abs(clock.now() - since) < ms) return;
        cancel();
        signal.removeEventListener('abort', endIfDue);
        resolve();
      }
      signal.addEventListener('abort', endIfDue);
      endIfDue();
    });
  }

  /** A full disk or a missing folder is no reason to stop the games. Damage is. */
  const passOver =
    (what: string) =>
    (err: unknown): number => {
      if (err instanceof UnfitFile && err.trouble.kind === 'damaged') throw err;
      if (!signal.aborted) log.warn({ err }, what);
      return RETRY_MS;
    };

  /** Gives the time until the next is due. */
  async function backUpIfDue(): Promise<number> {
    const contents = await chore('readContents', [path], background);
    if (contents.isEmpty) return RETRY_MS;
    const [newest] = ownBackupsOf(path, contents, clock.now());
    const age = clock.now() - (newest?.at ?? 0);
    if (Math.abs(age) < BACKUP_EVERY_MS) return BACKUP_EVERY_MS - age;
    const backup = await writeBackup(path, '', clock.now(), background);
    await pruneBackups(path, contents, backup, backups);
    log.info({ path: backup.path, games: contents.games }, 'backed up the data');
    isCopyDue = true;
    return BACKUP_EVERY_MS;
  }

  async function keepBackingUp(): Promise<void> {
    if (checked?.isEmpty) await wait(RETRY_MS);
    while (!signal.aborted)
      await wait(await backUpIfDue().catch(passOver('could not back up the data. Trying again in an hour')));
  }

  /** Apart from the backups, so that a folder that hangs holds none up. It warns once for each backup that is missed. */
  async function keepCopying(folder: string): Promise<void> {
    let isRetry = false;
    while (!signal.aborted) {
      isCopyDue = false;
      let waitMs = RETRY_MS;
      try {
        const copied = await chore('copyBackups', [path, folder, backups, clock.now()], background);
        if (copied > 0) log.info({ folder, copied }, 'copied backups to BACKUP_COPY');
      } catch (err) {
        if (!isRetry && !signal.aborted)
          log.warn({ err, folder }, 'could not copy backups to BACKUP_COPY. Trying again every five minutes');
        waitMs = COPY_RETRY_MS;
      }
      await wait(waitMs, () => isCopyDue);
      isRetry = waitMs === COPY_RETRY_MS && !isCopyDue;
    }
  }

  if (!checked) await chore('check', [path, 'quick'], background).catch(passOver('could not check the data file'));
  if (backups > 0) await Promise.all([keepBackingUp(), backupCopy && keepCopying(backupCopy)]);
}
