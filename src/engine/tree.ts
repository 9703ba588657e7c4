/* Principal variation search below the root. Depths are in sixteenths of a ply. */
import { board } from './board.js';
import { meter } from './budget.js';
import { evaluation } from './evaluate.js';
import { quickWins } from './quick-wins.js';
import { Score } from './scores.js';
import { Threat } from './shapes.js';
import { Bound, table } from './table.js';
import { tactics } from './tactics.js';

const { state, counts, play, undo, passTurn } = board;
const { moves, isBarred, hasFours, writeNear, writeBlocks, writeDefences, takeBest } = tactics;
const { find, moveIn, boundIn, depthIn, estimateIn, scoreIn, store } = table;
const { SURE, evaluate, rankMoves } = evaluation;
const { winInSight, winByFours } = quickWins;
const { spent, spend } = meter;
const { WIN, DECIDED } = Score;
const { UPPER, LOWER, EXACT } = Bound;
const { UNSTOPPABLE, FIVE } = Threat;

export const P = {
  base: 10,
  baseDef: 5,
  k1: 20,
  k2: 40,
  k3: 22,
  p0: 93,
  p1: 12,
  t0: 41,
  t1: 23,
  f0: 55,
  f1: 47,
  fT: 70,
  r0: 128,
  r1: 132,
  hist: 26,
  killer: 46,
  iir: 6,
  nullM: 158,
  nullR: 45,
  cut: 6,
  pv: 9,
  block: 0,
  rootK: 22,
  rootP: 39,
  gain: 20,
  qT: 7,
};
const history = new Int32Array(2048);
const killers = new Int32Array(1024);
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
    best = Math.max(best, 0 - searchNode(0 - beta, 0 - Math.max(alpha, best), depth - P.block, ply + 1, end));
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
  const isThreatened = counts[(side ^ 1) * 16 + UNSTOPPABLE] > 0;
  if (depth <= (isThreatened ? 0 - P.qT : 0) || ply >= MOST_PLIES) return expected;
  if (slot >= 0 && depthIn(slot) === 1000) return scoreIn(slot, ply);
  if (depth < 1) depth = 1;

  if (!isPv && Math.abs(beta) < DECIDED && Math.abs(expected) < DECIDED) {
    if (expected - P.f0 - (isThreatened ? P.fT : 0) - ((depth * P.f1) >> 4) >= beta) return expected;
    if (expected + P.r0 + ((depth * P.r1) >> 4) <= alpha) return expected;
    if (!isThreatened && depth >= 32 && expected >= beta + P.nullM) {
      passTurn();
      const score = 0 - searchNode(0 - beta, 1 - beta, depth - P.nullR - (depth >> 2), ply + 1, start);
      passTurn();
      if (score >= beta) return beta;
    }
  }
  if (hashMove === 0 && depth > 48) depth -= P.iir;

  let end = isThreatened ? writeDefences(side ^ 1, start) : -1;
  const isDefending = end >= 0;
  if (!isDefending) end = writeNear(start);
  rankMoves(start, end);
  const killer = killers[ply];
  for (let at = start; at < end; at++) {
    const cell = moves[at] & 1023;
    moves[at] +=
      (cell === hashMove ? 2048 : ((history[cell * 2 + side] * P.hist) >> 10) + (cell === killer ? P.killer : 0)) << 10;
  }
  killers[ply + 2] = 0;

  let best = isDefending ? ply + 4 - WIN : -WIN;
  let bestMove = 0;
  let tried = 0;
  const mostTried = (P.t0 + ((depth * P.t1) >> 4)) >> 4;
  const mostSurprise =
    P.p0 +
    ((depth * P.p1) >> 4) +
    (((standing - alpha) * P.gain) >> 8 > 0 ? 0 : Math.max(-64, ((standing - alpha) * P.gain) >> 8));
  const logDepth = LOG[(depth >> 4) + 2];
  for (let at = start; at < end; at++) {
    if (best > -DECIDED && tried >= mostTried) break;
    const entry = takeBest(at, end);
    const cell = entry & 1023;
    const surprise = Math.max(0, SURE - (entry >> 10));
    if (best > -DECIDED && surprise > mostSurprise) break;
    if (isBarred(cell, side)) continue;
    tried++;
    const floor = Math.max(alpha, best);
    const next = depth - (isDefending ? P.baseDef : P.base) - ((Math.min(surprise, 96) * P.k1) >> 7);
    const reduction =
      tried === 1 ? 0 : ((logDepth * (surprise * P.k2 + LOG[tried] * P.k3 * 4)) >> 12) + (isPv ? 0 - P.pv : P.cut);
    play(cell, side);
    let score = floor + 1;
    if (reduction > 0 && next > 0) score = 0 - searchNode(-1 - floor, 0 - floor, next - reduction, ply + 1, end);
    if (score > floor && (tried > 1 || !isPv)) score = 0 - searchNode(-1 - floor, 0 - floor, next, ply + 1, end);
    if (isPv && score > floor && (tried === 1 || score < beta))
      score = 0 - searchNode(0 - beta, 0 - floor, next, ply + 1, end);
    undo();
    if (spent.isOut) return 0;
    if (score <= best) continue;
    best = score;
    if (score > alpha) bestMove = cell;
    if (score < beta) continue;
    killers[ply] = cell;
    const bonus = Math.min(256, depth + 8);
    history[cell * 2 + side] += bonus - ((history[cell * 2 + side] * bonus) >> 10);
    for (let other = start; other < at; other++) {
      const index = (moves[other] & 1023) * 2 + side;
      history[index] -= bonus + ((history[index] * bonus) >> 10);
    }
    break;
  }
  if (best === -WIN) return 0;
  store(best, standing, bestMove, best >= beta ? LOWER : best > alpha ? EXACT : UPPER, depth, ply);
  return best;
}

function forget(): void {
  history.fill(0);
  killers.fill(0);
}

export const tree = { PLY, blur, forget, searchNode };
