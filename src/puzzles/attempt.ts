import { type Game, gameOf, isRefusal, type Move, playAct, readAct, writeAct } from '../rules/index.js';
import { allPuzzles } from './collection.js';
import { dailyIndices, unnamedDailyIndex } from './daily.js';
import { PUZZLE_SIZE, type Puzzle } from './puzzle.js';

/** A puzzle, and how far someone has got in it. */
export interface Attempt {
  readonly index: number;
  /** The day whose puzzle it is being played as, if any. */
  readonly day: number | null;
  /** It was picked by the person's rating alone, so the next need not be of its difficulty. */
  readonly isByRating?: true;
  readonly puzzle: Puzzle;
  /** Both sides' moves since the puzzle's position. */
  readonly line: readonly Move[];
}

export const newAttempt = (index: number): Attempt => ({ index, day: null, puzzle: allPuzzles()[index], line: [] });
export const dailyAttempt = (day: number, index: number): Attempt => ({ ...newAttempt(index), day });
export const extended = (attempt: Attempt, ...moves: Move[]): Attempt => ({
  ...attempt,
  line: [...attempt.line, ...moves],
});

export function gameOfAttempt({ puzzle, line }: Attempt): Game {
  return gameOf({ rule: puzzle.rule, opening: 'free', size: PUZZLE_SIZE }, [...puzzle.moves, ...line]);
}

/** How many moves Black may still make, the five included. */
export const movesLeft = ({ puzzle, line }: Attempt): number =>
  (puzzle.kind === 'defence' ? 1 : puzzle.length) - Math.ceil(line.length / 2);

/**
 * Short enough for a button's id: `p41.h8i9` is puzzle 41 after two moves, `r41.` the same picked by rating, and
 * `d20812-41.` its start as that day's.
 */
export function writeAttempt({ index, day, isByRating, line }: Attempt): string {
  const name = day === null ? `${isByRating ? 'r' : 'p'}${index}` : `d${day}-${index}`;
  return `${name}.${line.map(writeAct).join('')}`;
}

function startOf(name: string, today: number): Attempt | null {
  const [number, named] = name.slice(1).split('-').map(Number);
  const index = name.startsWith('d') ? (named ?? unnamedDailyIndex(number)) : number;
  if (index >= allPuzzles().length) return null;
  if (name.startsWith('p')) return newAttempt(index);
  if (name.startsWith('r')) return { ...newAttempt(index), isByRating: true };
  if (number > today) return null;
  // New puzzles change which is a day's. A button still opens the one that it showed.
  return dailyIndices(number).includes(index) ? dailyAttempt(number, index) : newAttempt(index);
}

/** Null unless the text is a legal attempt with Black to move, at a puzzle that is not a later day's. */
export function readAttempt(text: string, today: number): Attempt | null {
  const [, name, moves] = /^([pr]\d{1,6}|d\d{1,6}(?:-\d{1,6})?)\.((?:[a-z]\d{1,2}|pass)*)$/.exec(text) ?? [];
  const start = name && startOf(name, today);
  if (!start) return null;
  let game = gameOfAttempt(start);
  for (const word of moves.match(/pass|[a-z]\d+/g) ?? []) {
    const act = readAct(word);
    const next = act === null ? null : playAct(game, act);
    if (!next || isRefusal(next)) return null;
    game = next;
  }
  const attempt = { ...start, line: game.position.moves.slice(start.puzzle.moves.length) };
  return game.stage && game.position.toMove === 'black' && movesLeft(attempt) > 0 ? attempt : null;
}
