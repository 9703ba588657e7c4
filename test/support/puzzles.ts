import { JUDGING_NODES, judgeAttempt } from '../../src/engine/attempt.js';
import { judgeDefence } from '../../src/engine/defence.js';
import { solve } from '../../src/engine/index.js';
import { extended, gameOfAttempt, movesLeft, writeAttempt } from '../../src/puzzles/attempt.js';
import { isPoint, legalActs, type Point } from '../../src/rules/index.js';

export function judged(attempt, move, nodes?) {
  const tried = extended(attempt, move);
  const { rule, moves } = gameOfAttempt(tried).position;
  return judgeAttempt({ rule, size: 15, moves, left: movesLeft(tried) }, nodes);
}
export const defended = (attempt, move) =>
  judgeDefence({ ...gameOfAttempt(extended(attempt, move)).position, size: 15 });
export const pointsIn = (attempt) => legalActs(gameOfAttempt(attempt)).filter(isPoint);
export function winningMove(attempt) {
  const proof = solve(gameOfAttempt(attempt).position, {
    threats: 'threes',
    moves: movesLeft(attempt),
    nodes: JUDGING_NODES,
  });
  if (proof.verdict !== 'proven') throw new Error(`No win in ${writeAttempt(attempt)}`);
  return proof.line[0] as Point;
}
