// A defence is one move, so it needs no record of earlier ones.
import type { DefenceJudgement, DefenceRequest } from '../../engine/defence.js';
import { type Attempt, extended, gameOfAttempt } from '../../puzzles/attempt.js';
import { PUZZLE_SIZE } from '../../puzzles/puzzle.js';
import type { Point } from '../../rules/index.js';
import { meetPuzzle } from '../../store/puzzles.js';
import type { App, Asker } from '../app.js';
import { rateFirstOutcome } from './rating.js';

export type { DefenceJudgement } from '../../engine/defence.js';

function requestOf({ userId }: Asker, attempt: Attempt): DefenceRequest {
  const { rule, moves } = gameOfAttempt(attempt).position;
  return { rule, size: PUZZLE_SIZE, moves, owner: userId };
}

const recordOutcome = (app: App, { userId }: Asker, { index }: Attempt, score: 0 | 1): Promise<void> =>
  app.database.write(async (sql) =>
    rateFirstOutcome(app, sql, await meetPuzzle(sql, userId, index, app.clock.now()), score),
  );

/** `point` is legal. A four that only puts the question off costs nothing. */
export async function tryDefence(app: App, asker: Asker, attempt: Attempt, point: Point): Promise<DefenceJudgement> {
  const request = requestOf(asker, extended(attempt, point));
  const judgement = await app.engine.background('defence', request).catch((err: unknown): DefenceJudgement => {
    app.log.warn({ err }, 'could not judge a defence in a puzzle');
    return { verdict: 'undecided' };
  });
  if (judgement.verdict === 'stops') await recordOutcome(app, asker, attempt, 1);
  if (judgement.verdict === 'loses') await recordOutcome(app, asker, attempt, 0);
  return judgement;
}

/** Every move that stops the win. None where the engine fails. */
export async function revealDefences(app: App, asker: Asker, attempt: Attempt): Promise<readonly Point[]> {
  const points = await app.engine.background('defences', requestOf(asker, attempt)).catch((err: unknown) => {
    app.log.warn({ err }, 'could not solve a puzzle');
    return [];
  });
  if (points.length > 0) await recordOutcome(app, asker, attempt, 0);
  return points;
}
