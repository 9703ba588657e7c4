import { readAct, writeAct } from './notation.js';
import type { MoveTree, Node } from './tree.js';
import type { Move } from './types.js';

/** Writes a tree as SGF nests one: a bracket round each branch of a fork. `index` counts a line's moves from 0. */
export function writeNested(tree: MoveTree, write: (move: Move, index: number) => string): string {
  const parts: string[] = [];
  const waiting: (string | { node: Node<Move>; index: number })[] = [];
  const queueChildren = ({ children }: MoveTree, index: number): void => {
    if (children.length === 1) waiting.push({ node: children[0], index });
    else for (const node of children.toReversed()) waiting.push(')', { node, index }, '(');
  };
  queueChildren(tree, 0);
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    if (typeof next === 'string') parts.push(next);
    else {
      parts.push(write(next.node.data, next.index));
      queueChildren(next.node, next.index + 1);
    }
  }
  return parts.join('');
}

/** As it is stored and sent: `h8i9(j10-)(g7)`, where `-` is a pass. */
export const writeTree = (tree: MoveTree): string =>
  writeNested(tree, (move) => (move === 'pass' ? '-' : writeAct(move)));

/** Reads exactly what `writeTree` writes, and throws on anything else. */
export function readTree(text: string): MoveTree {
  const root: Node<Move>[] = [];
  const forks: Node<Move>[][] = [];
  let siblings: Node<Move>[] | undefined = root;
  for (const [word] of text.matchAll(/[a-z]\d+|./gs)) {
    if (word === '(') forks.push(siblings);
    else if (word === ')') siblings = forks.pop();
    else {
      const move = word === '-' ? 'pass' : word.length > 1 && (readAct(word) as Move | null);
      if (!move) throw new Error(`Not a move: ${word}`);
      const children: Node<Move>[] = [];
      siblings.push({ data: move, children });
      siblings = children;
    }
    if (!siblings) throw new Error('A bracket closes that was never opened.');
  }
  if (forks.length > 0) throw new Error('A bracket is never closed.');
  return { children: root };
}
