import { setImmediate } from 'node:timers/promises';
import { gameIn, type Match } from '../../match/index.js';
import { indexOf, isPoint, MAX_SIZE, type Move, readAct, SYMMETRIES, transform } from '../../rules/index.js';
import { unendedMatchesAfter } from '../../store/matches.js';
import type { App } from '../app.js';

/** Fewer stones than this are an opening, which many games share. */
const FEWEST_STONES = 10;
const LATEST_ACTS = 4;
/** Games read between two turns of the event loop. */
const BATCH = 100;

/** By point: how many stones went down before the one there, and the parity of its move, which is its colour. */
type Stones = ReadonlyMap<number, { readonly earlier: number; readonly parity: number }>;

/** Points are numbered on the largest board, so that claiming another size hides nothing. */
function stonesOf(moves: readonly Move[]): Stones {
  const stones = new Map<number, { earlier: number; parity: number }>();
  moves.forEach((move, index) => {
    if (isPoint(move)) stones.set(indexOf(MAX_SIZE, move), { earlier: stones.size, parity: index % 2 });
  });
  return stones;
}

/** Whether the match's stones, turned or mirrored, are the record's first ones in any order. */
function holds(record: Stones, match: Match): boolean {
  const { size } = match.terms.variant;
  // Past the opening every point is a stone, so the latest acts rule out most games without replaying them.
  const latest = match.acts.split(' ').slice(-LATEST_ACTS).map(readAct);
  const symmetries = SYMMETRIES.filter((symmetry) =>
    latest.every((act) => !act || !isPoint(act) || record.has(indexOf(MAX_SIZE, transform(size, act, symmetry)))),
  );
  if (symmetries.length === 0) return false;

  const { moves } = gameIn(match).position;
  const count = moves.filter(isPoint).length;
  if (count < FEWEST_STONES) return false;
  return symmetries.some((symmetry) =>
    moves.every((move, index) => {
      if (!isPoint(move)) return true;
      const stone = record.get(indexOf(MAX_SIZE, transform(size, move, symmetry)));
      return stone !== undefined && stone.earlier < count && stone.parity === index % 2;
    }),
  );
}

/** Whether these moves pass through the present position of a running game between people. */
export async function holdsLivePosition(app: App, moves: readonly Move[]): Promise<boolean> {
  const record = stonesOf(moves);
  if (record.size < FEWEST_STONES) return false;
  for (let afterId = ''; ; await setImmediate()) {
    const batch = await unendedMatchesAfter(app.database.sql, afterId, BATCH);
    if (batch.some(({ match }) => match.terms.level === null && holds(record, match))) return true;
    if (batch.length < BATCH) return false;
    afterId = batch[BATCH - 1].id;
  }
}
