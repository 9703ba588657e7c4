// The search's transposition table.
import { Score } from './constants';
import { SLOTS } from './memory';
import { state } from './state';

export const enum Bound { UPPER = 1, LOWER = 2, EXACT = 3 }

@unmanaged export class Slot {
  lock: i32;
  score: i16;
  estimate: i16;
  move: u16;
  bound: u16;
  depth: i16;
  // Pads a slot to 16 bytes, so that none straddles a cache line.
  spare: i16;
}

let mask = 0;

// Empties the table, and from now on uses `count` slots of it: a power of two.
export function clearTable(count: i32): void {
  mask = count - 1;
  memory.fill(SLOTS, 0, count * offsetof<Slot>());
}

// The slot for the board's position, which may hold another.
@inline export function slotHere(): Slot {
  return changetype<Slot>(SLOTS + (state.hash & mask) * offsetof<Slot>());
}

@inline export function isHere(slot: Slot): bool {
  return slot.lock == state.lock && slot.bound != 0;
}

// The best move stored for the board's position, or 0.
export function storedMove(): i32 {
  return isHere(slotHere()) ? slotHere().move : 0;
}

// Wins are stored as distances from their own position, not from the root.
@inline export function shifted(score: i32, plies: i32): i32 {
  return score >= Score.DECIDED ? score + plies : score <= -Score.DECIDED ? score - plies : score;
}

export function remember(score: i32, estimate: i32, move: i32, bound: i32, depth: i32, ply: i32): void {
  const slot = slotHere();
  const isSame = slot.lock == state.lock;
  // Leaves are many and cheap to redo, so they do not push out deep results.
  if (depth <= 0 && slot.depth > (isSame ? 0 : 64) && abs(score) < Score.DECIDED) return;
  slot.lock = state.lock;
  slot.score = <i16>shifted(score, ply);
  slot.estimate = <i16>estimate;
  if (move != 0 || !isSame) slot.move = <u16>move;
  slot.bound = <u16>bound;
  slot.depth = <i16>depth;
}
