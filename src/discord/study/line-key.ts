// A line is too long for a button's id, so a button names it by its length and a hash.
import { createHash } from 'node:crypto';
import { eachLine } from '../../app/study/lines.js';
import { type Line, type MoveTree, writeActs } from '../../rules/index.js';

export const keyOfLine = (line: Line): string =>
  `${line.length}.${createHash('sha1').update(writeActs(line)).digest('hex').slice(0, 12)}`;

/** Null if the tree no longer holds it. */
export function lineOfKey(tree: MoveTree, key: string): Line | null {
  const length = Number.parseInt(key, 10);
  for (const line of eachLine(tree, length)) if (line.length === length && keyOfLine(line) === key) return line;
  return null;
}
