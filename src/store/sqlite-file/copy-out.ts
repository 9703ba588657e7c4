import { open, readdir } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type ChoreOptions, chore } from './chores.js';
import { UNFINISHED } from './read.js';

const FLUSH_EVERY_MS = 20;

async function flushUnfinished(target: string): Promise<void> {
  const folder = dirname(target);
  const isOwn = (name: string): boolean => name.startsWith(basename(target)) && name.endsWith(UNFINISHED);
  for (const name of (await readdir(folder)).filter(isOwn)) {
    const file = await open(join(folder, name), 'r+');
    await file.datasync().finally(() => file.close());
  }
}

/** Copies a file that is in use. The copy is flushed as it grows, since a move's flush would wait for one large one. */
export async function copyOut(source: string, target: string, options?: ChoreOptions): Promise<void> {
  const copying = chore('writeCopy', [source, target], options);
  const ended = copying.then(
    () => true,
    () => true,
  );
  // The copy may not be there yet, or any more. Its own last flush is the one that counts.
  while (!(await Promise.race([ended, sleep(FLUSH_EVERY_MS, false)]))) await flushUnfinished(target).catch(() => {});
  return copying;
}
