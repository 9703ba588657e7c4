import {
  freshAttempt,
  judge,
  nextAttempt,
  recordSolved,
  reveal,
  type Streak,
  streakOf,
  today,
} from '../src/app/puzzles/puzzles.js';
import type { Answer } from '../src/discord/interactions/answer.js';
import { aside } from '../src/discord/interactions/answer.js';
import type { Call } from '../src/discord/interactions/call.js';
import type { Command, Reaction, Tap } from '../src/discord/interactions/command.js';
import { option } from '../src/discord/interactions/define.js';
import type { Message } from '../src/discord/posting/message.js';
import {
  attemptColumn,
  attemptControls,
  attemptMessage,
  endMessage,
  judgedMessage,
} from '../src/discord/puzzles/views/puzzle.js';
import { type Attempt, dailyAttempt, extended, gameOfAttempt, readAttempt } from '../src/puzzles/attempt.js';
import { DIFFICULTIES, PUZZLE_RULES, PUZZLE_SIZE } from '../src/puzzles/puzzle.js';
import { isPoint, isRefusal, playAct, readAct } from '../src/rules/index.js';

const BAD_BUTTON = { refused: 'bad-puzzle' } as const;

/** A tap whose first argument is an attempt. The puzzle's message is private, so a tap on any other is forged. */
function attemptTap(handle: (call: Call, attempt: Attempt, argument: string) => Reaction | Promise<Reaction>): Tap {
  return async (call, [state = '', argument = '']) => {
    const attempt = call.source?.isPrivate && readAttempt(state, today());
    return attempt ? handle(call, attempt, argument) : BAD_BUTTON;
  };
}

const streakFor = async ({ app, userId }: Call, { day }: Attempt): Promise<Streak | undefined> =>
  day === null ? undefined : streakOf(app, userId);

async function showAttempt(call: Call, attempt: Attempt): Promise<Answer> {
  return aside(call, attemptMessage(call, attempt, undefined, await streakFor(call, attempt)));
}

async function tryPoint(call: Call, attempt: Attempt, word: string): Promise<Reaction> {
  const { app, userId } = call;
  const point = readAct(word) ?? undefined;
  if (!isPoint(point)) return BAD_BUTTON;
  const game = playAct(gameOfAttempt(attempt), point);
  if (isRefusal(game)) return game;
  const tried = extended(attempt, point);
  if (game.position.result) {
    const streak = attempt.day === null ? undefined : await recordSolved(app, userId, attempt.day);
    return aside(call, endMessage(call, tried, 'solved', streak));
  }
  const work = async (): Promise<Message> => judgedMessage(call, attempt, point, await judge(app, tried, userId));
  return { kind: 'later', as: 'update', work };
}

async function solutionMessage(call: Call, attempt: Attempt): Promise<Message> {
  const line = await reveal(call.app, attempt, call.userId);
  if (!line) return attemptMessage(call, attempt, call.words.study.puzzle.noSolution);
  return endMessage(call, extended(attempt, ...line), 'revealed', await streakFor(call, attempt));
}

export const puzzle: Command = {
  name: 'puzzle',
  about: (words) => words.commands.puzzle.about,
  options: [
    option.choice(
      'difficulty',
      (words) => words.commands.puzzle.difficulty,
      DIFFICULTIES,
      (words, difficulty) => words.study.puzzle.difficulties[difficulty],
    ),
    option.choice(
      'rule',
      (words) => words.commands.puzzle.rule,
      PUZZLE_RULES,
      (words, rule) => words.names.rules[rule],
    ),
  ],

  run(call, options) {
    const difficulty = options.choice('difficulty', DIFFICULTIES);
    const rule = options.choice('rule', PUZZLE_RULES);
    return showAttempt(call, difficulty || rule ? freshAttempt({ difficulty, rule }) : dailyAttempt(today()));
  },

  taps: {
    puzzle: attemptTap(showAttempt),
    'puzzle-next': attemptTap((call, attempt) => showAttempt(call, nextAttempt(attempt))),
    'puzzle-columns': attemptTap((call, attempt) => ({ kind: 'buttons', rows: attemptControls(call.words, attempt) })),
    'puzzle-column': attemptTap((call, attempt, x) =>
      /^\d+$/.test(x) && Number(x) < PUZZLE_SIZE
        ? { kind: 'buttons', rows: attemptColumn(call.words, attempt, Number(x)) }
        : BAD_BUTTON,
    ),
    'puzzle-try': attemptTap(tryPoint),
    'puzzle-solution': attemptTap((call, attempt) => ({
      kind: 'later',
      as: 'update',
      work: () => solutionMessage(call, attempt),
    })),
  },
};
