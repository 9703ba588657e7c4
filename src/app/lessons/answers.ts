import type { ExerciseRequest, Verdict } from '../../engine/exercise.js';
import { exerciseOf, gameOfLesson, type LessonAttempt, movesLeftIn } from '../../lessons/attempt.js';
import { GOALS } from '../../lessons/lessons.js';
import { type ActRefusal, type Color, checkAct, isPoint, type Point } from '../../rules/index.js';
import type { App, Viewer } from '../app.js';
import { passExercise } from './progress.js';

export type { Verdict } from '../../engine/exercise.js';

/** A stone, or the colour to take. */
export type LessonAnswer = Point | Color;

/** Refuses at once what the rules forbid, or gives the judging, which takes a moment. */
export function answerExercise(
  app: App,
  viewer: Viewer,
  attempt: LessonAttempt,
  answer: LessonAnswer,
): { judge(): Promise<Verdict> } | ActRefusal {
  const game = gameOfLesson(attempt);
  const { rule, size } = game.variant;
  const position = { rule, size, moves: game.position.moves, owner: viewer.userId };
  const request: ExerciseRequest = isPoint(answer)
    ? { ...position, goal: GOALS[exerciseOf(attempt).task], move: answer, movesLeft: movesLeftIn(attempt) }
    : { ...position, take: answer };
  const judge = async (): Promise<Verdict> => {
    const verdict = await app.engine.background('exercise', request);
    if (verdict.kind === 'done') await passExercise(app, viewer, attempt);
    return verdict;
  };
  return checkAct(game, answer) ?? { judge };
}
