// These block for as long as the file is large, so a bot has them done by a process of their own.
import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { COUNT_GAMES, type Contents, NOTHING } from '../contents.js';
import { explained, mayWrite, sizeOf, UnfitFile, withSidecars } from './trouble.js';

/** `quick` reads every page, and `full` also compares each index with its table. */
export type Depth = 'quick' | 'full';

/** Leaves the file and its folder as they were. */
function reading<T>(path: string, read: (file: Sqlite.Database) => T): T {
  const [, log, index] = withSidecars(path);
  const hasLog = existsSync(log);
  let file: Sqlite.Database | undefined;
  try {
    // Closing, a writable connection would fold an existing log into the file, and a read-only one would leave a new log behind.
    file = new Sqlite(path, { fileMustExist: true, readonly: hasLog });
    return read(file);
  } catch (error) {
    throw explained(error, path, 'unreadable');
  } finally {
    file?.close();
    // The log that SQLite made for a read-only file is read-only too, and would stop the bot once the file was mended.
    if (!hasLog && existsSync(log) && sizeOf(log) === 0 && !mayWrite(path)) {
      for (const left of [log, index]) rmSync(left, { force: true });
    }
  }
}

function tablesIn(file: Sqlite.Database): string[] {
  return file.prepare<[], string>("select name from sqlite_master where type = 'table'").pluck().all();
}

function migrationsIn(file: Sqlite.Database): Contents['migrations'] {
  if (!tablesIn(file).includes('kysely_migration')) return [];
  return file.prepare<[], Contents['migrations'][number]>('select * from kysely_migration order by name').all();
}

export const readMigrations = (path: string): Contents['migrations'] => reading(path, migrationsIn);

const WORTH_KEEPING = ['matches', 'tournaments', 'users', 'puzzle_streaks'];

export function readContents(path: string): Contents {
  return reading(path, (file) => {
    const migrations = migrationsIn(file);
    if (migrations.length === 0) return NOTHING;
    const isFilled = (table: string): boolean => file.prepare(`select * from ${table} limit 1`).get() !== undefined;
    const figure = (query: string): number => file.prepare(query).pluck().get() as number;
    return {
      migrations,
      games: figure(COUNT_GAMES),
      isEmpty: !tablesIn(file).some((table) => WORTH_KEEPING.includes(table) && isFilled(table)),
      servedAt: figure('select max(beat_at) from heartbeats'),
    };
  });
}

export function check(path: string, depth: Depth): void {
  const verdict = reading(path, (file) => {
    // Comparing indexes jumps all over the file, and would otherwise read the same pages again and again.
    if (depth === 'full') file.pragma(`mmap_size = ${2 ** 40}`);
    return String(file.pragma(depth === 'full' ? 'integrity_check(1)' : 'quick_check(1)', { simple: true }));
  });
  if (verdict !== 'ok') throw new UnfitFile({ kind: 'damaged', path, detail: verdict.split('\n').at(-1) });
}

export const UNFINISHED = '.part';

/** Writes a consistent copy of a file that may be in use. The copy gets its name only once both have been checked. */
export function writeCopy(source: string, target: string): void {
  check(source, 'quick');
  const unfinished = `${target}.${process.pid}${UNFINISHED}`;
  try {
    reading(source, (file) => {
      try {
        mkdirSync(dirname(target), { recursive: true });
        file.pragma('synchronous = FULL');
        file.prepare('vacuum into ?').run(unfinished);
      } catch (error) {
        throw new UnfitFile({ kind: 'cannot-copy', path: target, detail: (error as Error).message });
      }
    });
    try {
      check(unfinished, 'full');
    } catch (error) {
      // The copy takes its indexes over as they are, so the fault is most likely the source's.
      check(source, 'full');
      throw new UnfitFile({ kind: 'cannot-copy', path: target, detail: (error as Error).message });
    }
    renameSync(unfinished, target);
  } finally {
    if (existsSync(unfinished)) rmSync(unfinished);
  }
}
