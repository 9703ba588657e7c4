// RenLib's `.lib`: a header, then the tree depth first. A node is a point and its flags, and perhaps some texts.
import { isOnBoard, isPoint, type Mark, type Move, type Note, pointName, tidyNote } from '../rules/index.js';
import { decoderFor } from './decode.js';
import { plainComment, plainLabel, quoted } from './fields.js';
import { NearestMoves, nearestNotes, type Placed } from './nearest.js';
import type { Draft, Fault } from './types.js';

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
/** Enough text to tell its encoding by. */
const SAMPLE_BYTES = 100_000;

export const isRenLib = (bytes: Uint8Array): boolean => String.fromCharCode(...bytes.subarray(0, MARK.length)) === MARK;

/** The position after a node. Texts are read only for those that are kept, so it holds where they lie. */
interface Place extends Placed {
  readonly at: number;
  /** The nodes after it that carry a text. RenLib shows a move's label before the move is played. */
  labelled?: number[];
}

export function readRenLib(bytes: Uint8Array): Draft | Fault {
  // Older files start with a node for the empty board.
  const hasRoot = bytes[HEADER_BYTES] === 0;
  const root: Place = { at: hasRoot ? HEADER_BYTES : bytes.length, depth: -1, isMain: true };
  const nearest = new NearestMoves<Place>();
  const path: (Place | undefined)[] = [root];
  /** The depths at which a sibling is still to come. */
  const forks: number[] = [];
  let depth = 0;
  let mainLength = 0;
  let hasForked = false;
  let isOneLine = true;
  let isEnded = hasRoot && (bytes[HEADER_BYTES + 1] & NO_CHILD) !== 0;
  let at = hasRoot ? endOfNode(bytes, HEADER_BYTES) : HEADER_BYTES;
  for (; !isEnded && at < bytes.length; at = endOfNode(bytes, at)) {
    const flags = bytes[at + 1];
    const parent = path[depth];
    if (parent && (hasLabel(bytes, at) || (isLabelOnly(flags) && flags & COMMENT))) {
      parent.labelled ??= [];
      parent.labelled.push(at);
    }
    if (!isLabelOnly(flags)) {
      hasForked ||= depth !== mainLength;
      if (!hasForked) mainLength++;
      const place = { at, depth, isMain: !hasForked };
      if (depth < path.length) path[depth + 1] = nearest.add(place) ? place : undefined;
    }
    if (flags & HAS_SIBLING) forks.push(depth);
    isOneLine &&= forks.length === 0;
    isEnded = (flags & NO_CHILD) !== 0 && forks.length === 0;
    depth = flags & NO_CHILD ? (forks.pop() ?? 0) : depth + 1;
  }
  // A saved position is one line, and has no flag for its end.
  if (at > bytes.length || !(isEnded || (isOneLine && mainLength > 0))) return DAMAGED;

  const { kept, overLimit } = nearest.finish();
  const decode = decoderFor(sampleOf(bytes, [root, ...kept]));
  const { notes, notesLeftOut } = nearestNotes([root, ...kept], (place) => noteOf(bytes, place, decode));
  const main = kept.filter(({ isMain }) => isMain);
  const moves = main.map((place) => moveAt(bytes, place.at));
  const steps = kept
    .slice(main.length)
    .map((place) => ({ depth: place.depth, move: moveAt(bytes, place.at), note: notes.get(place) }));
  const rest = bytes.subarray(at);
  return {
    size: SIZE,
    likelyRule: 'renju',
    guesses: ['freestyle', 'standard'],
    moves,
    setup: setupOf(moves, steps),
    notes: [root, ...main].map((place) => notes.get(place)),
    steps,
    leftOut: { overLimit, notes: notesLeftOut, unread: rest.some(isText) ? quoted(decode(rest.subarray(0, 99))) : '' },
  };
}

const isText = (byte: number): boolean => byte > 0x20;
const isLabelOnly = (flags: number): boolean => (flags & NO_MOVE) !== 0 && (flags & NO_CHILD) !== 0;
const hasLabel = (bytes: Uint8Array, at: number): boolean =>
  (bytes[at + 1] & EXTENDED) !== 0 && (bytes[at + 3] & BOARD_TEXT) !== 0;

