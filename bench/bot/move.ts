import { renderPng, viewOf } from '../../src/render/index.js';
import { DEFAULT_SIZE, positionOf } from '../../src/rules/index.js';
import { newGame, STONES } from '../games.js';
import { medianMoves, pairsOn, playMoves } from './players.js';
import { Subject } from './subject.js';

const IN_FLIGHT = 16;
const ROUNDS = 4;
const PAUSE_MS = 5;

/** A whole move against a bot that replies with a fixed picture, as large as ours is in the middle of a game. */
export async function benchMove(): Promise<void> {
  const picture = renderPng(viewOf(positionOf('freestyle', DEFAULT_SIZE, newGame().slice(0, STONES / 2))));
  const subjects = [await Subject.start(), await Subject.start(picture)];
  const backToBack = await medianMoves(subjects);
  const paused = await medianMoves(subjects, PAUSE_MS);

  const runs = subjects.map((subject) => ({ subject, pairs: pairsOn(subject, IN_FLIGHT), ms: 0, cpuMs: 0 }));
  const moves = IN_FLIGHT * STONES;
  for (let round = 0; round < ROUNDS; round++) {
    for (const run of runs) {
      const [startedAt, before] = [performance.now(), await run.subject.usage()];
      await playMoves(run.pairs, moves);
      run.ms += performance.now() - startedAt;
      run.cpuMs += (await run.subject.usage()).cpuMs - before.cpuMs;
    }
  }
  await Promise.all(subjects.map((subject) => subject.close()));

  const row = (gomoku: number, yardstick: number, target = ''): object => ({
    Gomoku: Number(gomoku.toFixed(2)),
    'fixed picture': Number(yardstick.toFixed(2)),
    ratio: Number((gomoku / yardstick).toFixed(2)),
    target,
  });
  const total = moves * ROUNDS;
  console.table({
    [`median move, ${PAUSE_MS} ms apart, ms`]: row(paused[0], paused[1], 'at most 2.5, aim 1.5'),
    'median move, back to back, ms': row(backToBack[0], backToBack[1], 'at most 2.5, aim 1.5'),
    [`moves a second, ${IN_FLIGHT} in flight`]: row(
      (total * 1000) / runs[0].ms,
      (total * 1000) / runs[1].ms,
      'at least 0.33',
    ),
    'processor time a move, ms': row(runs[0].cpuMs / total, runs[1].cpuMs / total),
  });
}
