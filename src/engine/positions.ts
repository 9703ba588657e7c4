import {
  canonicalKey,
  type Move,
  type Point,
  type Position,
  positionOf,
  type Rule,
  withStone,
} from '../rules/index.js';

/** A position as it is sent to a worker. */
export interface PositionRequest {
  readonly rule: Rule;
  readonly size: number;
  readonly moves: readonly Move[];
  /** Who is waiting. Owners get equal time, however many requests each has. */
  readonly owner?: string;
}

/** The moves are known to be legal. */
export const after = ({ rule, board, moves }: Position, ...line: Move[]): Position =>
  positionOf(rule, board.size, [...moves, ...line]);

/** Equal for two moves exactly when they make the same position under symmetry. */
export const keyAfter = ({ board, toMove }: Position, point: Point): string =>
  canonicalKey(withStone(board, point, toMove));
