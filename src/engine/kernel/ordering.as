// What the search has learned about moves, laid over the network's ranks.
// Those ranks leave little to add: counter-moves, follow-ups and history kept between moves are worth nothing measurable.
import { Threat, Tuning } from './constants';
import { rankMoves } from './evaluate';
import { Ints, MOVE_STACK, RANK_CACHE } from './memory';
import { state } from './state';
import { countOf, moves, writeDefences, writeEmpty, writeNear } from './tactics';

// Filled by the caller from `tuning.ts`.
export const TUNING = memory.data(64 * 4, 64);
export const tuning = changetype<Ints>(TUNING);

const FIRST = 2048;
// Each kept list: the position's lock, a count, `isDefending`, and the entries.
const LISTS = 1 << 13;
const LIST = 128;
const LONGEST_LIST = 28;
const HISTORY = memory.data(2048 * 4);
const KILLERS = memory.data(1024 * 4);
// At `cell * 2 + side`: from -1024 to 1024, how often the move refuted another.
const history = changetype<Ints>(HISTORY);
// For each ply, the last move that refuted another.
const killers = changetype<Ints>(KILLERS);

export function forgetMoves(): void {
  memory.fill(HISTORY, 0, 2048 * 4);
  memory.fill(KILLERS, 0, 1024 * 4);
}

// What the last writer here found: whether the side to move must meet a three.
export let isDefending = false;

function writeCells(start: i32): i32 {
  const other = state.side ^ 1;
  const end = countOf(other, Threat.UNSTOPPABLE) > 0 ? writeDefences(other, start) : -1;
  isDefending = end >= 0;
  return isDefending ? end : state.isThorough ? writeEmpty(start) : writeNear(start);
}

// The moves that the network finds plausible, ranked. Deepening meets each position several times, so the lists are kept.
export function writePlausible(start: i32): i32 {
  const list = RANK_CACHE + (state.hash & (LISTS - 1)) * LIST;
  const lock = state.lock ^ state.isThorough;
  if (load<i32>(list) == lock) {
    const count = <i32>load<u8>(list, 4);
    isDefending = load<bool>(list, 5);
    for (let at = 0; at < count; at += 4) v128.store(MOVE_STACK + (start + at) * 4, v128.load(list + at * 4, 8));
    return start + count;
  }
  const end = rankMoves(start, writeCells(start), false);
  if (end - start > LONGEST_LIST) return end;
  store<i32>(list, lock);
  store<u8>(list, end - start, 4);
  store<bool>(list, isDefending, 5);
  for (let at = 0; at < end - start; at += 4) v128.store(list + at * 4, v128.load(MOVE_STACK + (start + at) * 4), 8);
  return end;
}

// The other moves, ranked.
export function writeImplausible(start: i32): i32 {
  const end = writeCells(start);
  const front = rankMoves(start, end, true);
  memory.copy(MOVE_STACK + start * 4, MOVE_STACK + front * 4, (end - front) * 4);
  return start + end - front;
}

export function isListed(cell: i32, start: i32, end: i32): bool {
  let found = 0;
  for (let at = start; at < end; at++) found |= i32((moves[at] & 1023) == cell);
  return found != 0;
}

// Adjusts the ranks of a move list, puts those of `least` or more first, and gives their end.
export function frontLikely(start: i32, end: i32, least: i32, hashMove: i32, ply: i32): i32 {
  const historyBonus = tuning[Tuning.historyBonus];
  const killer = killers[ply];
  killers[ply + 2] = 0;
  let front = start;
  for (let at = start; at < end; at++) {
    let entry = moves[at];
    const cell = entry & 1023;
    const learned = ((history[cell * 2 + state.side] * historyBonus) >> 10) + (cell == killer ? tuning[Tuning.killerBonus] : 0);
    entry += (cell == hashMove ? FIRST : learned) << 10;
    moves[at] = moves[front];
    moves[front] = entry;
    front += i32(entry >> 10 >= least);
  }
  return front;
}

// Credits the move at `refuter` in a list, at the cost of those tried before it.
export function reward(start: i32, refuter: i32, depth: i32, ply: i32): void {
  const bonus = min(256, depth + 8);
  killers[ply] = moves[refuter] & 1023;
  for (let at = start; at <= refuter; at++) {
    const index = (moves[at] & 1023) * 2 + state.side;
    history[index] += (at == refuter ? bonus : -bonus) - ((history[index] * bonus) >> 10);
  }
}
