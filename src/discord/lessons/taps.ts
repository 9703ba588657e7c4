import { answerExercise, type LessonAnswer } from '../../app/lessons/answers.js';
import { openLesson, passExercise, progressOf } from '../../app/lessons/progress.js';
import { following, gameOfLesson, type LessonAttempt, readLessonAttempt } from '../../lessons/attempt.js';
import { LESSON_NAMES, LESSONS, type LessonName } from '../../lessons/lessons.js';
import { COLORS, checkAct, DEFAULT_VARIANT, isPoint, isRefusal, readAct } from '../../rules/index.js';
import { type Answer, aside, privately } from '../interactions/answer.js';
import type { Call } from '../interactions/call.js';
import { deliberate, type Reaction, type Tap, type Taps } from '../interactions/command.js';
import { playComputer } from '../play/computer.js';
import { keepPicker } from '../play/settings.js';
import { type Picking, readPicking } from '../play/views/picker.js';
import { callerAlone } from '../study/audience.js';
import { barredMessage, cursorMessage, endMessage, exerciseMessage, type Learner, verdictMessage } from './views.js';

const BAD_BUTTON = { refused: 'unknown-button' } as const;

const learnerOf = (call: Call): Learner => ({ ...callerAlone(call), picker: call.profile.settings.picker });

/** A tap whose first argument is an attempt. A lesson's message is private, so a tap on any other is forged. */
function attemptTap(
  handle: (call: Call, attempt: LessonAttempt, argument: string) => Reaction | Promise<Reaction>,
): Tap {
  return async (call, [state = '', argument = '']) => {
    const attempt = call.source?.isPrivate && readLessonAttempt(state);
    return attempt ? handle(call, attempt, argument) : BAD_BUTTON;
  };
}

function answerTap(handle: (call: Call, attempt: LessonAttempt, answer: LessonAnswer) => Reaction): Tap {
  return attemptTap((call, attempt, word) => {
    const act = readAct(word) ?? undefined;
    const answer = isPoint(act) ? act : COLORS.find((color) => color === act);
    return answer ? handle(call, attempt, answer) : BAD_BUTTON;
  });
}

const showExercise = (call: Call, attempt: LessonAttempt, picking?: Picking): Answer =>
  aside(call, exerciseMessage(learnerOf(call), attempt, { picking }));

async function showNext(call: Call, next: LessonAttempt | null): Promise<Answer> {
  if (next) return showExercise(call, next);
  return aside(call, endMessage(call.words, (await progressOf(call.app, call)).finished));
}

/** Opens the lesson that is named, or goes on where the caller stopped. */
export async function showLesson(call: Call, lesson?: LessonName): Promise<Answer> {
  return showNext(call, lesson ? await openLesson(call.app, call, lesson) : (await progressOf(call.app, call)).next);
}

function play(call: Call, attempt: LessonAttempt, answer: LessonAnswer): Reaction {
  const learner = learnerOf(call);
  const tried = answerExercise(call.app, call, attempt, answer);
  if (isRefusal(tried))
    return tried.refused === 'barred' ? aside(call, barredMessage(learner, attempt, tried.bar)) : tried;
  return {
    kind: 'later',
    as: 'update',
    work: async () => verdictMessage(learner, attempt, answer, await tried.judge()),
  };
}

function preview(call: Call, attempt: LessonAttempt, answer: LessonAnswer): Reaction {
  const isPlayable = isPoint(answer) && !checkAct(gameOfLesson(attempt), answer);
  return isPlayable ? aside(call, cursorMessage(learnerOf(call), attempt, answer)) : play(call, attempt, answer);
}

const lessonNamed = (word: string | undefined): LessonName | undefined => LESSON_NAMES.find((name) => name === word);

export const LESSON_TAPS: Taps = {
  learn: (call) => showLesson(call),
  'lesson-menu': (call) => showLesson(call, lessonNamed(call.values[0])),
  // From a review, which stays where it is.
  async 'lesson-open'(call, [name]) {
    const lesson = lessonNamed(name);
    return lesson ? privately(exerciseMessage(learnerOf(call), await openLesson(call.app, call, lesson))) : BAD_BUTTON;
  },
  lesson: deliberate(attemptTap((call, attempt) => showExercise(call, attempt))),
  'lesson-picking': attemptTap(async (call, attempt, word) => {
    const picking = readPicking(LESSONS[attempt.lesson].variant.size, word);
    if (!picking) return BAD_BUTTON;
    await keepPicker(call, picking);
    return showExercise(call, attempt, picking);
  }),
  'lesson-try': deliberate(
    answerTap((call, ...tried) => (call.profile.settings.confirm ? preview : play)(call, ...tried)),
  ),
  'lesson-cursor': answerTap(preview),
  'lesson-play': deliberate(answerTap(play)),
  'lesson-next': deliberate(
    attemptTap(async (call, attempt) => {
      await passExercise(call.app, call, attempt);
      return showNext(call, following(attempt));
    }),
  ),
  'lesson-game': deliberate((call) =>
    playComputer(
      call,
      { level: 'beginner', variant: DEFAULT_VARIANT, color: 'black', dunce: false },
      { keepsSource: true },
    ),
  ),
};
