// RenLib's `.lib`: a header, then the tree depth first. A node is a point and its flags, and perhaps some texts.
import type { Move } from '../rules/index.js';
import { type Draft, type Fault, MAX_MOVES, MAX_TREE_MOVES, type Step } from './types.js';

const MARK = '\xffRenLib\xff';
const HEADER_BYTES = 20;
const SIZE = 15;

const EXTENDED = 0x01;
/** The node only holds a label for its point. */
const NO_MOVE = 0x02;
const COMMENT = 0x08;
const OLD_COMMENT = 0x20;
const NO_CHILD = 0x40;
const HAS_SIBLING = 0x80;
/** In the second byte of the extension. */
const BOARD_TEXT = 0x01;

const DAMAGED: Fault = { refused: 'record-damaged', format: 'renlib' };

export const isRenLib = (bytes: Uint8Array): boolean => String.fromCharCode(...bytes.subarray(0, MARK.length)) === MARK;

export function readRenLib(bytes: Uint8Array): Draft | Fault {
  const moves: Move[] = [];
  const steps: Step[] = [];
  let overLimit = 0;
  /** The depths at which a sibling is still to come. */
  const forks: number[] = [];
  let depth = 0;
  let isMain = true;
  for (let at = HEADER_BYTES; at + 2 <= bytes.length; ) {
    const [point, flags] = [bytes[at], bytes[at + 1]];
    // Older files start with a node for the empty board.
    const isRoot = at === HEADER_BYTES && point === 0;
    const isLabel = flags & NO_MOVE && flags & NO_CHILD;
    at = endOfNode(bytes, at);
    if (!isRoot && !isLabel) {
      const move = point === 0 ? 'pass' : { x: (point & 15) - 1, y: SIZE - 1 - (point >> 4) };
      isMain &&= depth === moves.length && depth < MAX_MOVES;
      if (isMain) moves.push(move);
      else if (moves.length + steps.length < MAX_TREE_MOVES) steps.push({ depth, move });
      else overLimit++;
    }
    if (flags & HAS_SIBLING && !isRoot) forks.push(depth);
    if (!(flags & NO_CHILD)) depth += isRoot ? 0 : 1;
    else if (forks.length > 0) depth = forks.pop() ?? 0;
    // The file names no rule. Its users play renju, which shows when a line holds a pass.
    else return { size: SIZE, guesses: ['freestyle', 'renju'], moves, variations: { steps, overLimit } };
  }
  return DAMAGED;
}

/** A text is a run of byte pairs. It ends with the pair that holds a zero, or in an old comment a high bit. */
function endOfNode(bytes: Uint8Array, start: number): number {
  const flags = bytes[start + 1];
  let at = start + (flags & EXTENDED ? 4 : 2);
  const skipText = (isEnd: (byte: number) => boolean): void => {
    while (at < bytes.length && !isEnd(bytes[at]) && !isEnd(bytes[at + 1])) at += 2;
    at += 2;
  };
  if (flags & OLD_COMMENT) skipText((byte) => byte > 0x7f);
  else if (flags & COMMENT) skipText((byte) => byte === 0);
  if (flags & EXTENDED && bytes[start + 3] & BOARD_TEXT) skipText((byte) => byte === 0);
  return at;
}
