import { readdirSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { dirname, join, parse } from 'node:path';
import type { Contents } from '../contents.js';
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

/** A folder that is missing, or closed to this user, offers no backups. */
function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

function filesIn(folder: string, path: string): (Backup & { readonly ending: string })[] {
  return namesIn(folder).flatMap((name) => {
    const [, owner, hour, minute, second, ending = ''] = NAME.exec(name) ?? [];
    const at = Date.parse(`${hour}:${minute}:${second}Z`);
    return owner === parse(path).name && at ? [{ path: join(folder, name), at, ending }] : [];
  });
}

/** The automatic backups in a folder that bear this data file's name. */
export const backupsIn = (folder: string, path: string): Backup[] =>
  filesIn(folder, path).filter(({ ending }) => ending === '');

export const backupsOf = (path: string): Backup[] => backupsIn(backupFolderOf(path), path);

/** One dated by a clock that ran ahead counts as the oldest. */
export function newestFirst(backups: readonly Backup[], now: number): Backup[] {
  const rank = ({ at }: Backup): number => (at > now + BACKUP_EVERY_MS ? 0 : at);
  return backups.toSorted((a, b) => rank(b) - rank(a));
}

/** A database is known by the moment at which it was made, which its backups and its restored selves share. */
const birthOf = (migrations: Contents['migrations']): string | undefined => migrations[0]?.timestamp;

/** Leaves out the backups of an earlier database of that name, which may be all that is left of it. */
export function ownAmong(backups: readonly Backup[], migrations: Contents['migrations']): Backup[] {
  return backups.filter((backup) => {
    try {
      return birthOf(readMigrations(backup.path)) === birthOf(migrations) && migrations.length > 0;
    } catch {
      return false;
    }
  });
}

/** This database's own, newest first. */
export const ownBackupsOf = (path: string, { migrations }: Contents, now: number): Backup[] =>
  newestFirst(ownAmong(backupsOf(path), migrations), now);

export function isSound({ path }: Backup): boolean {
  try {
    check(path, 'quick');
    return readMigrations(path).length > 0;
  } catch {
    return false;
  }
}

/** Only the holder of the data file's lock may ask, since another's backup may be under way. */
export async function clearUnfinished(folder: string, path: string): Promise<void> {
  for (const left of filesIn(folder, path)) if (left.ending.includes(UNFINISHED)) await rm(left.path, { force: true });
}
