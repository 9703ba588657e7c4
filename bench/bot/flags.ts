import { setTimeout as sleep } from 'node:timers/promises';
import { median } from './players.js';
import { Subject } from './subject.js';

const GAMES = 100;
const CLOCK_MS = 10_000;
/** Twenty flags a second, which is half of what the bot may post. */
const APART_MS = 50;

/** How long after a flag falls its announcement arrives, on real clocks, with nobody touching anything. */
export async function benchFlags(): Promise<void> {
  const subject = await Subject.start();

  async function lateness(game: number): Promise<number> {
    await sleep(game * APART_MS);
    const {
      channel,
      players: [black, white],
    } = subject.newTable();
    const challenge = await black.run('challenge', { opponent: white, color: 'black', clock: '10s/move' });
    await white.press(challenge, 'Accept');
    await black.run('move', { at: 'h8' });
    const fallsAt = performance.now() + CLOCK_MS;
    await white.run('move', { at: 'h9' });
    await channel.waitFor('wins on time');
    return performance.now() - fallsAt;
  }

  const times = await Promise.all(Array.from({ length: GAMES }, (_, game) => lateness(game)));
  await subject.close();
  console.table({
    [`${GAMES} flags announced after, ms`]: {
      median: Math.round(median(times)),
      longest: Math.round(Math.max(...times)),
      target: 'at most 2000',
    },
  });
}
