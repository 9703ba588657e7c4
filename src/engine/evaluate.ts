/* The network's view of the board. It catches up only when asked, so moves that are never judged cost it nothing. */
import { allPoints, RULES } from '../rules/index.js';
import { board, cellOf } from './board.js';
import { EMPTY_RING, emptyLines, roleOf } from './network/layout.js';
import { kernel, tableFor } from './network/load.js';
import { tactics } from './tactics.js';

const { state, played, lines } = board;
const { moves } = tactics;
const { play, undo, value, policy } = kernel;

const MOST_ESTIMATE = 3000;
/** A move's rank is this, less 32 for each factor of e by which it is unlikely to be best. */
const SURE = 1023;
const LIKELIHOOD = Int32Array.from({ length: 256 }, (_, gap) => 4096 * Math.exp(-gap / 32));
const LOG = Int32Array.from({ length: 4096 }, (_, sum) => Math.round(32 * Math.log(Math.max(1, sum / 32))));

const cells = new Int32Array(kernel.memory.buffer, kernel.CELLS.value, 512);
const known = new Int32Array(played.length);
const roles = new Int32Array(2);
/** What the kernel holds: the empty board of `size` and `table`, the loaded `stones`, then the `known` moves. */
const seen = { size: 0, table: 0, stones: 0, moves: 0, side: -1, score: 0 };

function layEmptyBoard(size: number, table: number): void {
  kernel.clear();
  for (const point of allPoints(size)) {
    kernel.addPoint(cellOf(point), ...[...emptyLines(size, point), EMPTY_RING].map((pattern) => table + pattern));
  }
}

/** Call after loading the board, and before any move. */
function prepare(): void {
  const { size } = state;
  const isRenju = RULES[state.ruleKey >> 20] === 'renju';
  const table = tableFor(isRenju);
  if (size !== seen.size || table !== seen.table) layEmptyBoard(size, table);
  else for (let left = seen.stones + seen.moves; left > 0; left--) undo();
  for (let row = 5; row < size + 5; row++) {
    for (let column = 5; column < size + 5; column++) {
      for (let side = 0; side < 2; side++)
        if ((lines[row * 2 + side] >> column) & 1) play((row * 32 + column) * 2 + side);
    }
  }
  roles.set([roleOf(isRenju, 0), roleOf(isRenju, 1)]);
  Object.assign(seen, { size, table, stones: size * size - state.empty, moves: 0, side: -1 });
}

/** The score for the side to move. */
function evaluate(): number {
  let shared = 0;
  while (shared < seen.moves && shared < state.played && known[shared] === played[shared]) shared++;
  if (seen.side === state.side && shared === seen.moves && shared === state.played) return seen.score;
  for (let extra = seen.moves; extra > shared; extra--) undo();
  for (let at = shared; at < state.played; at++) {
    known[at] = played[at];
    play(played[at]);
  }
  seen.moves = state.played;
  seen.side = state.side;
  seen.score = Math.max(-MOST_ESTIMATE, Math.min(MOST_ESTIMATE, value(state.side, roles[state.side])));
  return seen.score;
}

/** Turns a list of cells into entries of `rank * 1024 + cell`. */
function rankMoves(start: number, end: number): void {
  const count = end - start;
  evaluate();
  for (let at = 0; at < count; at++) cells[at] = moves[start + at];
  const greatest = policy(state.side, count);
  let sum = 0;
  for (let at = 0; at < count; at++) sum += LIKELIHOOD[Math.min(255, greatest - cells[at])];
  const offset = SURE - greatest - LOG[Math.min(4095, sum >> 7)];
  for (let at = 0; at < count; at++) moves[start + at] += Math.max(0, cells[at] + offset) << 10;
}

export const evaluation = { SURE, prepare, evaluate, rankMoves };
