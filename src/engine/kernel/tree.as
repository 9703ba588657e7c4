// Principal variation search below the root. Depths are in sixteenths of a ply, and `start` is the free end of the move
// stack. Nothing is pruned while every move tried loses, so a decided score holds against all the moves that were listed.
import { passTurn, place, play, settle, undo } from './board';
import { FIRST_MOVE, PLY, Score, Shape, SURE, Threat, Tuning } from './constants';
import { evaluate, PLAUSIBLE } from './evaluate';
import { Ints } from './memory';
import { frontLikely, isDefending, isListed, reward, tuning, writeImplausible, writePlausible } from './ordering';
import { winByFours, winInSight } from './quick-wins';
import { spend, state } from './state';
import { Bound, isHere, remember, shifted, slotHere } from './table';
import { countOf, hasFours, isBarred, linesMade, moves, takeBest, threatAt, writeBlocks } from './tactics';

const WIN: i32 = Score.WIN;
const DECIDED: i32 = Score.DECIDED;
const MOST_PLIES = 120;
// The depth stored with a win that needed no search.
const FINAL = 2000;
// Filled by the caller: `16 * ln(n)`.
export const SMALL_LOGS = memory.data(512 * 4);
const LOG = changetype<Ints>(SMALL_LOGS);

@inline function estimate(): i32 {
  return evaluate() + (((((state.lock ^ state.seed) * 0x9e3779b1) >> 21) * state.noise) >> 10);
}

@inline function horizon(isThreatened: bool): i32 {
  return isThreatened ? -tuning[Tuning.threatReach] : 0;
}

@inline function isFarAhead(lead: i32, depth: i32, isThreatened: bool): bool {
  const margin = tuning[Tuning.aheadMargin] + ((max(depth, 1) * tuning[Tuning.aheadPerPly]) >> 4);
  return lead >= margin + (isThreatened ? tuning[Tuning.aheadUnderThreat] : 0);
}

// The last move may be unsettled. Many nodes are decided by the table or the network without settling it.
function searchNode(alpha: i32, beta: i32, depth: i32, ply: i32, start: i32): i32 {
  if (state.empty == 0 || spend()) return 0;
  const side = state.side;
  const last = state.unsettled;
  const mayWin = (countOf(side, Threat.UNSTOPPABLE) | countOf(side, Threat.FOUR_THREE) | countOf(side, Threat.THREE_THREE)) != 0;
  if (last == 0 || mayWin || threatAt(last, side ^ 1) >= Threat.FOUR) {
    settle();
    const plies = winInSight(side);
    if (plies != 0) return WIN - ply - plies;
    if (countOf(side ^ 1, Threat.FIVE) > 0) return searchBlocks(alpha, beta, depth, ply, start);
  }
  if (WIN - ply - 1 <= alpha) return alpha;
  if (ply + 4 - WIN >= beta) return beta;

  const isPv = beta - alpha > 1;
  const slot = slotHere();
  const isKnown = isHere(slot);
  const standing = isKnown ? <i32>slot.estimate : estimate();
  let expected = standing;
  if (isKnown) {
    const score = shifted(slot.score, -ply);
    const bound = <i32>slot.bound;
    const isEnough = (!isPv && <i32>slot.depth >= depth) || (score >= beta ? score >= DECIDED : score <= -DECIDED);
    if (isEnough && (score >= beta ? (bound & Bound.LOWER) != 0 : score <= alpha && (bound & Bound.UPPER) != 0)) return score;
    if (slot.depth == FINAL) return score;
    if (bound & (score > standing ? Bound.LOWER : Bound.UPPER)) expected = score;
  }
  if (state.unsettled != 0 && !isPv && expected >= beta && beta > -DECIDED) {
    const isThreatened = linesMade(last, side ^ 1, Shape.THREE) > 0;
    if (depth <= horizon(isThreatened) || isFarAhead(expected - beta, depth, isThreatened)) {
      // Only a lower bound, as nothing has looked for a win by fours.
      if (!isKnown) remember(standing, standing, 0, Bound.LOWER, 0, ply);
      return expected;
    }
  }

  settle();
  const hashMove = isKnown ? <i32>slot.move : 0;
  if (!isKnown || (slot.depth == 0 && slot.bound == Bound.LOWER)) {
    const plies = hasFours(side) ? winByFours(side, 0, 0, start) : 0;
    if (state.isOut) return 0;
    if (plies != 0) {
      remember(WIN - ply - plies, 0, 0, Bound.EXACT, FINAL, ply);
      return WIN - ply - plies;
    }
    remember(standing, standing, 0, Bound.EXACT, 0, ply);
  }
  const isThreatened = countOf(side ^ 1, Threat.UNSTOPPABLE) > 0;
  if (depth <= horizon(isThreatened) || ply >= MOST_PLIES) return expected;

  if (!isPv && abs(beta) < DECIDED && abs(expected) < DECIDED) {
    if (isFarAhead(expected - beta, depth, isThreatened)) return expected;
    if (alpha - expected >= tuning[Tuning.behindMargin] + ((max(depth, 1) * tuning[Tuning.behindPerPly]) >> 4)) return expected;
    const mayPass = !isThreatened && depth >= 2 * PLY && expected - beta >= tuning[Tuning.passMargin];
    if (mayPass && searchPass(beta, depth - tuning[Tuning.passReduction] - (depth >> 2), ply, start) >= beta) return beta;
  }
  return searchMoves(alpha, beta, max(depth, 1), ply, start, standing, hashMove);
}

