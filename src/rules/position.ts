import { barAt } from './barred.js';
import { boardOf, EMPTY, isOnBoard, stoneAt } from './board.js';
import { type LongLine, longLines, winningLine } from './lines.js';
import { RULE_SETS } from './rule-sets.js';
import {
  type Board,
  colorOfMove,
  isPoint,
  type Move,
  type MoveRefusal,
  type Position,
  type Result,
  type Rule,
} from './types.js';

const STONES_BEFORE_PASSING = 3;

/** The position after moves already known to be legal. Only the last one is looked at for a result. */
export function positionOf(rule: Rule, size: number, moves: readonly Move[] = []): Position {
  const board = boardOf(size, moves);
  return { rule, board, moves, toMove: colorOfMove(moves.length), result: resultOf(rule, board, moves) };
}

function resultOf(rule: Rule, board: Board, moves: readonly Move[]): Result | null {
  const last = moves.at(-1);
  if (!isPoint(last)) return last && moves.at(-2) === 'pass' ? { winner: null, by: 'passes' } : null;
  const winner = colorOfMove(moves.length - 1);
  const line = winningLine(rule, board, last, winner);
  if (line) return { winner, by: 'five', line };
  return board.cells.includes(EMPTY) ? null : { winner: null, by: 'full-board' };
}

/** Why the side to move may not play `move`, or null where it may. */
export function checkMove({ rule, board, moves, toMove, result }: Position, move: Move): MoveRefusal | null {
  if (result) return { refused: 'game-over' };
  if (move === 'pass') {
    if (!RULE_SETS[rule].passing) return { refused: 'no-pass', why: 'rule' };
    return moves.length < STONES_BEFORE_PASSING ? { refused: 'no-pass', why: 'early' } : null;
  }
  if (!isOnBoard(board.size, move)) return { refused: 'off-board', size: board.size };
  if (stoneAt(board, move)) return { refused: 'taken', point: move };
  const bar = barAt(rule, board, move, toMove);
  return bar && { refused: 'barred', bar };
}

export function playMove(position: Position, move: Move): Position | MoveRefusal {
  return checkMove(position, move) ?? positionOf(position.rule, position.board.size, [...position.moves, move]);
}

/** A line of five or more that the last move made without winning, so that players can be told why. */
export function spoiledLine({ rule, board, moves, result }: Position): LongLine | null {
  const last = moves.at(-1);
  if (result?.winner || !isPoint(last)) return null;
  return longLines(rule, board, last, colorOfMove(moves.length - 1))[0] ?? null;
}
