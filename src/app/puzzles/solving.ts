// An attempt comes from a button, which anyone can forge. It counts only along moves that were judged and stored here.
import type { Judgement as AttackJudgement } from '../../engine/attempt.js';
import type { DefenceJudgement } from '../../engine/defence.js';
import type { PositionRequest } from '../../engine/positions.js';
import { type Attempt, extended, gameOfAttempt, movesLeft } from '../../puzzles/attempt.js';
import { dailyIndices } from '../../puzzles/daily.js';
import { PUZZLE_SIZE } from '../../puzzles/puzzle.js';
import {
  type ActRefusal,
  addLine,
  EMPTY_TREE,
  hasLine,
  isRefusal,
  type Move,
  type MoveTree,
  type Point,
  playAct,
  readTree,
  writeTree,
} from '../../rules/index.js';
import { meetPuzzle, saveProgress } from '../../store/puzzles.js';
import type { PuzzleProgressTable as Progress } from '../../store/study-tables.js';
import type { App, Asker } from '../app.js';
import { countSolver } from './daily.js';
import { rateFirstOutcome } from './rating.js';
import { recordDayRevealed, recordDaySolved, today } from './streak.js';

export type Judgement = AttackJudgement | DefenceJudgement;

const SOLUTION_NODES = 2_000_000;

const judgedLines = (progress: Progress, { day }: Attempt): MoveTree =>
  progress.day === day ? readTree(progress.lines) : EMPTY_TREE;

/** Whether it counts. */
function recordWin(app: App, asker: Asker, attempt: Attempt): Promise<boolean> {
  const { index, day, line } = attempt;
  return app.database.write(async (sql) => {
    const progress = await meetPuzzle(sql, asker.userId, index, app.clock.now());
    if (!hasLine(judgedLines(progress, attempt), line)) return false;
    await rateFirstOutcome(app, sql, progress, 1);
    if (day !== null && (await recordDaySolved(app, sql, asker.userId, day))) await countSolver(app, sql, asker, day);
    return true;
  });
}

function requestOf({ userId }: Asker, attempt: Attempt): PositionRequest {
  const { rule, moves } = gameOfAttempt(attempt).position;
  return { rule, size: PUZZLE_SIZE, moves, owner: userId };
}

function unlessFailed<Answer>(app: App, work: Promise<Answer>): Promise<Answer | null> {
  return work.catch((err: unknown) => {
    app.log.warn({ err }, 'the engine failed on a puzzle');
    return null;
  });
}

/** An engine that fails has decided nothing. A slower win costs nothing, nor does a four that only puts off a defence. */
async function judge(app: App, asker: Asker, attempt: Attempt, point: Point): Promise<Judgement> {
  const tried = extended(attempt, point);
  const request = { ...requestOf(asker, tried), left: movesLeft(tried) };
  const task = attempt.puzzle.kind === 'defence' ? 'defence' : 'attempt';
  const judgement = (await unlessFailed(app, app.engine.background(task, request))) ?? { verdict: 'undecided' };
  if (['undecided', 'slow', 'delays'].includes(judgement.verdict)) return judgement;
  await app.database.write(async (sql) => {
    const progress = await meetPuzzle(sql, asker.userId, attempt.index, app.clock.now());
    if (judgement.verdict !== 'right')
      return rateFirstOutcome(app, sql, progress, judgement.verdict === 'stops' ? 1 : 0);
    const known = judgedLines(progress, attempt);
    if (!hasLine(known, attempt.line)) return;
    const lines = writeTree(addLine(known, [...tried.line, judgement.reply]));
    await saveProgress(sql, { ...progress, day: attempt.day, lines });
  });
  return judgement;
}

/** Plays Black's move. A five ends the puzzle at once, and any other move takes a moment to judge. */
export async function tryMove(
  app: App,
  asker: Asker,
  attempt: Attempt,
  point: Point,
): Promise<{ readonly isCounted: boolean } | { judge(): Promise<Judgement> } | ActRefusal> {
  const game = playAct(gameOfAttempt(attempt), point);
  if (isRefusal(game)) return game;
  if (game.position.result) return { isCounted: await recordWin(app, asker, attempt) };
  return { judge: () => judge(app, asker, attempt, point) };
}

/** It is rated as a failure, and the day's puzzle no longer counts. */
function recordReveal(app: App, { userId }: Asker, { index }: Attempt): Promise<void> {
  // The day's puzzle is the same one under its own number.
  const day = [today(app), today(app) - 1].find((each) => dailyIndices(each).includes(index));
  return app.database.write(async (sql) => {
    await rateFirstOutcome(app, sql, await meetPuzzle(sql, userId, index, app.clock.now()), 0);
    if (day !== undefined) await recordDayRevealed(sql, userId, day);
  });
}

/** A winning line from where an attack stands. */
export async function revealWin(app: App, asker: Asker, attempt: Attempt): Promise<readonly Move[] | null> {
  const request = { ...requestOf(asker, attempt), budget: { nodes: SOLUTION_NODES } };
  const proof = (await unlessFailed(app, app.engine.analyse(request)))?.proof;
  if (proof?.verdict !== 'proven') return null;
  await recordReveal(app, asker, attempt);
  return proof.line;
}

/** Every move that solves a defence. */
export async function revealDefences(app: App, asker: Asker, attempt: Attempt): Promise<readonly Point[] | null> {
  const points = await unlessFailed(app, app.engine.background('defences', requestOf(asker, attempt)));
  if (!points?.length) return null;
  await recordReveal(app, asker, attempt);
  return points;
}
