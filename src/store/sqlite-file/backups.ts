import { existsSync, readdirSync, statSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { dirname, join, parse } from 'node:path';
import type { Contents } from '../contents.js';
import type { ChoreOptions } from './chores.js';
import { copyOut } from './copy-out.js';
import { check, readMigrations, UNFINISHED } from './read.js';

export interface Backup {
  readonly path: string;
  readonly at: number;
}

export const BACKUP_EVERY_MS = 24 * 60 * 60_000;

export const backupFolderOf = (path: string): string => join(dirname(path), 'backups');

/** `2026-03-01T04-05-06Z`, since Windows allows no colon in a name. */
export const stampOf = (at: number): string => `${new Date(at).toISOString().slice(0, 19).replaceAll(':', '-')}Z`;

const NAME = /^(.*)-(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d)Z(?:-before-upgrade)?\.db(\..*)?$/;

function filesOf(path: string): (Backup & { readonly ending: string })[] {
  const folder = backupFolderOf(path);
  const names = existsSync(folder) && statSync(folder).isDirectory() ? readdirSync(folder) : [];
  return names.flatMap((name) => {
    const [, owner, hour, minute, second, ending = ''] = NAME.exec(name) ?? [];
    const at = Date.parse(`${hour}:${minute}:${second}Z`);
    return owner === parse(path).name && at ? [{ path: join(folder, name), at, ending }] : [];
  });
}

/** The automatic backups, newest first. One dated by a clock that ran ahead counts as the oldest. */
export function backupsOf(path: string): Backup[] {
  const rank = ({ at }: Backup): number => (at > Date.now() + BACKUP_EVERY_MS ? 0 : at);
  return filesOf(path)
    .filter(({ ending }) => ending === '')
    .sort((a, b) => rank(b) - rank(a));
}

/** A database is known by the moment at which it was made, which its backups and its restored selves share. */
const birthOf = (migrations: Contents['migrations']): string | undefined => migrations[0]?.timestamp;

/** Leaves out the backups of an earlier database of that name, which may be all that is left of it. */
export function ownBackupsOf(path: string, { migrations }: Contents): Backup[] {
  return backupsOf(path).filter((backup) => {
    try {
      return birthOf(readMigrations(backup.path)) === birthOf(migrations) && migrations.length > 0;
    } catch {
      return false;
    }
  });
}

export function isSound({ path }: Backup): boolean {
  try {
    check(path, 'quick');
    return readMigrations(path).length > 0;
  } catch {
    return false;
  }
}

/** Only the holder of the file's lock may ask, since it clears away what an earlier try left unfinished. */
export async function writeBackup(
  path: string,
  occasion: '' | '-before-upgrade',
  options?: ChoreOptions,
): Promise<Backup> {
  for (const left of filesOf(path)) if (left.ending.includes(UNFINISHED)) await rm(left.path, { force: true });
  const at = Date.now();
  const target = join(backupFolderOf(path), `${parse(path).name}-${stampOf(at)}${occasion}.db`);
  await copyOut(path, target, options);
  return { path: target, at };
}

export async function pruneBackups(path: string, contents: Contents, latest: Backup, keep: number): Promise<void> {
  const older = ownBackupsOf(path, contents).filter((backup) => backup.path !== latest.path);
  for (const backup of older.slice(keep - 1)) await rm(backup.path, { force: true });
}
