/* What the search has learned about moves, laid over the network's ranks. */
import { board } from './board.js';
import { tactics } from './tactics.js';
import { TUNING } from './tuning.js';

const { state } = board;
const { moves } = tactics;
const tuning = TUNING;

const FIRST = 2048;
/** At `cell * 2 + side`: from -1024 to 1024, how often the move refuted another. */
const history = new Int32Array(2048);
/** For each ply, the last move that refuted another. */
const killers = new Int32Array(1024);

function forget(): void {
  history.fill(0);
  killers.fill(0);
}

/** Adjusts the ranks of a move list, puts those of `least` or more first, and gives their end. */
function frontLikely(start: number, end: number, least: number, hashMove: number, ply: number): number {
  const { historyBonus, killerBonus } = tuning;
  const killer = killers[ply];
  const hopeless = (least - historyBonus) << 10;
  killers[ply + 2] = 0;
  let front = start;
  for (let at = start; at < end; at++) {
    let entry = moves[at];
    const cell = entry & 1023;
    if (entry < hopeless && cell !== hashMove && cell !== killer) continue;
    const learned = ((history[cell * 2 + state.side] * historyBonus) >> 10) + (cell === killer ? killerBonus : 0);
    entry += (cell === hashMove ? FIRST : learned) << 10;
    if (entry >> 10 < least) continue;
    moves[at] = moves[front];
    moves[front++] = entry;
  }
  return front;
}

/** Credits the move at `refuter` in a list, at the cost of those tried before it. */
function reward(start: number, refuter: number, depth: number, ply: number): void {
  const bonus = Math.min(256, depth + 8);
  killers[ply] = moves[refuter] & 1023;
  for (let at = start; at <= refuter; at++) {
    const index = (moves[at] & 1023) * 2 + state.side;
    history[index] += (at === refuter ? bonus : 0 - bonus) - ((history[index] * bonus) >> 10);
  }
}

export const ordering = { forget, frontLikely, reward };
