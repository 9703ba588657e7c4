import { setTimeout as sleep } from 'node:timers/promises';
import { median, pairsOn, playMoves } from './players.js';
import { Subject } from './subject.js';

const MARKS = [20_000, 100_000];
/** Memory rises and falls with garbage collection, so a mark is the median of readings over the moves just before it. */
const READINGS = 21;
const MOVES_A_READING = 200;

export async function benchMemory(): Promise<void> {
  const subject = await Subject.start();
  await sleep(5000);
  const rows: Record<string, object> = { idle: { MiB: Math.round((await subject.usage()).mib), target: 'under 160' } };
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
