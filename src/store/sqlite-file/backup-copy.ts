// The second folder may be slow or hang, so a bot has this done by a process of its own.
import { createReadStream, createWriteStream } from 'node:fs';
import { readdir, rename, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { backupsIn, backupsOf, clearUnfinished, newestFirst, ownAmong } from './backups.js';
import { check, readMigrations, UNFINISHED } from './read.js';
import { isFolder } from './trouble.js';

async function copyWhole(source: string, target: string): Promise<void> {
  const unfinished = `${target}${UNFINISHED}`;
  try {
    // copyFile would set the copy's mode, which the file system of a memory stick refuses.
    await pipeline(createReadStream(source), createWriteStream(unfinished, { flush: true }));
    check(unfinished, 'full');
    await rename(unfinished, target);
  } finally {
    await rm(unfinished, { force: true });
  }
}

/** Leaves `folder` with the data file's newest `keep` backups and none older. Resolves to how many it copied. */
export async function copyBackups(path: string, folder: string, keep: number, now: number): Promise<number> {
  // Made here, it would lie on the very disk that it is meant to outlive.
  if (!isFolder(folder)) throw new Error('The folder is missing');
  // Where it cannot be listed, old copies would stay for ever.
  await readdir(folder);
  await clearUnfinished(folder, path);
  const migrations = readMigrations(path);
  const copies = ownAmong(backupsIn(folder, path), migrations);
  const copied = new Set(copies.map((copy) => basename(copy.path)));
  const uncopied = ownAmong(backupsOf(path), migrations).filter((backup) => !copied.has(basename(backup.path)));
  const kept = newestFirst([...copies, ...uncopied], now).slice(0, keep);
  const due = uncopied.filter((backup) => kept.includes(backup));

  const failures: unknown[] = [];
  for (const backup of due)
    await copyWhole(backup.path, join(folder, basename(backup.path))).catch((error) => failures.push(error));
  // Even after a failure: what people deleted must go in time, and a full disk needs the room.
  for (const copy of copies) if (!kept.includes(copy)) await rm(copy.path, { force: true });
  if (failures.length > 0) throw failures[0];
  return due.length;
}
