import { existsSync } from 'node:fs';
import { type Contents, NOTHING } from '../contents.js';
import { backupsOf } from './backups.js';
import { wasUsed } from './lock.js';
import { sizeOf, UnfitFile, withSidecars } from './trouble.js';

type Reader = (path: string) => Contents | Promise<Contents>;

/** Reads a data file, and throws if it holds nothing although what lies beside it shows that it once did. */
export async function readUnlessEmptied(path: string, read: Reader): Promise<Contents> {
  if (!existsSync(path)) return NOTHING;
  // SQLite takes a file of one byte for an empty one too, and would delete its log on sight.
  const isBlank = sizeOf(path) <= 1;
  const contents = isBlank ? NOTHING : await read(path);
  if (contents.migrations.length > 0) return contents;
  const hasLog = isBlank && withSidecars(path).slice(1).some(existsSync);
  if (hasLog || wasUsed(path) || backupsOf(path).length > 0) throw new UnfitFile({ kind: 'emptied', path });
  return contents;
}
