import { existsSync, statfsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { SYSTEM_CLOCK } from '../../app/clock.js';
import { type Contents, NOTHING } from '../../store/contents.js';
import { sqlitePathOf } from '../../store/database.js';
import { isBehind, refuseNewer } from '../../store/migrate.js';
import { BACKUP_EVERY_MS, backupFolderOf, backupsOf, isSound, ownBackupsOf } from '../../store/sqlite-file/backups.js';
import { readUnlessEmptied } from '../../store/sqlite-file/emptied.js';
import { isInUse, requireUsable } from '../../store/sqlite-file/lock.js';
import { check, readContents } from '../../store/sqlite-file/read.js';
import { nearestFolder, requireWritable, sizeOf } from '../../store/sqlite-file/trouble.js';
import { counted, dateOf, holdingsOf, whyNoCopies } from '../data-words.js';
import { explain } from '../explain.js';
import { commandLine } from '../invocation.js';
import type { Settings } from '../settings.js';
import { checkBackupCopy } from './backup-copy.js';
import { type Finding, fix, ok, skip } from './finding.js';

const SPARE_BYTES = 50 * 2 ** 20;

const inMiB = (bytes: number): string => `${Math.ceil(bytes / 2 ** 20).toLocaleString('en')} MiB`;

async function inspectFile(path: string): Promise<Contents> {
  requireUsable(path);
  const contents = await readUnlessEmptied(path, () => {
    check(path, 'full');
    return readContents(path);
  });
  refuseNewer(contents.migrations);
  return contents;
}

function checkDisk(path: string, backups: number): Finding {
  const { bavail, bsize } = statfsSync(nearestFolder(path));
  const [free, needed] = [bavail * bsize, SPARE_BYTES + (backups > 0 ? sizeOf(path) : 0)];
  return free >= needed
    ? ok('Disk', `${inMiB(free)} are free.`)
    : fix('Disk', `Only ${inMiB(free)} are free beside ${path}. Make room for at least ${inMiB(needed)}.`);
}

function checkBackups(path: string, contents: Contents, keep: number, now: number): Finding {
  if (keep === 0) return ok('Backups', 'BACKUPS is 0, so none are made.');
  const folder = backupFolderOf(path);
  try {
    requireWritable([join(folder, 'next.db')]);
  } catch {
    return fix('Backups', `None can be written in ${folder}. Make that a folder which this user may write in.`);
  }
  const [all, own] = [backupsOf(path), ownBackupsOf(path, contents, now)];
  const damaged = all.find((backup) => !isSound(backup));
  if (damaged) return fix('Backups', `${damaged.path} is damaged. Delete it, and check the disk.`);

  const dueFrom = Math.max(own[0]?.at ?? 0, Date.parse(contents.migrations.at(-1)?.timestamp ?? ''));
  const isOverdue = (contents.servedAt ?? 0) - dueFrom > 2 * BACKUP_EVERY_MS;
  if (isOverdue && !contents.isEmpty && !isBehind(contents.migrations)) {
    return fix(
      'Backups',
      `The bot has made none since ${dateOf(dueFrom)}. Its log says why, and so will ${commandLine('backup FILE')}`,
    );
  }
  const kept = own[0]
    ? `${own.length} in ${folder}, all sound. The newest is of ${dateOf(own[0].at)}.`
    : `None yet. The bot makes one a day in ${folder}, once there is something to keep.`;
  const earlier = all.length - own.length;
  return ok(
    'Backups',
    earlier ? `${kept} An earlier database left ${counted(earlier, 'backup')}, which only you delete.` : kept,
  );
}

export async function* checkStorage(settings: Settings): AsyncGenerator<Finding> {
  const { databaseUrl, backups, backupCopy } = settings;
  const now = SYSTEM_CLOCK.now();
  let file: string | null = null;
  let contents: Contents | undefined;
  try {
    const path = sqlitePathOf(databaseUrl);
    file = path && resolve(path);
    contents = await (file
      ? inspectFile(file)
      : (await import('../../store/postgres.js')).inspectPostgres(databaseUrl));
    const state = file && (isInUse(file) ? ' It is sound, and a bot is running on it.' : ' It is sound.');
    yield file && !existsSync(file)
      ? ok('Database', `There is none yet at ${file}. The first start makes it.`)
      : ok('Database', `${holdingsOf(databaseUrl, contents)}.${state ?? ''}`);
  } catch (error) {
    yield fix('Database', (await explain(error)) ?? String(error));
  }
  if (file) yield checkDisk(file, backups);
  if (!contents) yield skip('Backups', 'They are compared with the database.');
  else if (file) yield checkBackups(file, contents, backups, now);
  else yield ok('Disk and backups', 'They are up to the PostgreSQL server. Back it up with pg_dump.');
  const [conflict] = whyNoCopies(settings);
  if (conflict) yield fix('Backup copy', conflict);
  else if (file) yield checkBackupCopy(file, contents ?? NOTHING, backupCopy, now);
}
