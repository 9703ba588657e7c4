// A position with variations. Trees never change: an edit returns a new one that shares the untouched branches.
// Nothing here recurses, so no depth overflows the stack, and nothing judges: check a move before adding it.
import { joinNotes, type Note, tidyNote } from './note.js';
import { type Move, sameMove } from './types.js';

/** What may come next. The first child is the main line. */
export interface Tree<T> {
  readonly children: readonly Node<T>[];
  /** About the position here, after the node's move. */
  readonly note?: Note;
}

export interface Node<T> extends Tree<T> {
  readonly data: T;
}

/** Its root is the empty board. */
export type MoveTree = Tree<Move>;

/** A place in a tree: the moves that lead there. Unlike child numbers, it stays true while others edit the tree. */
export type Line = readonly Move[];

export const EMPTY_TREE: MoveTree = { children: [] };

export function treeOfLine(line: Line): MoveTree {
  return { children: line.reduceRight<Node<Move>[]>((children, data) => [{ data, children }], []) };
}

/** The root, then the node of each move, as far as the tree holds the line. */
function nodesAlong(tree: MoveTree, line: Line): MoveTree[] {
  const nodes = [tree];
  for (const move of line) {
    const next = nodes[nodes.length - 1].children.find(({ data }) => sameMove(data, move));
    if (!next) break;
    nodes.push(next);
  }
  return nodes;
}

/** As much of the line as the tree holds: where to stand after a branch is deleted. */
export const knownPart = (tree: MoveTree, line: Line): Line => line.slice(0, nodesAlong(tree, line).length - 1);

export const hasLine = (tree: MoveTree, line: Line): boolean => nodesAlong(tree, line).length > line.length;

/** The line's position with its note and all that follows, if the tree holds it. */
export const branchAt = (tree: MoveTree, line: Line): MoveTree | undefined => nodesAlong(tree, line)[line.length];

export const noteAt = (tree: MoveTree, line: Line): Note | undefined => branchAt(tree, line)?.note;

/** The moves that the tree holds after the line, the main one first. */
export function nextMoves(tree: MoveTree, line: Line): Move[] {
  return branchAt(tree, line)?.children.map(({ data }) => data) ?? [];
}

/** One move on, or the same line at the end of a branch. A step back is `line.slice(0, -1)`. */
export const stepForward = (tree: MoveTree, line: Line): Line => [...line, ...nextMoves(tree, line).slice(0, 1)];

/** The line that goes on from `from` by the first choice at every fork. */
export function mainLine(tree: MoveTree, from: Line = []): Move[] {
  const line = [...from];
  for (let node = branchAt(tree, from)?.children[0]; node; node = node.children[0]) line.push(node.data);
  return line;
}

/** The line up to where it leaves the main one. */
export function backToMain(tree: MoveTree, line: Line): Line {
  return knownPart(treeOfLine(mainLine(tree)), line);
}

/** A choice on a line: after `after` moves it takes `moves[index]`. */
export interface Fork {
  readonly after: number;
  readonly index: number;
  readonly moves: readonly Move[];
}

/** The line's latest move that had an alternative. */
export function lastFork(tree: MoveTree, line: Line): Fork | null {
  const nodes = nodesAlong(tree, line);
  const after = nodes.slice(0, -1).findLastIndex(({ children }) => children.length > 1);
  if (after < 0) return null;
  const moves = nodes[after].children.map(({ data }) => data);
  return { after, index: moves.findIndex((move) => sameMove(move, line[after])), moves };
}

/** The first move of the next variation at the line's last fork, or of the previous one. It wraps round. */
export function switchVariation(tree: MoveTree, line: Line, step: 1 | -1 = 1): Line {
  const fork = lastFork(tree, line);
  if (!fork) return line;
  const { after, index, moves } = fork;
  return [...line.slice(0, after), moves[(index + step + moves.length) % moves.length]];
}

/** The tree in which `last` stands for the last of `nodes`, a path from the root. */
function withLast(nodes: readonly MoveTree[], last: MoveTree): MoveTree {
  let changed = last;
  for (let depth = nodes.length - 1; depth > 0; depth--) {
    const parent = nodes[depth - 1];
    const children = parent.children.map((child) =>
      child === nodes[depth] ? { ...changed, data: child.data } : child,
    );
    changed = { ...parent, children };
  }
  return changed;
}

