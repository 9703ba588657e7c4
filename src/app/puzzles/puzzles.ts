import { randomInt } from 'node:crypto';
import type { Judgement } from '../../engine/attempt.js';
import { DAY } from '../../match/index.js';
import { type Attempt, gameOfAttempt, movesLeft, newAttempt } from '../../puzzles/attempt.js';
import { dailyIndex, indicesOf, type PuzzleKind } from '../../puzzles/collection.js';
import { difficultyOf, PUZZLE_SIZE } from '../../puzzles/puzzle.js';
import type { Move } from '../../rules/index.js';
import { loadStreak, saveStreak } from '../../store/study.js';
import type { PuzzleStreaksTable } from '../../store/study-tables.js';
import type { App } from '../app.js';

export type { Judgement } from '../../engine/attempt.js';

const SOLUTION_NODES = 2_000_000;

export const today = (): number => Math.floor(Date.now() / DAY);

/** Today's is left out, so that practice does not give it away. */
const practiceIndices = (kind: PuzzleKind): number[] =>
  indicesOf(kind).filter((index) => index !== dailyIndex(today()));

export function freshAttempt(kind: PuzzleKind): Attempt {
  const indices = practiceIndices(kind);
  return newAttempt(indices[randomInt(indices.length)]);
}

/** Another of the same rule and difficulty. Going on from here meets every one before any repeats. */
export function nextAttempt({ index, day, puzzle }: Attempt): Attempt {
  const kind = { rule: puzzle.rule, difficulty: difficultyOf(puzzle) };
  // The ones just after the day's are the coming days'.
  if (day !== null) return freshAttempt(kind);
  const indices = practiceIndices(kind);
  return newAttempt(indices.find((other) => other > index) ?? indices[0]);
}

/** Judges Black's last move in `tried`. An engine that fails has decided nothing. */
export async function judge(app: App, tried: Attempt, owner: string): Promise<Judgement> {
  const { rule, moves } = gameOfAttempt(tried).position;
  try {
    return await app.engine.background('attempt', { rule, size: PUZZLE_SIZE, moves, left: movesLeft(tried), owner });
  } catch (err) {
    app.log.warn({ err }, 'could not judge a move in a puzzle');
    return { verdict: 'undecided' };
  }
}

/** A winning line from where the attempt stands. Seeing the day's means that it no longer counts. */
export async function reveal(app: App, attempt: Attempt, userId: string): Promise<readonly Move[] | null> {
  const { rule, moves } = gameOfAttempt(attempt).position;
  const request = { rule, size: PUZZLE_SIZE, moves, budget: { nodes: SOLUTION_NODES }, owner: userId };
  const analysis = await app.engine.analyse(request).catch((err: unknown) => {
    app.log.warn({ err }, 'could not solve a puzzle');
    return null;
  });
  const proof = analysis?.proof;
  if (proof?.verdict !== 'proven') return null;
  const { day } = attempt;
  if (day !== null)
    await changeStreak(app, userId, (row) => ({ ...row, revealed_day: Math.max(row.revealed_day, day) }));
  return proof.line;
}

export interface Streak {
  /** Days in a row, up to today or yesterday. */
  readonly days: number;
  readonly best: number;
  readonly today: 'open' | 'solved' | 'revealed';
}

function streakIn({ solved_day, streak, best_streak, revealed_day }: PuzzleStreaksTable): Streak {
  const day = today();
  return {
    days: solved_day >= day - 1 ? streak : 0,
    best: best_streak,
    today: solved_day === day ? 'solved' : revealed_day === day ? 'revealed' : 'open',
  };
}

export const streakOf = async (app: App, userId: string): Promise<Streak> =>
  streakIn(await loadStreak(app.database.sql, userId));

/** Yesterday's puzzle still counts, since it may have been opened just before midnight. */
export function recordSolved(app: App, userId: string, day: number): Promise<Streak> {
  return changeStreak(app, userId, (row) => {
    if (day < today() - 1 || day <= row.solved_day || day <= row.revealed_day) return row;
    const streak = row.solved_day === day - 1 ? row.streak + 1 : 1;
    return { ...row, solved_day: day, streak, best_streak: Math.max(row.best_streak, streak) };
  });
}

function changeStreak(
  app: App,
  userId: string,
  change: (row: PuzzleStreaksTable) => PuzzleStreaksTable,
): Promise<Streak> {
  return app.database.write(async (sql) => {
    const before = await loadStreak(sql, userId);
    const after = change(before);
    if (after !== before) await saveStreak(sql, after);
    return streakIn(after);
  });
}
