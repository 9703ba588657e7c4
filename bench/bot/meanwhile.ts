import { setTimeout as sleep } from 'node:timers/promises';
import { median, Pair } from './players.js';
import type { Subject } from './subject.js';

const PAUSE_MS = 10;

/** Times moves, and whatever else is given, one after another for as long as `work` lasts. */
export async function meanwhile(
  subject: Subject,
  work: () => Promise<unknown>,
  also: () => Promise<unknown> = async () => {},
): Promise<Record<string, number>> {
  const pair = new Pair(subject);
  await pair.move();
  const [moves, others]: number[][] = [[], []];
  const startedAt = performance.now();
  let isOver = false;
  const working = work().finally(() => {
    isOver = true;
  });
  do {
    moves.push(await pair.move());
    const askedAt = performance.now();
    await also();
    others.push(performance.now() - askedAt);
    await sleep(PAUSE_MS);
  } while (!isOver);
  await working;
  return {
    'lasted, s': Number(((performance.now() - startedAt) / 1000).toFixed(1)),
    moves: moves.length,
    'median move, ms': Math.round(median(moves)),
    'longest answer, ms': Math.round(Math.max(...moves, ...others)),
  };
}
