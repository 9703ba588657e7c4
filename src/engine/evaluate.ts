import { board } from './board.js';
import { tactics } from './tactics.js';

const { state, emptyIn } = board;
const { moves, promise } = tactics;

function prepare(): void {}

function evaluate(): number {
  let score = 0;
  for (let row = 5; row < state.size + 5; row++) {
    for (let bits = emptyIn(row); bits !== 0; bits &= bits - 1) {
      const cell = row * 32 + 31 - Math.clz32(bits & -bits);
      const own = Math.min(promise(cell, state.side), 40);
      const other = Math.min(promise(cell, state.side ^ 1), 40);
      score += own * own * 3 - other * other * 2;
    }
  }
  return Math.max(-2000, Math.min(2000, score >> 5));
}

function rankMoves(start: number, end: number): void {
  for (let at = start; at < end; at++) {
    const cell = moves[at];
    moves[at] +=
      (Math.min(promise(cell, state.side), 60) * 14 + Math.min(promise(cell, state.side ^ 1), 40) * 9) * 1024;
  }
}

export const evaluation = { prepare, evaluate, rankMoves };
