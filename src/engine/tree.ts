/*
 * Principal variation search below the root. Depths are in sixteenths of a ply, and `start` is the free end of the move
 * stack. Scores are negated as `0 - score`, since `-0` is not an integer to V8 and would slow everything it touches.
 *
 * Nothing is pruned while every move tried loses, so a decided score holds against all the moves that were listed.
 */
import { board } from './board.js';
import { meter } from './budget.js';
import { evaluation } from './evaluate.js';
import { ordering } from './ordering.js';
import { quickWins } from './quick-wins.js';
import { Score } from './scores.js';
import { Threat } from './shapes.js';
import { Bound, table } from './table.js';
import { tactics } from './tactics.js';
import { TUNING } from './tuning.js';

const { state, counts, play, place, settle, undo, passTurn } = board;
const { moves, threatAt, makesOpenThree, isBarred, hasFours, takeBest } = tactics;
const { writeEmpty, writeNear, writeBlocks, writeDefences } = tactics;
const { find, moveIn, boundIn, depthIn, estimateIn, scoreIn, store } = table;
const { SURE, evaluate, rankMoves } = evaluation;
const { frontLikely, reward } = ordering;
const { winInSight, winByFours } = quickWins;
const { spent, spend } = meter;
const { WIN, DECIDED } = Score;
const { UPPER, LOWER, EXACT } = Bound;
const { THREE_THREE, FOUR, FOUR_THREE, UNSTOPPABLE, FIVE } = Threat;
const tuning = TUNING;

const PLY = 16;
const MOST_PLIES = 120;
/** The depth stored with a win that needed no search. */
const FINAL = 2000;
const LOG = Int32Array.from({ length: 512 }, (_, n) => Math.round(Math.log(Math.max(n, 1)) * 16));

/** As in `SearchOptions`. */
const manner = { noise: 0, seed: 0, isThorough: false };

function estimate(): number {
  if (manner.noise === 0) return evaluate();
  return evaluate() + (((Math.imul(state.lock ^ manner.seed, 0x9e3779b1) >> 21) * manner.noise) >> 10);
}

const horizon = (isThreatened: boolean): number => (isThreatened ? 0 - tuning.threatReach : 0);

function isFarAhead(lead: number, depth: number, isThreatened: boolean): boolean {
  const margin = tuning.aheadMargin + ((Math.max(depth, 1) * tuning.aheadPerPly) >> 4);
  return lead >= margin + (isThreatened ? tuning.aheadUnderThreat : 0);
}

