import { DEFAULT_SIZE, type Point, readActs, writeActs } from '../rules/index.js';

export const PUZZLE_RULES = ['freestyle', 'renju'] as const;
export type PuzzleRule = (typeof PUZZLE_RULES)[number];

export const PUZZLE_KINDS = ['attack', 'defence'] as const;
export type PuzzleKind = (typeof PUZZLE_KINDS)[number];

export const DIFFICULTIES = ['starter', 'easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const PUZZLE_SIZE = DEFAULT_SIZE;
export const LONGEST_WIN = 9;

/** The most moves that the win takes at each difficulty. One that must be seen coming is harder than one's own. */
const MOST_MOVES: Readonly<Record<PuzzleKind, Record<Difficulty, number>>> = {
  attack: { starter: 2, easy: 4, medium: 6, hard: LONGEST_WIN },
  defence: { starter: 2, easy: 3, medium: 4, hard: LONGEST_WIN },
};

/** Black to play. In an attack Black wins by continuous threats, and in a defence one move stops White's win by fours. */
export interface Puzzle {
  readonly kind: PuzzleKind;
  readonly rule: PuzzleRule;
  /** The fewest moves of the attacker's that win, the five included. */
  readonly length: number;
  /** The game that led to the position. */
  readonly moves: readonly Point[];
}

export function difficultyOf({ kind, length }: Puzzle): Difficulty {
  return DIFFICULTIES.find((difficulty) => length <= MOST_MOVES[kind][difficulty]) ?? 'hard';
}

/** One line of `puzzles.txt`. */
export const writePuzzle = ({ kind, rule, length, moves }: Puzzle): string =>
  `${kind === 'defence' ? 'defence ' : ''}${rule} ${length} ${writeActs(moves)}`;

export function readPuzzle(line: string): Puzzle {
  const kind = line.startsWith('defence ') ? 'defence' : 'attack';
  const [rule, length, ...moves] = line.replace('defence ', '').split(' ');
  return { kind, rule: rule as PuzzleRule, length: Number(length), moves: readActs(moves.join(' ')) as Point[] };
}
