import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { DatabaseSetupError } from './driver.js';

/** Writes a consistent copy of a SQLite file that may be in use. The copy gets its name only once it is whole. */
export function backUp(source: string, target: string): void {
  if (existsSync(target))
    throw new DatabaseSetupError(`${target} already exists. Give a new name, so that nothing is overwritten.`);
  const unfinished = `${target}.${process.pid}.part`;
  let file: Sqlite.Database | undefined;
  try {
    mkdirSync(dirname(target), { recursive: true });
    file = new Sqlite(source, { readonly: true, fileMustExist: true });
    file.pragma('synchronous = FULL');
    file.prepare('vacuum into ?').run(unfinished);
    renameSync(unfinished, target);
  } catch (error) {
    if (existsSync(unfinished)) rmSync(unfinished);
    throw new DatabaseSetupError(
      `Cannot copy ${source} to ${target} (${(error as Error).message}). Check that its folder is writable and has room.`,
    );
  } finally {
    file?.close();
  }
}
