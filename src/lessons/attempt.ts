import { type Game, gameOf, isRefusal, type Move, playAct, readAct, readActs, writeAct } from '../rules/index.js';
import { type Exercise, LESSON_NAMES, LESSONS, type LessonName } from './lessons.js';

/** The most moves that a learner makes in one position. With the replies, they fit in a button's id. */
const MOST_MOVES = 8;

/** One of a lesson's positions, and how far someone has got in it. */
export interface LessonAttempt {
  readonly lesson: LessonName;
  readonly index: number;
  /** Both sides' moves since the position. */
  readonly line: readonly Move[];
}

export const startOf = (lesson: LessonName, index = 0): LessonAttempt => ({ lesson, index, line: [] });
export const exerciseOf = ({ lesson, index }: LessonAttempt): Exercise => LESSONS[lesson].exercises[index];
export const endsLesson = ({ lesson, index }: LessonAttempt): boolean => index === LESSONS[lesson].exercises.length - 1;

/** How many moves the learner may make after the next. */
export const movesLeftIn = ({ line }: LessonAttempt): number => MOST_MOVES - 1 - line.length / 2;

/** Null after the last lesson. */
export function following(attempt: LessonAttempt): LessonAttempt | null {
  if (!endsLesson(attempt)) return startOf(attempt.lesson, attempt.index + 1);
  const next: LessonName | undefined = LESSON_NAMES[LESSON_NAMES.indexOf(attempt.lesson) + 1];
  return next ? startOf(next) : null;
}

export function gameOfLesson(attempt: LessonAttempt): Game {
  return gameOf(LESSONS[attempt.lesson].variant, [...readActs(exerciseOf(attempt).acts), ...attempt.line]);
}

/** For a button's id: `four.1.e5f5` is that lesson's second position after two moves. */
export const writeLessonAttempt = ({ lesson, index, line }: LessonAttempt): string =>
  `${lesson}.${index}.${line.map(writeAct).join('')}`;

/** Null unless the text is a legal attempt in which the learner is to move. */
export function readLessonAttempt(text: string): LessonAttempt | null {
  const [, name, digit, moves = ''] = /^([a-z\d-]+)\.(\d)\.((?:[a-z]\d{1,2})*)$/.exec(text) ?? [];
  const lesson = LESSON_NAMES.find((known) => known === name);
  if (!lesson || Number(digit) >= LESSONS[lesson].exercises.length) return null;
  const start = startOf(lesson, Number(digit));
  const first = gameOfLesson(start);
  let game = first;
  for (const word of moves.match(/[a-z]\d+/g) ?? []) {
    const act = readAct(word);
    const next = act === null ? null : playAct(game, act);
    if (!next || isRefusal(next)) return null;
    game = next;
  }
  const attempt = { ...start, line: game.position.moves.slice(first.position.moves.length) };
  return game.stage && attempt.line.length % 2 === 0 && movesLeftIn(attempt) >= 0 ? attempt : null;
}
