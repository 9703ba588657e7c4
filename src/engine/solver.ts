import { COLORS, type Color, type Move, type Point } from '../rules/index.js';
import { loadBoard, pointOf, type Setup } from './board.js';
import { type Budget, beginBudget } from './budget.js';
import { counts, kernel, moves, state } from './kernel.js';
import { Shape, Threat } from './shapes.js';

const { play, undo, passTurn, spend, threatAt, linesMade, isBarred, findThreat, promise } = kernel;
const { writeFours, writeEmpty, writeBlocks, writeDefences, takeBest } = kernel;
const { UNSTOPPABLE, FIVE } = Threat;

export interface SolveOptions extends Budget {
  /** What the attacker may threaten with: fours only (VCF), or fours and threes (VCT). */
  readonly threats: 'fours' | 'threes';
  /** The most moves the attacker may still make, forced blocks and the five included. */
  readonly moves: number;
  readonly nodes: number;
  /** By default the side to move. Name the other side to ask with the defender to move. */
  readonly attacker?: Color;
}

export type Proof = { readonly nodes: number } & (
  | {
      readonly verdict: 'proven';
      /** The fewest attacking moves that win by threats against every defence. */
      readonly moves: number;
      /** From the side to move to the five. The defender holds out as long as it can, and passes only if it must. */
      readonly line: readonly Move[];
    }
  | {
      readonly verdict: 'refuted';
      /** With the defender to move, a reply that holds. Null where nothing is threatened, or the attacker is to move. */
      readonly reply: Point | null;
    }
  | { readonly verdict: 'out-of-budget' }
);

/** In the attacker's moves: as far as it is worth looking for a win. */
export const LONGEST_WIN = 30;

const WON = 0;
/** Not won within the moves left, though more moves might do it. */
const TOO_LONG = 1;
const NEVER = 2;

const MOST_MOVES = 100;
const SLOT = 4;
const MOST_SLOTS = 1 << 18;
/** Each slot: the hash, its lock, the fewest moves known to win, the most known not to. */
const table = new Int32Array(MOST_SLOTS * SLOT);
/** The slots in use. Most searches fill a few, and emptying the whole table would take longer than they do. */
const filled: number[] = [];
const run = { mask: 0, withThrees: false, move: 0 };

/**
 * Looks for a win by continuous threats in an unfinished position. After each attacking move but the five, the attacker
 * must be threatening five or, with `threats: 'threes'`, a legal four that cannot be stopped (an open four or two fours).
 *
 * - `proven`: the attacker wins against every legal defence, counter-fours and barred points included.
 * - `refuted`: no such unbroken series of threats wins within `moves`. It says nothing about longer wins, or wins that
 *   need a quiet move, so the attacker may still be winning.
 * - `out-of-budget`: nothing is known.
 */
export function solve(position: Setup, options: SolveOptions): Proof {
  for (const slot of filled.splice(0)) table.fill(0, slot, slot + SLOT);
  loadBoard(position);
  beginBudget(options);
  run.withThrees = options.threats === 'threes';
  run.mask = Math.min(MOST_SLOTS, 2 ** Math.ceil(Math.log2(options.nodes + 1024))) - 1;
  const attacker = COLORS.indexOf(options.attacker ?? position.toMove);
  const isAttacking = attacker === state.side;
  const most = Math.min(options.moves, MOST_MOVES);
  for (let left = Math.min(1, most); ; left++) {
    const outcome = isAttacking ? attack(left, 0) : defend(left, 0);
    const { nodes } = state;
    if (state.isOut) return { verdict: 'out-of-budget', nodes };
    if (outcome === WON) {
      const line = mainLine(attacker, left);
      return line ? { verdict: 'proven', moves: left, line, nodes } : { verdict: 'out-of-budget', nodes };
    }
    if (outcome === NEVER || left >= most) {
      return { verdict: 'refuted', reply: !isAttacking && run.move ? pointOf(run.move) : null, nodes };
    }
  }
}

function attack(left: number, start: number): number {
  const side = state.side;
  if (left >= 1 && counts[side * 16 + FIVE] > 0) return WON;
  if (left < 2 || spend()) return TOO_LONG;
  if (counts[(side ^ 1) * 16 + FIVE] === 0 && findThreat(side, UNSTOPPABLE) !== 0) return WON;
  const slot = (state.hash & run.mask) * SLOT;
  const isKnown = table[slot] === state.hash && table[slot + 1] === state.lock;
  if (isKnown && table[slot + 2] <= left) return WON;
  if (isKnown && table[slot + 3] >= left) return table[slot + 3] === MOST_MOVES ? NEVER : TOO_LONG;

  const outcome = tryAttacks(left, start);
  if (state.isOut) return TOO_LONG;
  if (table[slot + 2] === 0) filled.push(slot);
  if (table[slot] !== state.hash || table[slot + 1] !== state.lock) {
    table[slot] = state.hash;
    table[slot + 1] = state.lock;
    table[slot + 2] = MOST_MOVES + 1;
    table[slot + 3] = 0;
  }
  if (outcome === WON) table[slot + 2] = left;
  else table[slot + 3] = outcome === NEVER ? MOST_MOVES : left;
  return outcome;
}

