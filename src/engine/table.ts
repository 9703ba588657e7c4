/* The search's transposition table. Each slot: the lock; the score and the estimate; the move, bound and depth. */
import { board } from './board.js';
import { Score } from './scores.js';

const { state } = board;
const { DECIDED } = Score;

export const Bound = { UPPER: 1, LOWER: 2, EXACT: 3 } as const;

const SLOT = 3;
const LEAST_SLOTS = 1 << 10;
const MOST_SLOTS = 1 << 20;
const slots = new Int32Array(MOST_SLOTS * SLOT);
const used = { mask: 0 };

/** Empties the table, and uses no more of it than `nodes` can fill or `bytes` allow. */
function clear(nodes: number, bytes: number): void {
  const wanted = 2 ** Math.ceil(Math.log2(nodes * 2 + LEAST_SLOTS));
  const allowed = 2 ** Math.floor(Math.log2(Math.max(LEAST_SLOTS, bytes / (SLOT * 4))));
  used.mask = (Math.min(MOST_SLOTS, wanted, allowed) - 1) | 0;
  slots.fill(0, 0, (used.mask + 1) * SLOT);
}

/** The slot that holds the board's position, or -1. */
function find(): number {
  const slot = (state.hash & used.mask) * SLOT;
  return slots[slot] === state.lock && slots[slot + 2] !== 0 ? slot : -1;
}

const moveIn = (slot: number): number => slots[slot + 2] & 1023;
const boundIn = (slot: number): number => (slots[slot + 2] >> 10) & 3;
const depthIn = (slot: number): number => slots[slot + 2] >> 12;
const estimateIn = (slot: number): number => (slots[slot + 1] << 16) >> 16;

/** Wins are stored as distances from their own position, not from the root. */
const shifted = (score: number, plies: number): number =>
  score >= DECIDED ? score + plies : score <= -DECIDED ? score - plies : score;
const scoreIn = (slot: number, ply: number): number => shifted(slots[slot + 1] >> 16, -ply);

function store(score: number, estimate: number, move: number, bound: number, depth: number, ply: number): void {
  const slot = (state.hash & used.mask) * SLOT;
  const isSame = slots[slot] === state.lock;
  // Leaves are many and cheap to redo, so they do not push out deep results.
  if (depth <= 0 && depthIn(slot) > (isSame ? 0 : 64) && Math.abs(score) < DECIDED) return;
  slots[slot] = state.lock;
  slots[slot + 1] = (shifted(score, ply) << 16) | (estimate & 0xffff);
  slots[slot + 2] = (depth << 12) | (bound << 10) | (move === 0 && isSame ? moveIn(slot) : move);
}

export const table = { clear, find, moveIn, boundIn, depthIn, estimateIn, scoreIn, store };
