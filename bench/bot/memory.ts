import { setTimeout as sleep } from 'node:timers/promises';
import { median, Pair, pairsOn, playMoves } from './players.js';
import { Subject } from './subject.js';

const MARKS = [20_000, 100_000];
/** Memory rises and falls with garbage collection, so a mark is the median of readings over the moves just before it. */
const READINGS = 21;
const MOVES_A_READING = 200;

/** V8 gives memory back once a process has been quiet for a while, and after 100 s at the latest. */
const SETTLE_MS = 120_000;

/** What a bot that is mostly idle holds, beside discord.js alone and the bare bot, which also draws and stores. */
export async function benchIdle(): Promise<void> {
  const runs: { subject: Subject; atStart: number }[] = [];
  for (const name of [null, 'plain-bot', 'bare-bot'] as const) {
    const subject = await (name ? Subject.yardstick(name) : Subject.start({ BACKUPS: '7' }));
    runs.push({ subject, atStart: (await subject.usage()).mib });
    await new Pair(subject).move();
  }
  await sleep(SETTLE_MS);
  const settled = await Promise.all(runs.map(async ({ subject }) => (await subject.usage()).mib));
  await Promise.all(runs.map(({ subject }) => subject.close()));

  const row = ([gomoku, plain, bare]: readonly number[], target: string): object => ({
    Gomoku: Math.round(gomoku),
    'discord.js alone': Math.round(plain),
    ratio: Number((gomoku / plain).toFixed(2)),
    'the bare bot': Math.round(bare),
    'ratio to that': Number((gomoku / bare).toFixed(2)),
    target,
  });
  console.table({
    'at the start, MiB': row(
      runs.map(({ atStart }) => atStart),
      'under 160',
    ),
    'settled after a move, MiB': row(settled, 'aim: a ratio of 1.6'),
  });
}

export async function benchMemory(): Promise<void> {
  const subject = await Subject.start();
  const rows: Record<string, object> = {};
  const pairs = pairsOn(subject, 16);
  let played = 0;
  for (const mark of MARKS) {
    await playMoves(pairs, mark - played - READINGS * MOVES_A_READING);
    const readings: number[] = [];
    while (readings.length < READINGS) {
      await playMoves(pairs, MOVES_A_READING);
      readings.push((await subject.usage()).mib);
    }
    rows[`at move ${mark.toLocaleString('en')}`] = {
      MiB: Math.round(median(readings)),
      target: played > 0 ? 'within 10% of the above' : '',
    };
    played = mark;
  }
  await subject.close();
  console.table(rows);
}