/** Leaves the winning move in `run.move`. */
function tryAttacks(left: number, start: number): number {
  const side = state.side;
  const isTooLateForThrees = run.withThrees && left < 3;
  const end = writeAttacks(side, run.withThrees && left >= 3, start);
  for (let at = start; at < end; at++)
    moves[at] += (promise(moves[at], side) * 4 + promise(moves[at], side ^ 1)) * 1024;
  let outcome = isTooLateForThrees ? TOO_LONG : NEVER;
  for (let at = start; at < end && !state.isOut; at++) {
    const cell = takeBest(at, end) & 1023;
    if (isBarred(cell, side)) continue;
    play(cell, side);
    outcome = Math.min(outcome, defend(left - 1, end));
    undo();
    run.move = cell;
    if (outcome === WON) break;
  }
  return outcome;
}

function writeAttacks(side: number, withThrees: boolean, start: number): number {
  if (counts[(side ^ 1) * 16 + FIVE] > 0) return writeBlocks(side ^ 1, start);
  if (!withThrees) return writeFours(side, start);
  // A barred open four may be set free from anywhere.
  if (counts[side * 16 + UNSTOPPABLE] > 0) return writeEmpty(start);
  let end = writeEmpty(start);
  // A closed three can threaten two fours at once.
  for (let at = end - 1; at >= start; at--)
    if (!linesMade(moves[at], side, Shape.CLOSED_THREE)) moves[at] = moves[--end];
  return end;
}

/** The defender's replies worth trying, or -1 where nothing is threatened. */
function writeReplies(attacker: number, start: number): number {
  if (counts[attacker * 16 + FIVE] > 0) return writeBlocks(attacker, start);
  if (!run.withThrees || findThreat(attacker, UNSTOPPABLE) === 0) return -1;
  const end = writeDefences(attacker, start);
  return end < 0 ? writeEmpty(start) : end;
}

/** Leaves the reply that holds in `run.move`. */
function defend(left: number, start: number): number {
  const side = state.side;
  run.move = findThreat(side, FIVE);
  if (run.move !== 0) return NEVER;
  const end = writeReplies(side ^ 1, start);
  if (end < 0) return NEVER;
  if (spend()) return TOO_LONG;
  // Blocks come before counter-fours, which mostly just delay.
  for (let at = start; at < end; at++) {
    const cell = moves[at];
    if (threatAt(cell, side) < Threat.FOUR) moves[at] += (1 + promise(cell, side) + promise(cell, side ^ 1)) * 1024;
  }
  for (let at = start; at < end; at++) {
    const cell = takeBest(at, end) & 1023;
    if (isBarred(cell, side)) continue;
    play(cell, side);
    const outcome = attack(left, end);
    undo();
    run.move = cell;
    if (outcome !== WON) return outcome;
  }
  run.move = 0;
  return left >= (counts[(side ^ 1) * 16 + FIVE] > 0 ? 1 : 2) ? WON : TOO_LONG;
}

/** Spelling out a proof is not charged to the budget. Null only where the thread's searches were called off. */
function mainLine(attacker: number, length: number): Move[] | null {
  beginBudget({});
  const line: Move[] = [];
  for (let left = length; left > 0 && !state.isOut; ) {
    const isAttacking = state.side === attacker;
    const cell = isAttacking ? winningMove(left--) : longestDefence(left);
    line.push(cell ? pointOf(cell) : 'pass');
    if (cell) play(cell, state.side);
    else passTurn();
  }
  return state.isOut ? null : line;
}

function winningMove(left: number): number {
  if (left === 1) return findThreat(state.side, FIVE);
  tryAttacks(left, 0);
  return run.move;
}

function longestDefence(left: number): number {
  const side = state.side;
  const replies = [...moves.subarray(0, writeReplies(side ^ 1, 0))];
  // Where every reply loses at once, the line still shows an attempt to block.
  const others = [...moves.subarray(0, writeEmpty(0))];
  others.sort((a, b) => promise(b, side ^ 1) - promise(a, side ^ 1));
  const holdsOut = (cell: number): boolean => {
    if (isBarred(cell, side)) return false;
    play(cell, side);
    const outcome = attack(left - 1, 0);
    undo();
    return outcome !== WON;
  };
  return replies.find(holdsOut) ?? others.find(holdsOut) ?? 0;
}