const moveAt = (bytes: Uint8Array, at: number): Move =>
  bytes[at] === 0 ? 'pass' : { x: (bytes[at] & 15) - 1, y: SIZE - 1 - (bytes[at] >> 4) };

/** RenLib has no setup stones, so its users pass instead. In a game, nobody may pass in the first three moves. */
function setupOf(moves: readonly Move[], steps: readonly { readonly depth: number }[]): number {
  const stem = moves.slice(
    0,
    steps.reduce((least, { depth }) => Math.min(least, depth), moves.length),
  );
  return stem.slice(0, 3).includes('pass') ? Math.min(stem.lastIndexOf('pass') + 2, stem.length) : 0;
}

/** A text is a run of byte pairs. It ends with the pair that holds a zero, or in an old comment a high bit. */
function endOfText(bytes: Uint8Array, start: number, isOld = false): number {
  let at = start;
  while (at < bytes.length && (isOld ? (bytes[at] | bytes[at + 1]) < 0x80 : bytes[at] && bytes[at + 1])) at += 2;
  return at + 2;
}

const startOfTexts = (bytes: Uint8Array, at: number): number => at + (bytes[at + 1] & EXTENDED ? 4 : 2);

function endOfComment(bytes: Uint8Array, at: number): number {
  const [flags, start] = [bytes[at + 1], startOfTexts(bytes, at)];
  return flags & (COMMENT | OLD_COMMENT) ? endOfText(bytes, start, (flags & OLD_COMMENT) !== 0) : start;
}

const endOfNode = (bytes: Uint8Array, at: number): number =>
  hasLabel(bytes, at) ? endOfText(bytes, endOfComment(bytes, at)) : endOfComment(bytes, at);

const beforeZero = (text: Uint8Array): Uint8Array => (text.includes(0) ? text.subarray(0, text.indexOf(0)) : text);

const labelAt = (bytes: Uint8Array, at: number): Uint8Array =>
  beforeZero(bytes.subarray(endOfComment(bytes, at), endOfNode(bytes, at)));

/** A backspace parts a comment's first line from the rest. */
function commentAt(bytes: Uint8Array, at: number): Uint8Array {
  const text = bytes.subarray(startOfTexts(bytes, at), endOfComment(bytes, at));
  const isOld = bytes[at + 1] & OLD_COMMENT;
  const own = isOld ? text.subarray(0, text.findIndex((byte) => byte > 0x7f) + 1).map((byte) => byte & 0x7f) : text;
  return beforeZero(own).map((byte) => (byte === 0x08 ? 0x0a : byte));
}

/** The texts beyond ASCII, a line each. The file does not name their encoding. */
function sampleOf(bytes: Uint8Array, places: readonly Place[]): Uint8Array {
  const sample: number[] = [];
  for (const { at, labelled = [] } of places) {
    if (sample.length > SAMPLE_BYTES) break;
    for (const text of [commentAt(bytes, at), ...labelled.slice(0, SIZE ** 2).map((node) => labelAt(bytes, node))]) {
      if (text.some((byte) => byte > 0x7f))
        for (const byte of [...text.subarray(0, SAMPLE_BYTES), 0x0a]) sample.push(byte);
    }
  }
  return Uint8Array.from(sample);
}

function noteOf(
  bytes: Uint8Array,
  { at, labelled = [] }: Place,
  decode: (text: Uint8Array) => string,
): Note | undefined {
  const comments = [decode(commentAt(bytes, at))];
  const marks = new Map<number, Mark>();
  for (const node of labelled) {
    const point = moveAt(bytes, node);
    if (!isPoint(point) || !isOnBoard(SIZE, point) || marks.has(bytes[node])) continue;
    const text = plainLabel(decode(labelAt(bytes, node)));
    if (text) marks.set(bytes[node], { point, kind: 'label', text });
    const aside = isLabelOnly(bytes[node + 1]) && decode(commentAt(bytes, node));
    if (aside) comments.push(`${pointName(point)}: ${aside}`);
  }
  return tidyNote({ comment: plainComment(comments.join('\n')), marks: [...marks.values()] });
}
