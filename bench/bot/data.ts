import { statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { backupsOf } from '../../src/store/sqlite-file/backups.js';
import { meanwhile } from './meanwhile.js';
import { median } from './players.js';
import { fill } from './scale.js';
import { Subject } from './subject.js';

const GAMES = Number(process.env.BENCH_GAMES ?? 1_000_000);
const STARTS = 3;

async function startMs(subject: Subject): Promise<number> {
  const times: number[] = [];
  for (let start = 0; start < STARTS; start++) {
    await subject.halt();
    const startedAt = performance.now();
    await subject.launch();
    times.push(performance.now() - startedAt);
  }
  return Math.round(median(times));
}

/** What a large file costs at the start, and what its check and its backup cost the games. */
export async function benchData(): Promise<void> {
  const subject = await Subject.start();
  const empty = await startMs(subject);
  await fill(subject, GAMES);
  const full = await startMs(subject);
  const size = `${GAMES.toLocaleString('en')} games, ${Math.round(statSync(subject.databasePath).size / 2 ** 20)} MiB`;
  console.table({ empty: { 'start, ms': empty }, [size]: { 'start, ms': full } });

  await subject.halt();
  await subject.launch({ BACKUPS: '1' });
  const figures = await meanwhile(subject, async () => {
    while (backupsOf(subject.databasePath).length === 0) await sleep(100);
  });
  await subject.close();
  console.table({ 'during its check and backup': figures });
}
