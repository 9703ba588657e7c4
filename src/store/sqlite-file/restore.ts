import { existsSync, renameSync } from 'node:fs';
import { stampOf } from './backups.js';
import { FileLock } from './lock.js';
import { writeCopy } from './read.js';
import { withSidecars } from './trouble.js';

/** Moves a data file out of the way together with its log, which would corrupt any other file put in its place. */
export function setAside(path: string, now: number): string | null {
  const files = withSidecars(path);
  if (!files.some(existsSync)) return null;
  let aside = `${path}.replaced-${stampOf(now)}`;
  while (withSidecars(aside).some(existsSync)) aside += '+';
  for (const [index, target] of withSidecars(aside).entries()) {
    if (existsSync(files[index])) renameSync(files[index], target);
  }
  return aside;
}

/** Puts a checked copy of `source` in the data file's place. Returns where the file that was there went. */
export function restore(source: string, path: string, now: number): string | null {
  const lock = new FileLock(path);
  try {
    const incoming = `${path}.incoming`;
    writeCopy(source, incoming);
    const aside = setAside(path, now);
    renameSync(incoming, path);
    lock.fileState = 'used';
    return aside;
  } finally {
    lock.release();
  }
}
