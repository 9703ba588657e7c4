import { resolve } from 'node:path';
import { STONES } from '../games.js';
import { inTurn, medianMoves, pairsOn, playMoves } from './players.js';
import { Subject } from './subject.js';

const IN_FLIGHT = 16;
const ROUNDS = 10;
const PAUSE_MS = 5;

/**
 * A whole move against a bot that replies with a fixed picture, and beside the least that a real move takes.
 * BENCH_BUILD names another build's main.js, which then takes its turns too.
 */
export async function benchMove(): Promise<void> {
  const subjects = [await Subject.start(), await Subject.yardstick('bare-bot'), await Subject.yardstick('fixed-bot')];
  if (process.env.BENCH_BUILD) subjects.push(await Subject.start({}, resolve(process.env.BENCH_BUILD)));
  const backToBack = await medianMoves(subjects);
  const paused = await medianMoves(subjects, PAUSE_MS);

  const runs = subjects.map((subject) => ({ subject, pairs: pairsOn(subject, IN_FLIGHT), ms: 0, cpuMs: 0 }));
  const moves = IN_FLIGHT * STONES;
  for (let round = 0; round < ROUNDS; round++) {
    for (const run of inTurn(runs, round)) {
      const [startedAt, before] = [performance.now(), await run.subject.usage()];
      await playMoves(run.pairs, moves);
      run.ms += performance.now() - startedAt;
      run.cpuMs += (await run.subject.usage()).cpuMs - before.cpuMs;
    }
  }
  await Promise.all(subjects.map((subject) => subject.close()));

  const rounded = (figure: number): number => Number(figure.toFixed(2));
  const row = ([gomoku, bare, fixed, other]: readonly number[], target = ''): object => ({
    Gomoku: rounded(gomoku),
    'fixed picture': rounded(fixed),
    ratio: rounded(gomoku / fixed),
    target,
    "the bare bot's ratio": rounded(bare / fixed),
    ...(other && { 'ratio to BENCH_BUILD': rounded(gomoku / other) }),
  });
  const total = moves * ROUNDS;
  console.table({
    [`median move, ${PAUSE_MS} ms apart, ms`]: row(paused, 'at most 2.5, aim 1.5'),
    'median move, back to back, ms': row(backToBack, 'at most 2.5, aim 1.5'),
    [`moves a second, ${IN_FLIGHT} in flight`]: row(
      runs.map(({ ms }) => (total * 1000) / ms),
      'at least 0.33',
    ),
    'processor time a move, ms': row(runs.map(({ cpuMs }) => cpuMs / total)),
  });
}
