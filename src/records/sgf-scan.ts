// @sabaki/sgf's parser recurses, which takes seconds on a large file and overflows the stack on a deep one.
import { type Fault, MAX_NESTING, MAX_TREE_MOVES } from './types.js';

const STONES = new Set(['B', 'W', 'AB', 'AW', 'AE']);
const FACTS = new Set(['SZ', 'RU', 'PB', 'PW', 'RE']);

// The second byte of an East Asian letter can be that of `]` or `\`. So under a wrong encoding, a letter may take its
// value's `]`, escape it, or turn into one. After a letter beyond ASCII, what follows tells whether the value ends.
const GOES_ON = /\s*(?:[;)[]|\(\s*[;(]|\(?\s*[a-z]{1,20}\s*\[|$)/iy;
const ASCII_PROPERTY = String.raw`[A-Z]{1,2}\[[^\]\\]{0,99}\]`;
const TEXT_PROPERTY = String.raw`(?:C|N|G[NC]|P[BWC]|[BW][RT]|R[UEO]|EV|US|DT|SO|AN|CP|LB)\[`;
const LOST_END = new RegExp(
  String.raw`(?:\\\])?(?:[\s;()]{0,200}(?:${ASCII_PROPERTY}|${TEXT_PROPERTY})|[\s)]{0,200}\)\s{0,9}$)`,
  'y',
);

/** One value of a property that puts down stones. `depth` counts those that come before it on its line. */
export interface Stone {
  readonly name: string;
  readonly value: string;
  readonly depth: number;
}

export interface Scan {
  /** From the main line. `PL` is the last before the first move. */
  readonly facts: ReadonlyMap<string, string>;
  /** In the file's order, so the main line's come first. */
  readonly stones: readonly Stone[];
  readonly mainLength: number;
  /** How many more stones there were. */
  readonly overLimit: number;
  readonly end: number;
}

/** Scans the game whose bracket opens at `start`. */
export function scanGame(text: string, start: number): Scan | Fault {
  const facts = new Map<string, string>();
  const stones: Stone[] = [];
  const forks: number[] = [];
  let mainLength: number | undefined;
  let overLimit = 0;
  let depth = 0;
  let name = '';
  let gapStart = start;
  for (let at = start; at < text.length; at++) {
    const char = text[at];
    if (char === '(' && forks.push(depth) > MAX_NESTING) return { refused: 'record-too-deep', most: MAX_NESTING };
    if (char === ')') {
      mainLength ??= stones.length;
      depth = forks.pop() ?? 0;
      if (forks.length === 0) return { facts, stones, mainLength, overLimit, end: at + 1 };
    }
    if (char !== '[') continue;
    name = nameEnding(text.slice(gapStart, at)) ?? name;
    const end = endOfValue(text, at + 1);
    const value = text.slice(at + 1, end);
    gapStart = text[end] === ']' ? end + 1 : end;
    at = gapStart - 1;
    if (STONES.has(name) && placesStone(name, value.trim())) {
      if (stones.length < MAX_TREE_MOVES) stones.push({ name, value: value.trim(), depth: depth++ });
      else overLimit++;
    }
    const isFact = name === 'PL' ? (stones.at(-1)?.name.length ?? 2) === 2 : FACTS.has(name) && !facts.has(name);
    if (isFact && mainLength === undefined) facts.set(name, value.slice(0, 500));
  }
  return { refused: 'record-cut-off' };
}

function isAt(pattern: RegExp, text: string, at: number): boolean {
  pattern.lastIndex = at;
  return pattern.test(text);
}

function endOfValue(text: string, start: number): number {
  for (let at = start; at < text.length; at++) {
    const char = text[at];
    const isAfterLetter = text.charCodeAt(at - 1) > 0x7f && char < '\x80';
    if (char === ']' && (!isAfterLetter || isAt(GOES_ON, text, at + 1))) return at;
    if (isAfterLetter && isAt(LOST_END, text, at)) return at;
    if (char === '\\') at++;
  }
  return text.length;
}

const placesStone = (name: string, value: string): boolean =>
  name.length === 1 ? !/^(resign|swap)/i.test(value) : value !== '';

/** The property named just before a value, or null where the value is one more for the last property. */
function nameEnding(gap: string): string | null {
  // Nearly every gap of a large file.
  if (gap.endsWith(';B') || gap.endsWith(';W')) return gap[gap.length - 1];
  const before = gap.trimEnd();
  if (before === '') return null;
  const name = /[a-z]*$/i.exec(before.slice(-20))?.[0] ?? '';
  // Old files spell names out, as in `AddBlack`, where only the capitals count.
  return name.length > 2 ? name.replace(/[a-z]/g, '') : name.toUpperCase();
}
