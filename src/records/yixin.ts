// The two formats of Yixin's board. Both count from 0, and rows from the top.
import { isRefusal, type Move } from '../rules/index.js';
import { linesOf, readSize, ruleNamed } from './fields.js';
import { type Draft, type Fault, MAX_MOVES } from './types.js';

const POS_SIZE = 15;

/** A `.pos` has no mark: it is a count, and then exactly that many different points, a byte each. */
export function isPos(bytes: Uint8Array): boolean {
  if (bytes.length < 2 || bytes[0] !== bytes.length - 1) return false;
  const points = bytes.subarray(1);
  return points.every((point) => point < POS_SIZE ** 2) && new Set(points).size === points.length;
}

export function readPos(bytes: Uint8Array): Draft {
  const moves = [...bytes.subarray(1)].map((at) => ({
    x: Math.floor(at / POS_SIZE),
    y: POS_SIZE - 1 - (at % POS_SIZE),
  }));
  return { size: POS_SIZE, ...ruleNamed(), moves };
}

/** A `.sav` gives height, width and count, a line each, and then a row and a column for each move. */
export const SAV_START =
  /^[^\S\n]{0,9}(\d\d?)\s{0,9}\n\s{0,9}(\d\d?)\s{0,9}\n\s{0,9}(\d{1,3})\s{0,9}\n(?=\s*\d\d?[ \t]+\d)/m;

export function* readSav(text: string): Generator<Draft | Fault> {
  const header = SAV_START.exec(text);
  if (!header) return;
  const size = readSize(`${header[2]}x${header[1]}`);
  if (isRefusal(size)) return yield size;
  const moves: Move[] = [];
  for (const line of linesOf(text.slice(header.index + header[0].length))) {
    const [, row, column] = /^(\d\d?)\s+(\d\d?)$/.exec(line) ?? [];
    if (!row || moves.push({ x: Number(column), y: size - 1 - Number(row) }) >= MAX_MOVES) break;
  }
  yield moves.length === Number(header[3])
    ? { size, ...ruleNamed(), moves }
    : { refused: 'record-damaged', format: 'sav' };
}
