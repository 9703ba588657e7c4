import { existsSync, mkdirSync, realpathSync, truncateSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { codeOf, explained, requireWritable, sizeOf, UnfitFile, withSidecars } from './trouble.js';

/** Long enough for a bot that was just told to stop. */
const WAIT_MS = 2000;

/** What the lock remembers of its data file from one run to the next. */
const FILE_STATES = ['unused', 'used', 'suspect'] as const;
type FileState = (typeof FILE_STATES)[number];

/** Beside the real file, as SQLite's own log is, so that a link leads to the same lock. */
const lockPathOf = (path: string): string => `${existsSync(path) ? realpathSync(path) : path}.lock`;

export const requireUsable = (path: string): void => requireWritable([...withSidecars(path), lockPathOf(path)]);

/** Whether a bot has ever had this data file open. */
export const wasUsed = (path: string): boolean => sizeOf(lockPathOf(path)) > 0;

export function isInUse(path: string): boolean {
  let file: Sqlite.Database | undefined;
  try {
    file = new Sqlite(lockPathOf(path), { readonly: true, timeout: 0 });
    file.pragma('user_version');
    return false;
  } catch (error) {
    return codeOf(error).includes('BUSY');
  } finally {
    file?.close();
  }
}

/** Keeps a data file to one bot. It is a tiny database held open, so the system frees it however the process ends. */
export class FileLock {
  readonly #path: string;
  readonly #file: Sqlite.Database;

  constructor(dataPath: string) {
    this.#path = lockPathOf(dataPath);
    try {
      mkdirSync(dirname(dataPath), { recursive: true });
      this.#file = hold(this.#path);
    } catch (error) {
      if (codeOf(error).includes('BUSY')) throw new UnfitFile({ kind: 'in-use', path: dataPath });
      throw explained(error, dataPath, 'cannot-write');
    }
  }

  get fileState(): FileState {
    return FILE_STATES[this.#file.pragma('user_version', { simple: true }) as number];
  }

  set fileState(fileState: FileState) {
    if (fileState === this.fileState) return;
    try {
      this.#file.pragma(`user_version = ${FILE_STATES.indexOf(fileState)}`);
    } catch (error) {
      throw explained(error, this.#path, 'cannot-write');
    }
  }

  release(): void {
    this.#file.close();
  }
}

function hold(path: string, mayMend = true): Sqlite.Database {
  const file = new Sqlite(path, { timeout: WAIT_MS });
  try {
    file.pragma('journal_mode = MEMORY');
    file.exec('begin exclusive');
    // Only now, or two that start together would each keep a share of the lock, and both be refused.
    file.pragma('locking_mode = EXCLUSIVE');
    file.exec('rollback');
    return file;
  } catch (error) {
    file.close();
    if (!mayMend || !/NOTADB|CORRUPT/.test(codeOf(error))) throw error;
    truncateSync(path);
    return hold(path, false);
  }
}
