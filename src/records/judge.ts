import {
  CELL,
  checkMove,
  colorOfMove,
  indexOf,
  isRefusal,
  type Move,
  otherColor,
  type Position,
  pointName,
  positionOf,
  RULE_SETS,
  type Rule,
  winningLine,
} from '../rules/index.js';
import type { Draft, Fault, GameRecord } from './types.js';

/** Judges a draft under the first of its rules that allows every move, or gives the fault under the likeliest. */
export function judge(draft: Draft, override?: Rule): GameRecord | Fault {
  const [likeliest, ...others] = override ? [override] : draft.rules;
  const verdict = judgeUnder(likeliest, draft);
  if (!isRefusal(verdict)) return verdict;
  return others.map((rule) => judgeUnder(rule, draft)).find((other) => !isRefusal(other)) ?? verdict;
}

function judgeUnder(rule: Rule, { size, moves, players, setup = 0 }: Draft): GameRecord | Fault {
  const { sizes } = RULE_SETS[rule];
  if (!sizes.includes(size)) return { refused: 'rule-size', rule, size, needs: sizes[0] };

  // One board is filled in place: `playMove` would lay out the whole game again at each move.
  const { board } = positionOf(rule, size);
  const played: Move[] = [];
  let result: GameRecord['result'] = null;
  let ended: Position['result'] = null;
  for (const [index, move] of moves.entries()) {
    const toMove = colorOfMove(index);
    const cause = checkMove({ rule, board, moves: played, toMove, result: ended }, move);
    if (cause?.refused === 'barred' && (index < setup || index === moves.length - 1)) {
      if (index >= setup) result = { winner: otherColor(toMove), by: 'barred', bar: cause.bar };
    } else if (cause) {
      return { refused: 'illegal-move', number: index + 1, text: moveName(move), rule, cause };
    }
    played.push(move);
    if (move !== 'pass') board.cells[indexOf(size, move)] = CELL[toMove];
    const mayEnd = move === 'pass' || played.length >= size * size || winningLine(rule, board, move, toMove);
    if (mayEnd) ended = positionOf(rule, size, played).result;
  }
  const position = positionOf(rule, size, moves);
  return { rule, size, moves, players, position, result: result ?? position.result };
}

function moveName(move: Move): string {
  if (move === 'pass') return move;
  const hasName = move.x >= 0 && move.x < 26 && move.y >= -1;
  return hasName ? pointName(move) : '?';
}
