// Which puzzle is a day's. Days are counted in UTC, from 1970.
import { allPuzzles, indicesOf } from './collection.js';
import { difficultyOf, PUZZLE_RULES, type PuzzleRule } from './puzzle.js';

const WEEK = 7;
/** 1970 began on a Thursday. */
const FIRST_WEEKDAY = 3;
const FIRST_COLLECTION = 750;

/** The rule's attacks, from the shortest to the longest, are cut into seven parts: Monday's to Sunday's. */
export function dailyIndex(day: number, rule: PuzzleRule): number {
  const puzzles = allPuzzles();
  const byLength = indicesOf({ kind: 'attack', rule })
    .filter((index) => difficultyOf(puzzles[index]) !== 'starter')
    .sort((a, b) => puzzles[a].length - puzzles[b].length);
  const weeks = Math.floor(byLength.length / WEEK);
  const sinceMonday = day + FIRST_WEEKDAY;
  return byLength[(sinceMonday % WEEK) * weeks + (Math.floor(sinceMonday / WEEK) % weeks)];
}

/** What a button or post means where it names only its day, as older ones do. */
export const unnamedDailyIndex = (day: number): number => day % FIRST_COLLECTION;

/** Each puzzle that counts as the day's somewhere. */
export const dailyIndices = (day: number): number[] => [
  ...PUZZLE_RULES.map((rule) => dailyIndex(day, rule)),
  unnamedDailyIndex(day),
];
