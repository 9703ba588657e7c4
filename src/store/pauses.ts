import { setImmediate as nextTurn } from 'node:timers/promises';

const BETWEEN_PAUSES = 100;

/** For long runs of queries. SQLite never gives up the event loop, so nobody else would be answered until they end. */
export async function* withPauses<T>(items: readonly T[]): AsyncGenerator<T> {
  for (const [index, item] of items.entries()) {
    if (index > 0 && index % BETWEEN_PAUSES === 0) await nextTurn();
    yield item;
  }
}
