// An attempt comes from a button, which anyone can forge. It counts only along moves that were judged and stored here.
import type { Judgement } from '../../engine/attempt.js';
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

export type { Judgement } from '../../engine/attempt.js';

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

/** An engine that fails has decided nothing, and a slower win costs nothing. */
async function judge(app: App, { userId }: Asker, attempt: Attempt, point: Point): Promise<Judgement> {
  const tried = extended(attempt, point);
  const { rule, moves } = gameOfAttempt(tried).position;
  const request = { rule, size: PUZZLE_SIZE, moves, left: movesLeft(tried), owner: userId };
  const judgement = await app.engine.background('attempt', request).catch((err: unknown): Judgement => {
    app.log.warn({ err }, 'could not judge a move in a puzzle');
    return { verdict: 'undecided' };
  });
  if (judgement.verdict === 'undecided' || judgement.verdict === 'slow') return judgement;
  await app.database.write(async (sql) => {
    const progress = await meetPuzzle(sql, userId, attempt.index, app.clock.now());
    if (judgement.verdict !== 'right') return rateFirstOutcome(app, sql, progress, 0);
    const known = judgedLines(progress, attempt);
    if (!hasLine(known, attempt.line)) return;
    const lines = writeTree(addLine(known, [...tried.line, judgement.reply]));
    await saveProgress(sql, { ...progress, day: attempt.day, lines });
  });
  return judgement;
}

/** Plays Black's move in an attack. A five ends the puzzle at once, and any other move takes a moment to judge. */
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

/** A winning line from where the attempt stands. Seeing the day's means that it no longer counts. */
export async function reveal(app: App, { userId }: Asker, attempt: Attempt): Promise<readonly Move[] | null> {
  const { rule, moves } = gameOfAttempt(attempt).position;
  const request = { rule, size: PUZZLE_SIZE, moves, budget: { nodes: SOLUTION_NODES }, owner: userId };
  const analysis = await app.engine.analyse(request).catch((err: unknown) => {
    app.log.warn({ err }, 'could not solve a puzzle');
    return null;
  });
  const proof = analysis?.proof;
  if (proof?.verdict !== 'proven') return null;
  // The day's puzzle is the same one under its own number.
  const day = [today(app), today(app) - 1].find((each) => dailyIndices(each).includes(attempt.index));
  await app.database.write(async (sql) => {
    await rateFirstOutcome(app, sql, await meetPuzzle(sql, userId, attempt.index, app.clock.now()), 0);
    if (day !== undefined) await recordDayRevealed(sql, userId, day);
  });
  return proof.line;
}
