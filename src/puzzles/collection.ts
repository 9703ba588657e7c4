import { readFileSync } from 'node:fs';
import { type Difficulty, difficultyOf, type Puzzle, type PuzzleRule, readPuzzle } from './puzzle.js';

let puzzles: readonly Puzzle[] | undefined;

/** Buttons name a puzzle by its place here, so new ones go at the end of the file. */
export function allPuzzles(): readonly Puzzle[] {
  puzzles ??= readFileSync(new URL('./puzzles.txt', import.meta.url), 'utf8')
    .trim()
    .split(/\r?\n/)
    .map(readPuzzle);
  return puzzles;
}

/** The place of a day's puzzle. Days are counted in UTC, from 1970. */
export const dailyIndex = (day: number): number => day % allPuzzles().length;

export interface PuzzleKind {
  readonly rule?: PuzzleRule;
  readonly difficulty?: Difficulty;
}

/** The places of the puzzles of a kind. */
export function indicesOf({ rule, difficulty }: PuzzleKind): number[] {
  return allPuzzles().flatMap((puzzle, index) =>
    puzzle.rule === (rule ?? puzzle.rule) && (!difficulty || difficultyOf(puzzle) === difficulty) ? index : [],
  );
}
