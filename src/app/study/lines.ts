import type { RecordResult, Score } from '../../records/index.js';
import {
  barAt,
  boardOf,
  colorOfMove,
  isPoint,
  isRefusal,
  type Line,
  type Move,
  type MoveRefusal,
  type MoveTree,
  type Position,
  playMove,
  positionOf,
} from '../../rules/index.js';

/** What the board decides. A line from a record may end on a barred move, which loses. */
export function resultAfter({ rule, size, moves, setup = 0 }: Score): RecordResult | null {
  const last = moves.length > setup ? moves.at(-1) : undefined;
  const bar = isPoint(last) && barAt(rule, boardOf(size, moves.slice(0, -1)), last, colorOfMove(moves.length - 1));
  return bar ? { winner: colorOfMove(moves.length), by: 'barred', bar } : positionOf(rule, size, moves).result;
}

/** Why the moves are not legal, given that the first `known` are. */
export function checkLine({ rule, size, moves, setup }: Score, known = 0): MoveRefusal | null {
  if (known >= moves.length) return null;
  const start = moves.slice(0, known);
  if (resultAfter({ rule, size, moves: start, setup })) return { refused: 'game-over' };
  let position: Position | MoveRefusal = positionOf(rule, size, start);
  for (const move of moves.slice(known)) {
    position = playMove(position, move);
    if (isRefusal(position)) return position;
  }
  return null;
}

/** Each line of a tree, the main one first, to its end or to `longest` moves. */
export function* eachLine(tree: MoveTree, longest = Number.POSITIVE_INFINITY): Generator<Line> {
  const line: Move[] = [];
  const waiting: { node: MoveTree; before: number; move?: Move }[] = [{ node: tree, before: 0 }];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    line.length = next.before;
    if (next.move) line.push(next.move);
    const children = line.length < longest ? next.node.children : [];
    if (children.length === 0) yield [...line];
    for (const node of children.toReversed()) waiting.push({ node, before: line.length, move: node.data });
  }
}
