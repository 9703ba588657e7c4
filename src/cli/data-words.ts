// What a host is told about their data.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { SYSTEM_CLOCK } from '../app/clock.js';
import type { Contents } from '../store/contents.js';
import { sqlitePathOf } from '../store/database.js';
import { type Backup, backupFolderOf, backupsIn, isSound, newestFirst } from '../store/sqlite-file/backups.js';
import type { Trouble } from '../store/sqlite-file/trouble.js';
import { commandLine } from './invocation.js';
import type { Settings } from './settings.js';

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

export const dateOf = (at: number): string => `${new Date(at).toISOString().slice(0, 16).replace('T', ' ')} UTC`;

/** The full path, or the address without its user and password. */
export function locationOf(url: string): string {
  const path = sqlitePathOf(url);
  if (path !== null) return resolve(path);
  if (!URL.canParse(url)) return 'PostgreSQL';
  const { host, pathname } = new URL(url);
  return `postgres://${host}${pathname}`;
}

export const holdingsOf = (url: string, { games }: Contents): string =>
  `${locationOf(url)}, with ${counted(games, 'game')}`;

/** Until a bot has served from it, so that a first start that fails for another reason does not use the notice up. */
export const isNew = ({ isEmpty, servedAt }: Contents): boolean => isEmpty && servedAt === null;

export const backupFoldersOf = (path: string, backupCopy?: string): string[] => [
  backupFolderOf(path),
  ...(backupCopy ? [backupCopy] : []),
];

export function newestGoodBackup(path: string, folders = backupFoldersOf(path)): Backup | undefined {
  const backups = folders.flatMap((folder) => backupsIn(folder, path));
  return newestFirst(backups, SYSTEM_CLOCK.now()).find(isSound);
}

/** Why BACKUP_COPY would never get a backup. */
export function whyNoCopies({ databaseUrl, backups, backupCopy }: Settings): string[] {
  if (!backupCopy) return [];
  if (sqlitePathOf(databaseUrl) === null)
    return ['BACKUP_COPY gets nothing, since the bot does not back PostgreSQL up. Remove it, and use pg_dump.'];
  return backups === 0 ? ['BACKUP_COPY gets nothing while BACKUPS is 0. Remove one of the two.'] : [];
}

const restoring = ({ path }: Backup): string => commandLine(`restore "${path}"`);

export function newDatabaseNotice({ databaseUrl, backupCopy }: Settings): string[] {
  const path = sqlitePathOf(databaseUrl);
  const backup = path === null ? undefined : newestGoodBackup(path, backupFoldersOf(resolve(path), backupCopy));
  const bringOver =
    path === null
      ? `check DATABASE_URL, or run this in the old folder, into an empty database: ${commandLine('copy postgres://…')}`
      : `run: ${commandLine('restore "the old folder/data/gomoku.db"')}`;
  return [
    'THIS IS A NEW, EMPTY DATABASE. That is right on a first start.',
    `If you have run Gomoku before, your games are still where they were. To bring them over, stop the bot (Ctrl+C) and ${bringOver}`,
    ...(backup
      ? [`An earlier database was backed up here on ${dateOf(backup.at)}. To go back to it: ${restoring(backup)}`]
      : []),
  ];
}

function backupAdvice(path: string, isOnlyRemedy: boolean): string {
  const backup = newestGoodBackup(path);
  if (backup) {
    const named = `The newest good backup is ${backup.path}, of ${dateOf(backup.at)}.`;
    return isOnlyRemedy ? `${named} To go back to it, run: ${restoring(backup)}` : named;
  }
  const none = `There is no good backup in ${backupFolderOf(path)}.`;
  return isOnlyRemedy ? `${none} If you have one elsewhere, run: ${commandLine('restore FILE')}` : none;
}

/** One line: the file, the cause, and the way out. */
export function describeTrouble({ kind, path, detail }: Trouble): string {
  switch (kind) {
    case 'in-use':
      return `Gomoku is already running on ${path}. Use that one, or stop it first (Ctrl+C in its window, or for a service: ${commandLine('service uninstall')}).`;
    case 'locked':
      return `Another program has locked ${path}. Close it and try again.`;
    case 'unreadable':
      return `Cannot read ${path} (${detail}). Let this user read it, and write in its folder.`;
    case 'cannot-write':
      return `Cannot write the data file ${path} (${detail}). Make its folder writable and see that its disk has room, or set DATABASE_URL to a file elsewhere.${existsSync(path) ? ` ${backupAdvice(path, false)}` : ''}`;
    case 'cannot-copy':
      return `Cannot write the backup ${path} (${detail}). Check that its folder is writable and has room.`;
    case 'read-only':
      return `${path} is read-only, so no move could be saved. It was left untouched. Let this user write it and the files beside it (on Windows, untick Read-only in their Properties). ${backupAdvice(path.replace(/(-wal|-shm|\.lock)$/, ''), false)}`;
    case 'damaged':
      return `${path} is damaged or is not a Gomoku database (${detail}). It was left untouched; moving it away would start afresh. ${backupAdvice(path, true)}`;
    case 'emptied':
      return `${path} is empty, although the bot has used it before: a crash or a bad copy has emptied it. It was left untouched; deleting it would start afresh. ${backupAdvice(path, true)}`;
  }
}
