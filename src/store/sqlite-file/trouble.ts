import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';

/** Why a SQLite file cannot be used. `path` is the file or folder at fault. */
export interface Trouble {
  readonly kind:
    | 'damaged'
    | 'emptied'
    | 'read-only'
    | 'unreadable'
    | 'locked'
    | 'in-use'
    | 'cannot-write'
    | 'cannot-copy';
  readonly path: string;
  readonly detail?: string;
}

export class UnfitFile extends Error {
  constructor(readonly trouble: Trouble) {
    super(`${trouble.path}: ${trouble.detail ?? trouble.kind}`);
  }
}

export const codeOf = (error: unknown): string => (error instanceof Error && 'code' in error ? String(error.code) : '');

/** The file and those that SQLite keeps beside it, which may hold its latest moves. */
export const withSidecars = (path: string): string[] => [path, `${path}-wal`, `${path}-shm`];

export const sizeOf = (path: string): number => (existsSync(path) ? statSync(path).size : 0);

export const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

/** Gives an error of SQLite's or the system's as an `UnfitFile`, and any other as it is. */
export function explained(error: unknown, path: string, otherwise: Trouble['kind']): unknown {
  const code = codeOf(error);
  if (/NOTADB|CORRUPT/.test(code)) return new UnfitFile({ kind: 'damaged', path, detail: (error as Error).message });
  if (/BUSY/.test(code)) return new UnfitFile({ kind: 'locked', path });
  const isAccess = /^E[A-Z]+$|CANTOPEN|READONLY|IOERR|FULL|PERM/.test(code);
  return isAccess ? new UnfitFile({ kind: otherwise, path, detail: code }) : error;
}

/** The file's folder, or the one in which that would be made. */
export function nearestFolder(path: string): string {
  const folder = dirname(path);
  return existsSync(folder) || folder === path ? folder : nearestFolder(folder);
}

/** Throws unless these files and their folders can be written, or made. It changes nothing. */
export function requireWritable(paths: readonly string[]): void {
  for (const path of paths) {
    const folder = nearestFolder(path);
    const found = existsSync(path) ? statSync(path) : null;
    if (found?.isDirectory()) throw new UnfitFile({ kind: 'cannot-write', path, detail: 'it is a folder' });
    if (!statSync(folder).isDirectory()) throw new UnfitFile({ kind: 'cannot-write', path, detail: 'ENOTDIR' });
    // Root could write it all the same, but somebody marked it so.
    if (found && ((found.mode & 0o222) === 0 || !mayWrite(path))) throw new UnfitFile({ kind: 'read-only', path });
    if (!mayWrite(folder)) throw new UnfitFile({ kind: 'cannot-write', path, detail: 'its folder is read-only' });
  }
}

export function mayWrite(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}
