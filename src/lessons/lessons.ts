// The lessons, in order. Their words are in `i18n/*/lessons.ts`, and `test/lessons` proves each position.
import type { Goal } from '../engine/exercise.js';
import type { Variant } from '../rules/index.js';

/** Each shape's lesson has its name. */
export const LESSON_NAMES = [
  'five',
  'four',
  'open-four',
  'open-three',
  'broken-three',
  'four-three',
  'double-three',
  'double-four',
  'run-of-fours',
  'counter-four',
  'renju',
  'swap2',
] as const;
export type LessonName = (typeof LESSON_NAMES)[number];

/** What the learner is asked to do. `take` is a choice of colour. */
export type Task =
  'five' | 'open-four' | 'double-four' | 'open-three' | 'broken-three' | 'block' | 'defend' | 'win' | 'take';

export const GOALS: Readonly<Record<Task, Goal>> = {
  five: { make: ['five'] },
  'open-four': { make: ['open-four'] },
  'double-four': { make: ['double-four'] },
  // A broken three is open too.
  'open-three': { make: ['open-three', 'broken-three'] },
  'broken-three': { make: ['broken-three'] },
  block: 'defend',
  defend: 'defend',
  win: 'win',
  take: 'win',
};

export interface Exercise {
  readonly task: Task;
  /** The game so far. The learner is to act. */
  readonly acts: string;
}

export interface Lesson {
  readonly variant: Variant;
  /** Buttons and stored progress name one by its index, so a new one goes at the end. */
  readonly exercises: readonly Exercise[];
}

/** Its stones are large on a phone, and its picker is a row shorter. */
const SMALL: Variant = { rule: 'freestyle', opening: 'free', size: 9 };

function lesson(variant: Variant, ...exercises: [Task, string][]): Lesson {
  return { variant, exercises: exercises.map(([task, acts]) => ({ task, acts })) };
}

export const LESSONS: Readonly<Record<LessonName, Lesson>> = {
  five: lesson(
    SMALL,
    ['five', 'c5 b5 d5 d6 e5 e4 f5 f7'],
    ['five', 'c3 b2 d4 e4 e5 d5 f6 f7'],
    ['five', 'c4 e3 d6 e4 f5 e6 g3 e7 e8'],
  ),
  four: lesson(
    SMALL,
    ['block', 'c5 d5 e4 e5 f6 f5 d7 g5'],
    ['block', 'c7 e6 d6 d4 f4 g5 g3'],
    ['win', 'd3 d2 d4 f4 d5 f5 d6 f6 f3 f7'],
  ),
  'open-four': lesson(SMALL, ['open-four', 'd5 d6 e5 e3 f5 g7'], ['open-four', 'b2 d4 e4 e5 d6 f6 g3']),
  'open-three': lesson(
    SMALL,
    ['open-three', 'd5 e4 e5 f6'],
    ['defend', 'e4 d5 c7 e5 g3 f5'],
    ['defend', 'd4 e4 e5 d6 f6'],
  ),
  'broken-three': lesson(
    SMALL,
    ['broken-three', 'e4 d5 e5 f4'],
    ['defend', 'd4 c5 e7 d5 g3 f5'],
    ['defend', 'c7 d5 e5 f6 f4'],
  ),
  'four-three': lesson(
    SMALL,
    ['win', 'c5 b5 d5 d4 e5 e6 f6 g7 f7 c7'],
    ['win', 'c5 e3 g3 g4 c3 e7 g5 e5 c7 d4 f3'],
    ['win', 'd5 d4 d7 c6 c4 f5 e7 c7 g7 g5'],
  ),
  'double-three': lesson(SMALL, ['win', 'd5 d4 e5 e6 f6 g7 f7 c7'], ['win', 'c7 e6 f5 d7 e3 e7 g4 g5 d6 d4 f6 g6']),
  'double-four': lesson(
    SMALL,
    ['double-four', 'c5 b5 d5 d4 e5 e6 f6 g7 f7 c7 f8 f9'],
    ['double-four', 'c2 c3 d4 c4 e4 c6 d6 e5 f6 f5 h5 g5 g2'],
  ),
  'run-of-fours': lesson(
    SMALL,
    ['win', 'f4 e3 c3 g4 g7 c6 c7 g6 f3 f7 e5 c5 d7 g3'],
    ['win', 'f5 f3 c6 g4 g6 e7 d3 c4 e3 e4 e5 g5 c5 c7 d7'],
  ),
  'counter-four': lesson(
    SMALL,
    ['defend', 'f4 g5 f3 h5 f2 e4 d3 e3 e7 f1 c5 e5'],
    ['defend', 'e5 d4 e2 c5 d3 b6 g6 g5 a7 d5 e4'],
  ),
  renju: lesson(
    { rule: 'renju', opening: 'free', size: 15 },
    ['win', 'g8 f8 h8 h7 i8 g10 j9 h12 j10 l9 i11 f6'],
    ['win', 'j8 h10 j10 j7 h9 f7 g9 g7 h6 i9 h8'],
    ['win', 'h6 f7 i9 i10 g6 j10 f8 i7 h10 j6 h9 f10 j7'],
  ),
  swap2: lesson(
    { rule: 'freestyle', opening: 'swap2', size: 15 },
    ['win', 'h8 i8 h7 white g7 g6 f5 f6 f9'],
    ['take', 'h8 d12 i9 add-two l4 g9'],
  ),
};
