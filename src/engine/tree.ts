/* Principal variation search below the root. Depths are in sixteenths of a ply. */
import { board } from './board.js';
import { meter } from './budget.js';
import { evaluation } from './evaluate.js';
import { quickWins } from './quick-wins.js';
import { Score } from './scores.js';
import { Threat } from './shapes.js';
import { Bound, table } from './table.js';
import { tactics } from './tactics.js';

const { state, counts, play, undo } = board;
const { moves, isBarred, hasFours, writeNear, writeBlocks, writeDefences, takeBest } = tactics;
const { find, moveIn, boundIn, depthIn, estimateIn, scoreIn, store } = table;
const { evaluate, rankMoves } = evaluation;
const { winInSight, winByFours } = quickWins;
const { spent, spend } = meter;
const { WIN, DECIDED } = Score;
const { UPPER, LOWER, EXACT } = Bound;
const { UNSTOPPABLE, FIVE } = Threat;

const PLY = 16;
const MOST_PLIES = 120;
const LOG = Int32Array.from({ length: 512 }, (_, n) => Math.round(Math.log(Math.max(n, 1)) * 16));

/** Estimates are off by up to `noise`, in a way that `seed` fixes. */
const blur = { noise: 0, seed: 0 };

function estimate(): number {
  if (blur.noise === 0) return evaluate();
  return evaluate() + (((Math.imul(state.lock ^ blur.seed, 0x9e3779b1) >> 21) * blur.noise) >> 10);
}

/** A forced block costs no depth. */
function searchBlocks(alpha: number, beta: number, depth: number, ply: number, start: number): number {
  const side = state.side;
  const end = writeBlocks(side ^ 1, start);
  let best = ply + 2 - WIN;
  for (let at = start; at < end && best < beta; at++) {
    if (isBarred(moves[at], side)) continue;
    play(moves[at], side);
    best = Math.max(best, 0 - searchNode(0 - beta, 0 - Math.max(alpha, best), depth, ply + 1, end));
    undo();
  }
  return best;
}

function searchNode(alpha: number, beta: number, depth: number, ply: number, start: number): number {
  const side = state.side;
  const plies = winInSight(side);
  if (plies !== 0) return WIN - ply - plies;
  if (state.empty === 0 || spend()) return 0;
  if (counts[(side ^ 1) * 16 + FIVE] > 0) return searchBlocks(alpha, beta, depth, ply, start);
  if (WIN - ply - 3 <= alpha) return alpha;
  if (ply + 4 - WIN >= beta) return beta;

  const isPv = beta - alpha > 1;
  const slot = find();
  let hashMove = 0;
  let standing: number;
  let expected: number;
  if (slot >= 0) {
    const score = scoreIn(slot, ply);
    const bound = boundIn(slot);
    const isSettled = (!isPv && depthIn(slot) >= depth) || (score >= beta ? score >= DECIDED : score <= -DECIDED);
    if (isSettled && (score >= beta ? bound & LOWER : score <= alpha && bound & UPPER)) return score;
    hashMove = moveIn(slot);
    standing = estimateIn(slot);
    expected = bound & (score > standing ? LOWER : UPPER) ? score : standing;
  } else {
    const fours = hasFours(side) ? winByFours(side, 0, 0, start) : 0;
    if (spent.isOut) return 0;
    if (fours !== 0) {
      store(WIN - ply - fours, 0, 0, EXACT, 1000, ply);
      return WIN - ply - fours;
    }
    standing = expected = estimate();
    store(standing, standing, 0, EXACT, 0, ply);
  }
  if (depth <= 0 || ply >= MOST_PLIES) return expected;
  if (slot >= 0 && depthIn(slot) === 1000) return scoreIn(slot, ply);

  const isThreatened = counts[(side ^ 1) * 16 + UNSTOPPABLE] > 0;
  if (!isPv && Math.abs(beta) < DECIDED) {
    if (expected - 40 - depth * 4 >= beta && !isThreatened) return expected;
    if (expected + 100 + depth * 8 <= alpha) return expected;
  }

  let end = isThreatened ? writeDefences(side ^ 1, start) : -1;
  const isDefending = end >= 0;
  if (!isDefending) end = writeNear(start);
  rankMoves(start, end);
  if (hashMove !== 0) for (let at = start; at < end; at++) if ((moves[at] & 1023) === hashMove) moves[at] += 1 << 26;

  let best = isDefending ? ply + 4 - WIN : -WIN;
  let bestMove = 0;
  let tried = 0;
  const mostTried = 3 + (depth >> 3);
  for (let at = start; at < end; at++) {
    if (best > -DECIDED && tried >= mostTried) break;
    const cell = takeBest(at, end) & 1023;
    if (isBarred(cell, side)) continue;
    tried++;
    const floor = Math.max(alpha, best);
    const next = depth - (isDefending ? PLY / 2 : PLY);
    const reduction = (LOG[tried] * LOG[(depth >> 4) + 1]) >> 5;
    play(cell, side);
    let score = floor + 1;
    if (reduction > 0) score = 0 - searchNode(-1 - floor, 0 - floor, next - reduction, ply + 1, end);
    if (score > floor && (tried > 1 || !isPv)) score = 0 - searchNode(-1 - floor, 0 - floor, next, ply + 1, end);
    if (isPv && score > floor && (tried === 1 || score < beta))
      score = 0 - searchNode(0 - beta, 0 - floor, next, ply + 1, end);
    undo();
    if (spent.isOut) return 0;
    if (score <= best) continue;
    best = score;
    if (score > alpha) bestMove = cell;
    if (score >= beta) break;
  }
  if (best === -WIN) return 0;
  store(best, standing, bestMove, best >= beta ? LOWER : best > alpha ? EXACT : UPPER, depth, ply);
  return best;
}

export const tree = { PLY, blur, searchNode };