const withChildren = (nodes: readonly MoveTree[], children: readonly Node<Move>[]): MoveTree =>
  withLast(nodes, { ...nodes[nodes.length - 1], children });

/** Adds what is new of the line, as its fork's last variation. The same tree comes back if nothing is. */
export function addLine(tree: MoveTree, line: Line): MoveTree {
  const nodes = nodesAlong(tree, line);
  const known = nodes.length - 1;
  if (known === line.length) return tree;
  return withChildren(nodes, [...nodes[known].children, ...treeOfLine(line.slice(known)).children]);
}

/** Deletes the line's last move and all that follows it. The same tree comes back if it has no such move. */
export function deleteBranch(tree: MoveTree, line: Line): MoveTree {
  const nodes = nodesAlong(tree, line);
  if (line.length === 0 || nodes.length <= line.length) return tree;
  const deleted = nodes.pop();
  return withChildren(
    nodes,
    nodes[nodes.length - 1].children.filter((child) => child !== deleted),
  );
}

/** Replaces the note at the line's end, or with an empty one removes it. The line is added if it is new. */
export function withNote(tree: MoveTree, line: Line, wanted: Note): MoveTree {
  const nodes = nodesAlong(addLine(tree, line), line);
  const { note: _, ...bare } = nodes[line.length];
  const note = tidyNote(wanted);
  return withLast(nodes, note ? { ...bare, note } : bare);
}

/** Undoes `deleteBranch`: puts `branch` at the line's end as choice `index`, joined with whatever is there by now. */
export function restoreBranch(tree: MoveTree, line: Line, branch: MoveTree, index: number): MoveTree {
  const nodes = nodesAlong(addLine(tree, line), line);
  const present = nodes.pop() ?? EMPTY_TREE;
  const others = nodes[nodes.length - 1].children.filter((child) => child !== present);
  return withChildren(
    nodes,
    others.toSpliced(index, 0, { ...mergeTrees(branch, present), data: line[line.length - 1] }),
  );
}

/** Adds the moves and notes of `other`, its new moves last at each fork. The same tree comes back if none is new. */
export function mergeTrees(tree: MoveTree, other: MoveTree): MoveTree {
  const root = { ...tree };
  const waiting: [{ children: readonly Node<Move>[]; note?: Note }, MoveTree][] = [[root, other]];
  let isChanged = false;
  for (const [into, from] of waiting) {
    const note = joinNotes(into.note, from.note);
    const children = [...into.children];
    for (const child of from.children) {
      const index = children.findIndex(({ data }) => sameMove(data, child.data));
      if (index < 0) children.push(child);
      else {
        children[index] = { ...children[index] };
        waiting.push([children[index], child]);
      }
    }
    isChanged ||= note !== into.note || children.length > into.children.length;
    Object.assign(into, { children }, note && { note });
  }
  return isChanged ? root : tree;
}

/** The root and every node, nearest the start first. */
export function allNodes(tree: MoveTree): MoveTree[] {
  const nodes = [tree];
  for (const { children } of nodes) nodes.push(...children);
  return nodes;
}

export const countMoves = (tree: MoveTree): number => allNodes(tree).length - 1;

export const hasNotes = (tree: MoveTree): boolean => allNodes(tree).some(({ note }) => note);

/** Keeps the whole main line, and then the earliest of the other moves while there are fewer than `most`. */
export function trimTree(tree: MoveTree, most: number): MoveTree {
  let room = most - mainLine(tree).length;
  const root: Node<Move>[] = [];
  const queue = [{ from: tree, kept: root, isMain: true }];
  for (const { from, kept, isMain } of queue) {
    for (const [index, child] of from.children.entries()) {
      const staysMain = isMain && index === 0;
      if (!staysMain && room-- <= 0) break;
      const children: Node<Move>[] = [];
      kept.push({ ...child, children });
      queue.push({ from: child, kept: children, isMain: staysMain });
    }
  }
  return { ...tree, children: root };
}