/** The last move may be unsettled. Many nodes are decided by the table or the network without settling it. */
function searchNode(alpha: number, beta: number, depth: number, ply: number, start: number): number {
  if (state.empty === 0 || spend()) return 0;
  const side = state.side;
  const own = side * 16;
  const last = state.unsettled;
  const mayWin = (counts[own + UNSTOPPABLE] | counts[own + FOUR_THREE] | counts[own + THREE_THREE]) !== 0;
  if (last === 0 || mayWin || threatAt(last, side ^ 1) >= FOUR) {
    settle();
    const plies = winInSight(side);
    if (plies !== 0) return WIN - ply - plies;
    if (counts[(side ^ 1) * 16 + FIVE] > 0) return searchBlocks(alpha, beta, depth, ply, start);
  }
  if (WIN - ply - 1 <= alpha) return alpha;
  if (ply + 4 - WIN >= beta) return beta;

  const isPv = beta - alpha > 1;
  const slot = find();
  const standing = slot < 0 ? estimate() : estimateIn(slot);
  let expected = standing;
  if (slot >= 0) {
    const score = scoreIn(slot, ply);
    const bound = boundIn(slot);
    const isEnough = (!isPv && depthIn(slot) >= depth) || (score >= beta ? score >= DECIDED : score <= -DECIDED);
    if (isEnough && (score >= beta ? bound & LOWER : score <= alpha && bound & UPPER)) return score;
    if (depthIn(slot) === FINAL) return score;
    if (bound & (score > standing ? LOWER : UPPER)) expected = score;
  }
  if (state.unsettled !== 0 && !isPv && expected >= beta && beta > -DECIDED) {
    const isThreatened = makesOpenThree(last, side ^ 1);
    if (depth <= horizon(isThreatened) || isFarAhead(expected - beta, depth, isThreatened)) {
      // Only a lower bound, as nothing has looked for a win by fours.
      if (slot < 0) store(standing, standing, 0, LOWER, 0, ply);
      return expected;
    }
  }

  settle();
  if (slot < 0 || (depthIn(slot) === 0 && boundIn(slot) === LOWER)) {
    const plies = hasFours(side) ? winByFours(side, 0, 0, start) : 0;
    if (spent.isOut) return 0;
    if (plies !== 0) {
      store(WIN - ply - plies, 0, 0, EXACT, FINAL, ply);
      return WIN - ply - plies;
    }
    store(standing, standing, 0, EXACT, 0, ply);
  }
  const isThreatened = counts[(side ^ 1) * 16 + UNSTOPPABLE] > 0;
  if (depth <= horizon(isThreatened) || ply >= MOST_PLIES) return expected;

  if (!isPv && Math.abs(beta) < DECIDED && Math.abs(expected) < DECIDED) {
    if (isFarAhead(expected - beta, depth, isThreatened)) return expected;
    if (alpha - expected >= tuning.behindMargin + ((Math.max(depth, 1) * tuning.behindPerPly) >> 4)) return expected;
    const mayPass = !isThreatened && depth >= 2 * PLY && expected - beta >= tuning.passMargin;
    if (mayPass && searchPass(beta, depth - tuning.passReduction - (depth >> 2), ply, start) >= beta) return beta;
  }
  return searchMoves(alpha, beta, Math.max(depth, 1), ply, start, standing, slot < 0 ? 0 : moveIn(slot));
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

function searchPass(beta: number, depth: number, ply: number, start: number): number {
  passTurn();
  const score = 0 - searchNode(0 - beta, 1 - beta, depth, ply + 1, start);
  passTurn();
  return score;
}

function searchMoves(
  alpha: number,
  beta: number,
  depth: number,
  ply: number,
  start: number,
  standing: number,
  hashMove: number,
): number {
  const side = state.side;
  let end = counts[(side ^ 1) * 16 + UNSTOPPABLE] > 0 ? writeDefences(side ^ 1, start) : -1;
  const isDefending = end >= 0;
  if (!isDefending) end = manner.isThorough ? writeEmpty(start) : writeNear(start);
  rankMoves(start, end);
  const behind = Math.min(64, Math.max(0, ((alpha - standing) * tuning.surpriseWhenBehind) >> 8));
  const likelyEnd = frontLikely(start, end, SURE - surpriseLimit(depth) + behind, hashMove, ply);
  const mostTried = (tuning.moveLimit + ((depth * tuning.movesPerPly) >> 4)) >> 4;
  const fullDepth = depth - (isDefending ? tuning.defenceCost : tuning.moveCost);
  const nodeReduction = beta - alpha > 1 ? 0 - tuning.mainLineRelief : tuning.nullWindowReduction;

  let best = isDefending ? ply + 4 - WIN : -WIN;
  let bestMove = 0;
  let tried = 0;
  for (let at = start; at < end; at++) {
    if (best > -DECIDED && (tried >= mostTried || at >= likelyEnd)) break;
    const entry = takeBest(at, at < likelyEnd ? likelyEnd : end);
    const cell = entry & 1023;
    if (isBarred(cell, side)) continue;
    tried++;
    const surprise = Math.max(0, SURE - (entry >> 10));
    const next = fullDepth - ((Math.min(surprise, 96) * tuning.surpriseCost) >> 7);
    const doubt = surprise * tuning.surpriseReduction + LOG[tried] * tuning.lateReduction * 4;
    const reduction = tried === 1 ? FIRST_MOVE : Math.max(0, ((LOG[(depth >> 4) + 2] * doubt) >> 12) + nodeReduction);
    place(cell, side);
    const score = searchChild(Math.max(alpha, best), beta, next, reduction, ply + 1, end);
    undo();
    if (spent.isOut) return 0;
    if (score <= best) continue;
    best = score;
    if (score > alpha) bestMove = cell;
    if (score < beta) continue;
    reward(start, at, depth, ply);
    break;
  }
  if (best === -WIN) return 0;
  // Where stones can be barred a side may pass, and any stone might be what bars it.
  if (manner.isThorough && state.barred !== 0 && best <= -DECIDED && !isDefending) {
    best = Math.max(best, searchPass(1 - DECIDED, fullDepth, ply, end));
    if (spent.isOut) return 0;
  }
  store(best, standing, bestMove, best >= beta ? LOWER : best > alpha ? EXACT : UPPER, depth, ply);
  return best;
}

const surpriseLimit = (depth: number): number => tuning.surpriseLimit + ((depth * tuning.surprisePerPly) >> 4);

/** In place of a reduction: the move is searched with the whole window at once. */
const FIRST_MOVE = -1;

/** The score of the move just made, for its maker. It is searched in full only once cheaper searches put it above `alpha`. */
function searchChild(
  alpha: number,
  beta: number,
  depth: number,
  reduction: number,
  ply: number,
  start: number,
): number {
  if (reduction > 0 && depth > 0) {
    const score = 0 - searchNode(-1 - alpha, 0 - alpha, depth - reduction, ply, start);
    if (score <= alpha) return score;
  }
  if (reduction !== FIRST_MOVE) {
    const score = 0 - searchNode(-1 - alpha, 0 - alpha, depth, ply, start);
    if (score <= alpha || score >= beta) return score;
  }
  return 0 - searchNode(0 - beta, 0 - alpha, depth, ply, start);
}

export const tree = { PLY, FIRST_MOVE, manner, surpriseLimit, searchChild };
