import { setTimeout as sleep } from 'node:timers/promises';
import { pointName } from '../../src/rules/index.js';
import { newGame } from '../games.js';
import { median, Pair } from './players.js';
import { Subject } from './subject.js';

const GAMES = 20;
const DURATION_MS = 30_000;

/** How promptly people are answered while many games against `master` keep the engine busy. */
export async function benchThinking(): Promise<void> {
  const subject = await Subject.start();
  const idle = await subject.usage();
  const endAt = performance.now() + DURATION_MS;
  const replies: number[] = [];

  async function playMaster(): Promise<void> {
    while (performance.now() < endAt) {
      const {
        channel,
        players: [person],
      } = subject.newTable();
      await person.run('computer', { level: 'master' });
      // Early moves leave the most to think about.
      for (const point of newGame().slice(0, 3)) {
        const sentAt = performance.now();
        const mine = await person.run('move', { at: pointName(point) });
        if (mine.private) break;
        await channel.waitFor(({ id, text }) => BigInt(id) >= BigInt(mine.message.id) && text.includes('to move'));
        replies.push(performance.now() - sentAt);
      }
    }
  }
  const thinking = Promise.all(Array.from({ length: GAMES }, playMaster));

  const pair = new Pair(subject);
  const moves: number[] = [];
  while (performance.now() < endAt) {
    await sleep(100);
    moves.push(await pair.move());
  }
  const busy = await subject.usage();
  await thinking;
  await subject.close();
  console.table({
    [`another /move while ${GAMES} games think, median ms`]: {
      value: Math.round(median(moves)),
      target: 'at most 100',
    },
    "the computer's reply, median ms": { value: Math.round(median(replies)) },
    "the computer's reply, longest ms": { value: Math.round(Math.max(...replies)) },
    'growth of the whole process, MiB': { value: Math.round(busy.mib - idle.mib) },
  });
}
