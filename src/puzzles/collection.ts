import { readFileSync } from 'node:fs';
import { type Difficulty, difficultyOf, type Puzzle, type PuzzleKind, type PuzzleRule, readPuzzle } from './puzzle.js';

let puzzles: readonly Puzzle[] | undefined;

/** Buttons name a puzzle by its place here, so new ones go at the end of the file. */
export function allPuzzles(): readonly Puzzle[] {
  puzzles ??= readFileSync(new URL('./puzzles.txt', import.meta.url), 'utf8')
    .trim()
    .split(/\r?\n/)
    .map(readPuzzle);
  return puzzles;
}

export interface PuzzleFilter {
  readonly kind?: PuzzleKind;
  readonly rule?: PuzzleRule;
  readonly difficulty?: Difficulty;
}

/** The places of the puzzles that pass it. */
export function indicesOf({ kind, rule, difficulty }: PuzzleFilter): number[] {
  const passes = (puzzle: Puzzle): boolean =>
    (!kind || puzzle.kind === kind) &&
    (!rule || puzzle.rule === rule) &&
    (!difficulty || difficultyOf(puzzle) === difficulty);
  return allPuzzles().flatMap((puzzle, index) => (passes(puzzle) ? index : []));
}
