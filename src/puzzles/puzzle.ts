import { DEFAULT_SIZE, type Point, readActs, writeActs } from '../rules/index.js';

export const PUZZLE_RULES = ['freestyle', 'renju'] as const;
export type PuzzleRule = (typeof PUZZLE_RULES)[number];

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const PUZZLE_SIZE = DEFAULT_SIZE;

/** The fewest and most moves that a win takes at each difficulty. */
export const WIN_LENGTHS: Readonly<Record<Difficulty, readonly [number, number]>> = {
  easy: [3, 4],
  medium: [5, 6],
  hard: [7, 9],
};

/** Black to play and win by continuous threats. */
export interface Puzzle {
  readonly rule: PuzzleRule;
  /** The fewest moves of Black's that win, the five included. */
  readonly length: number;
  /** The game that led to the position. */
  readonly moves: readonly Point[];
}

export function difficultyOf({ length }: Puzzle): Difficulty {
  return DIFFICULTIES.find((difficulty) => length <= WIN_LENGTHS[difficulty][1]) ?? 'hard';
}

/** One line of `puzzles.txt`. */
export const writePuzzle = ({ rule, length, moves }: Puzzle): string => `${rule} ${length} ${writeActs(moves)}`;

export function readPuzzle(line: string): Puzzle {
  const [rule, length, ...moves] = line.split(' ');
  return { rule: rule as PuzzleRule, length: Number(length), moves: readActs(moves.join(' ')) as Point[] };
}
