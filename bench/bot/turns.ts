import { setTimeout as sleep } from 'node:timers/promises';
import { LIMITS } from '../../src/app/matches/limits.js';
import { pointName } from '../../src/rules/index.js';
import type { Person } from '../../src/tryout/index.js';
import { newGame } from '../games.js';
import { median, Pair } from './players.js';
import { Subject } from './subject.js';

const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 300);
/** An even number, so that every game waits for Black. */
const MOVES_PLAYED = 20;
const PAUSE_MS = 5;

/** Someone with as many games as are allowed, each in a channel of its own and each waiting for them. */
async function busiestPlayer(subject: Subject): Promise<Person> {
  const [player] = subject.newTable().players;
  for (let game = 0; game < LIMITS.runningGames; game++) {
    const { channel, players } = subject.newTable();
    const [black, white] = [player.in(channel), players[1]];
    await white.press(await black.run('challenge', { opponent: white, color: 'black' }), 'Accept');
    for (const [index, point] of newGame().slice(0, MOVES_PLAYED).entries())
      await (index % 2 === 0 ? black : white).run('move', { at: pointName(point) });
  }
  return player;
}

/** `/games` and the first board of My turns, each beside a move in the same bot. */
export async function benchTurns(): Promise<void> {
  const subject = await Subject.start();
  const player = await busiestPlayer(subject);
  const pair = new Pair(subject);
  const times = { move: [] as number[], '/games': [] as number[], 'My turns': [] as number[] };
  for (let round = 0; round < ROUNDS; round++) {
    await sleep(PAUSE_MS);
    times.move.push(await pair.move());
    await sleep(PAUSE_MS);
    let startedAt = performance.now();
    const list = await player.run('games');
    times['/games'].push(performance.now() - startedAt);
    await sleep(PAUSE_MS);
    startedAt = performance.now();
    const board = await player.press(list, 'My turns');
    times['My turns'].push(performance.now() - startedAt);
    if (!board.text.includes(`${LIMITS.runningGames} waiting`)) throw new Error(`Not every game waits: ${board.text}`);
  }
  await subject.close();
  const row = (each: readonly number[]): object => ({
    'median, ms': Number(median(each).toFixed(2)),
    'to a move': Number((median(each) / median(times.move)).toFixed(2)),
  });
  console.table(Object.fromEntries(Object.entries(times).map(([name, each]) => [name, row(each)])));
}