// A forced block costs no depth.
function searchBlocks(alpha: i32, beta: i32, depth: i32, ply: i32, start: i32): i32 {
  const side = state.side;
  const end = writeBlocks(side ^ 1, start);
  let best = ply + 2 - WIN;
  for (let at = start; at < end && best < beta; at++) {
    if (isBarred(moves[at], side)) continue;
    play(moves[at], side);
    best = max(best, -searchNode(-beta, -max(alpha, best), depth, ply + 1, end));
    undo();
  }
  return best;
}

function searchPass(beta: i32, depth: i32, ply: i32, start: i32): i32 {
  passTurn();
  const score = -searchNode(-beta, 1 - beta, depth, ply + 1, start);
  passTurn();
  return score;
}

function searchMoves(alpha: i32, beta: i32, depth: i32, ply: i32, start: i32, standing: i32, hashMove: i32): i32 {
  const side = state.side;
  let end = writePlausible(start);
  const isDefence = isDefending;
  const behind = min(64, max(0, ((alpha - standing) * tuning[Tuning.surpriseWhenBehind]) >> 8));
  const least = SURE - surpriseLimit(depth) + behind;
  let isWhole = least < SURE - PLAUSIBLE - 48 || (hashMove != 0 && !isListed(hashMove, start, end));
  if (isWhole) end = writeImplausible(end);
  const likelyEnd = frontLikely(start, end, least, hashMove, ply);
  const mostTried = (tuning[Tuning.moveLimit] + ((depth * tuning[Tuning.movesPerPly]) >> 4)) >> 4;
  const fullDepth = depth - (isDefence ? tuning[Tuning.defenceCost] : tuning[Tuning.moveCost]);
  const nodeReduction = beta - alpha > 1 ? -tuning[Tuning.mainLineRelief] : tuning[Tuning.nullWindowReduction];

  let best = isDefence ? ply + 4 - WIN : -WIN;
  let bestMove = 0;
  let tried = 0;
  for (let at = start; at < end || !isWhole; at++) {
    if (best > -DECIDED && (tried >= mostTried || at >= likelyEnd)) break;
    if (at == end) {
      end = writeImplausible(end);
      isWhole = true;
      if (at == end) break;
    }
    const entry = takeBest(at, at < likelyEnd ? likelyEnd : end);
    const cell = entry & 1023;
    if (isBarred(cell, side)) continue;
    tried++;
    const surprise = max(0, SURE - (entry >> 10));
    const next = fullDepth - ((min(surprise, 96) * tuning[Tuning.surpriseCost]) >> 7);
    const doubt = surprise * tuning[Tuning.surpriseReduction] + LOG[tried] * tuning[Tuning.lateReduction] * 4;
    const reduction = tried == 1 ? FIRST_MOVE : max(0, ((LOG[(depth >> 4) + 2] * doubt) >> 12) + nodeReduction);
    place(cell, side);
    const score = searchChild(max(alpha, best), beta, next, reduction, ply + 1, end);
    undo();
    if (state.isOut) return 0;
    if (score <= best) continue;
    best = score;
    if (score > alpha) bestMove = cell;
    if (score < beta) continue;
    reward(start, at, depth, ply);
    break;
  }
  if (best == -WIN) return 0;
  // Where stones can be barred a side may pass, and any stone might be what bars it.
  if (state.isThorough && state.barred != 0 && best <= -DECIDED && !isDefence) {
    best = max(best, searchPass(-DECIDED, fullDepth, ply, end));
    if (state.isOut) return 0;
  }
  remember(best, standing, bestMove, best >= beta ? Bound.LOWER : best > alpha ? Bound.EXACT : Bound.UPPER, depth, ply);
  return best;
}

export function surpriseLimit(depth: i32): i32 {
  return tuning[Tuning.surpriseLimit] + ((depth * tuning[Tuning.surprisePerPly]) >> 4);
}

// The score of the move just made, for its maker. It is searched in full only once cheaper searches put it above `alpha`.
export function searchChild(alpha: i32, beta: i32, depth: i32, reduction: i32, ply: i32, start: i32): i32 {
  if (reduction > 0 && depth > 0) {
    const score = -searchNode(-1 - alpha, -alpha, depth - reduction, ply, start);
    if (score <= alpha) return score;
  }
  if (reduction != FIRST_MOVE) {
    const score = -searchNode(-1 - alpha, -alpha, depth, ply, start);
    if (score <= alpha || score >= beta) return score;
  }
  return -searchNode(-beta, -alpha, depth, ply, start);
}
