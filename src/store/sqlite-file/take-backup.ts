import { rm } from 'node:fs/promises';
import { join, parse } from 'node:path';
import type { Contents } from '../contents.js';
import { type Backup, backupFolderOf, clearUnfinished, ownBackupsOf, stampOf } from './backups.js';
import type { ChoreOptions } from './chores.js';
import { copyOut } from './copy-out.js';

export async function writeBackup(
  path: string,
  occasion: '' | '-before-upgrade',
  at: number,
  options?: ChoreOptions,
): Promise<Backup> {
  const folder = backupFolderOf(path);
  await clearUnfinished(folder, path);
  const target = join(folder, `${parse(path).name}-${stampOf(at)}${occasion}.db`);
  await copyOut(path, target, options);
  return { path: target, at };
}

export async function pruneBackups(path: string, contents: Contents, latest: Backup, keep: number): Promise<void> {
  const older = ownBackupsOf(path, contents, latest.at).filter((backup) => backup.path !== latest.path);
  for (const backup of older.slice(keep - 1)) await rm(backup.path, { force: true });
}
