import { readAct, writeAct } from './notation.js';
import type { Mark, Note, Shape } from './note.js';
import type { MoveTree, Node } from './tree.js';
import type { Move, Point } from './types.js';

/**
 * Writes a tree as SGF nests one: a bracket round each branch of a fork. `index` counts a line's moves from 0.
 * `first` is one more branch, which goes before those of its node, if that has any.
 */
export function writeNested(
  tree: MoveTree,
  write: (move: Move, index: number, node: MoveTree) => string,
  first?: { readonly at?: MoveTree; readonly text: string },
): string {
  const parts: string[] = [];
  const waiting: (string | { node: Node<Move>; index: number })[] = [];
  const queueChildren = (parent: MoveTree, index: number): void => {
    const { children } = parent;
    const hasExtra = parent === first?.at && children.length > 0;
    if (hasExtra) parts.push(first.text);
    if (children.length === 1 && !hasExtra) waiting.push({ node: children[0], index });
    else for (const node of children.toReversed()) waiting.push(')', { node, index }, '(');
  };
  queueChildren(tree, 0);
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    if (typeof next === 'string') parts.push(next);
    else {
      parts.push(write(next.node.data, next.index, next.node));
      queueChildren(next.node, next.index + 1);
    }
  }
  return parts.join('');
}

const writeMove = (move: Move): string => (move === 'pass' ? '-' : writeAct(move));

/** The moves alone: `h8i9(j10-)(g7)`, where `-` is a pass. */
export const writeTreeMoves = (tree: MoveTree): string => writeNested(tree, writeMove);

/** A shape is `h8 circle`, and a label `h8:A`. */
const writeMark = (mark: Mark): string =>
  `${writeAct(mark.point)}${mark.kind === 'label' ? `:${mark.text}` : ` ${mark.kind}`}`;

function readMark(text: string): Mark {
  const gap = text.search(/[: ]/);
  const [point, rest] = [readAct(text.slice(0, gap)) as Point, text.slice(gap + 1)];
  return text[gap] === ':' ? { point, kind: 'label', text: rest } : { point, kind: rest as Shape };
}

export const writeNote = (note?: Note): string =>
  note ? JSON.stringify({ ...note, marks: note.marks?.map(writeMark) }) : '';

function readNote(text: string): Note {
  const { marks, ...words } = JSON.parse(text) as Omit<Note, 'marks'> & { marks?: string[] };
  return marks ? { ...words, marks: marks.map(readMark) } : words;
}

/** As it is stored and sent. Each move is followed by its note, if it has one: `h8{"comment":"Good"}i9`. */
export const writeTree = (tree: MoveTree): string =>
  writeNote(tree.note) + writeNested(tree, (move, _, { note }) => writeMove(move) + writeNote(note));

/** The same, but that each note is empty. */
export const writeTreeOutline = (tree: MoveTree): string =>
  writeNote(tree.note && {}) + writeNested(tree, (move, _, { note }) => writeMove(move) + writeNote(note && {}));

const WORD = /[a-z]\d+|\{(?:"[^"\\]*(?:\\.[^"\\]*)*"|[^"}])*\}|./gs;

interface Growing {
  children: Node<Move>[];
  note?: Note;
}

/** Reads exactly what `writeTree` writes, and throws on anything else. */
export function readTree(text: string): MoveTree {
  const root: Growing = { children: [] };
  const forks: Growing[] = [];
  let last: Growing | undefined = root;
  for (const [word] of text.matchAll(WORD)) {
    if (word === '(') forks.push(last);
    else if (word === ')') last = forks.pop();
    else if (word[0] === '{') last.note = readNote(word);
    else {
      const move = word === '-' ? 'pass' : word.length > 1 && (readAct(word) as Move | null);
      if (!move) throw new Error(`Not a move: ${word}`);
      const node: Growing & Node<Move> = { data: move, children: [] };
      last.children.push(node);
      last = node;
    }
    if (!last) throw new Error('A bracket closes that was never opened.');
  }
  if (forks.length > 0) throw new Error('A bracket is never closed.');
  return root;
}
