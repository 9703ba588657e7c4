import { nextPuzzle, todaysPuzzle } from '../../app/puzzles/picking.js';
import { revealDefences, revealWin, tryMove } from '../../app/puzzles/solving.js';
import { puzzleStatsOf } from '../../app/puzzles/stats.js';
import { today } from '../../app/puzzles/streak.js';
import { claimShare } from '../../app/study/sharing.js';
import { type Attempt, extended, gameOfAttempt, readAttempt } from '../../puzzles/attempt.js';
import { PUZZLE_SIZE } from '../../puzzles/puzzle.js';
import { checkAct, isPoint, isRefusal, type Point, readAct } from '../../rules/index.js';
import { type Answer, aside, publicly } from '../interactions/answer.js';
import type { Call } from '../interactions/call.js';
import { deliberate, type Reaction, type Tap, type Taps } from '../interactions/command.js';
import { keepPicker } from '../play/settings.js';
import { type Picking, readPicking } from '../play/views/picker.js';
import type { Message } from '../posting/message.js';
import { callerAlone, callersChannel } from '../study/audience.js';
import { sharedBy } from '../study/views/study.js';
import {
  attemptMessage,
  cursorMessage,
  defencesMessage,
  endMessage,
  judgedMessage,
  posterMessage,
  type Solver,
} from './views/puzzle.js';

const BAD_BUTTON = { refused: 'bad-puzzle' } as const;

const solverOf = async (call: Call): Promise<Solver> => ({
  ...callerAlone(call),
  picker: call.profile.settings.picker,
  stats: await puzzleStatsOf(call.app, call),
  today: today(call.app),
});

/** A tap whose first argument is an attempt. The puzzle's message is private, so a tap on any other is forged. */
function attemptTap(handle: (call: Call, attempt: Attempt, argument: string) => Promise<Reaction>): Tap {
  return async (call, [state = '', argument = '']) => {
    const attempt = call.source?.isPrivate && readAttempt(state, today(call.app));
    return attempt ? handle(call, attempt, argument) : BAD_BUTTON;
  };
}

/** Its second argument is a point. */
function pointTap(handle: (call: Call, attempt: Attempt, point: Point) => Promise<Reaction>): Tap {
  return attemptTap(async (call, attempt, word) => {
    const point = readAct(word) ?? undefined;
    return isPoint(point) ? handle(call, attempt, point) : BAD_BUTTON;
  });
}

export async function showAttempt(call: Call, attempt: Attempt, picking?: Picking): Promise<Answer> {
  return aside(call, attemptMessage(await solverOf(call), attempt, { picking }));
}

async function showCursor(call: Call, attempt: Attempt, point: Point): Promise<Reaction> {
  return checkAct(gameOfAttempt(attempt), point) ?? aside(call, cursorMessage(await solverOf(call), attempt, point));
}

async function playPoint(call: Call, attempt: Attempt, point: Point): Promise<Reaction> {
  const tried = await tryMove(call.app, call, attempt, point);
  if (isRefusal(tried)) return tried;
  if ('isCounted' in tried) {
    const how = tried.isCounted ? 'solved' : 'uncounted';
    return aside(call, endMessage(await solverOf(call), extended(attempt, point), how));
  }
  const work = async (): Promise<Message> => {
    const judgement = await tried.judge();
    return judgedMessage(await solverOf(call), attempt, point, judgement);
  };
  return { kind: 'later', as: 'update', work };
}

async function solutionMessage(call: Call, attempt: Attempt): Promise<Message> {
  if (attempt.puzzle.kind === 'defence') {
    const points = await revealDefences(call.app, call, attempt);
    if (points) return defencesMessage(await solverOf(call), attempt, points);
  } else {
    const line = await revealWin(call.app, call, attempt);
    if (line) return endMessage(await solverOf(call), extended(attempt, ...line), 'revealed');
  }
  return attemptMessage(await solverOf(call), attempt, { news: call.words.study.puzzle.noSolution });
}

export const PUZZLE_TAPS: Taps = {
  puzzle: attemptTap((call, attempt) => showAttempt(call, attempt)),
  'puzzle-next': attemptTap(async (call, attempt) => showAttempt(call, await nextPuzzle(call.app, call, attempt))),
  'puzzle-today': attemptTap(async (call) => showAttempt(call, await todaysPuzzle(call.app, call))),
  // Only messages of the first release have this one.
  'puzzle-columns': attemptTap((call, attempt) => showAttempt(call, attempt, { kind: 'columns' })),
  'puzzle-column': attemptTap(async (call, attempt, word) => {
    const picking = readPicking(PUZZLE_SIZE, word);
    if (!picking) return BAD_BUTTON;
    await keepPicker(call, picking);
    return showAttempt(call, attempt, picking);
  }),
  'puzzle-try': deliberate(
    pointTap((call, ...tried) => (call.profile.settings.confirm ? showCursor : playPoint)(call, ...tried)),
  ),
  'puzzle-cursor': pointTap(showCursor),
  'puzzle-play': deliberate(pointTap(playPoint)),
  'puzzle-solution': deliberate(
    attemptTap(async (call, attempt) => ({ kind: 'later', as: 'update', work: () => solutionMessage(call, attempt) })),
  ),
  'puzzle-share': attemptTap(async (call, attempt) => {
    const refusal = claimShare(call.app, call, null);
    if (refusal) return refusal;
    const audience = await callersChannel(call, null);
    return publicly(posterMessage(audience, attempt, sharedBy(audience, call.userId)));
  }),
  async 'puzzle-open'(call, [state = '']) {
    const attempt = readAttempt(state, today(call.app));
    return attempt ? showAttempt(call, attempt) : BAD_BUTTON;
  },
};
