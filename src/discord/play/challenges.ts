import { acceptChallenge, type ChallengeRequest, challenge, matchingChallenge } from '../../app/matches/challenges.js';
import { onTermsOf } from '../../app/matches/computer.js';
import { rematch } from '../../app/matches/rematch.js';
import { act } from '../../app/matches/turns.js';
import { LEVEL_CHANGES } from '../../engine/levels.js';
import { wordsIn } from '../../i18n/index.js';
import { isAgainstComputer } from '../../match/index.js';
import { COLORS, isRefusal, writeActs } from '../../rules/index.js';
import { privately } from '../interactions/answer.js';
import type { Call } from '../interactions/call.js';
import { deliberate, type Reaction, type Tap, type Taps } from '../interactions/command.js';
import { COLOR_CHOICES } from '../interactions/define.js';
import type { CommandOptions } from '../interactions/options.js';
import type { Refusal } from '../interactions/refusal.js';
import { askAboutClash, playComputer } from './computer.js';
import { gameTap } from './pick.js';
import { privateScene } from './scene.js';
import { readGameOptions } from './setup.js';
import { showMatch } from './show.js';
import { matchingMessage } from './views/challenge.js';

/** Why the challenge would never be seen by anyone who could accept it. */
function checkAudience({ audience, serverId, userId }: Call, options: CommandOptions): Refusal | null {
  const opponent = options.user('opponent')?.id;
  if (opponent === undefined) return audience?.length === 1 ? { refused: 'nobody-here' } : null;
  const isHere = audience ? audience.includes(opponent) : !serverId || options.isMember('opponent');
  return isHere || opponent === userId ? null : { refused: 'not-in-this-chat' };
}

async function post(call: Call, request: ChallengeRequest, note?: string): Promise<Reaction> {
  const opened = await challenge(call.app, call, request);
  return isRefusal(opened) ? opened : showMatch(call, opened, { note });
}

export async function runChallenge(call: Call, options: CommandOptions): Promise<Reaction> {
  const opponent = options.user('opponent');
  const color = options.choice('color', COLOR_CHOICES);
  const rated = options.boolean('rated') ?? false;
  const games = options.integer('games');
  const setup = await readGameOptions(call, options);
  if (isRefusal(setup)) return setup;
  const { variant, time, from, dunce, wantsThread, note } = setup;

  if (opponent?.id === call.botId) {
    if (rated) return { refused: 'rated-computer' };
    if (options.string('clock') !== undefined) return { refused: 'computer-clock' };
    if (games) return { refused: 'computer-games' };
    return playComputer(
      call,
      { level: 'beginner', variant, color: color ?? 'black', dunce, from, wantsThread },
      { note },
    );
  }
  if (opponent?.bot) return { refused: 'bot-challenge' };
  if (rated && !call.serverId) return { refused: 'needs-server' };
  const unseen = checkAudience(call, options);
  if (unseen) return unseen;

  const terms = {
    variant,
    time,
    rated,
    dunce,
    level: null,
    tournamentId: null,
    ...(from && { from: writeActs(from) }),
    ...(games && { games }),
  };
  const request = { opponent: opponent?.id ?? null, color: color ?? 'random', terms, wantsThread };
  const waiting = await matchingChallenge(call.app, call, request);
  if (!waiting) return post(call, request, note);
  return privately(
    matchingMessage(await privateScene(call, waiting), [
      'challenge-too',
      waiting.id,
      request.color,
      Number(wantsThread),
    ]),
  );
}

function answerTap(type: 'decline' | 'cancel' | 'ready'): Tap {
  return deliberate(
    gameTap(async (call, stored) => {
      const answered = await act(call.app, call, stored, { type });
      return isRefusal(answered) ? answered : showMatch(call, answered);
    }),
  );
}

export const CHALLENGE_TAPS: Taps = {
  decline: answerTap('decline'),
  cancel: answerTap('cancel'),
  'next-game': answerTap('ready'),

  accept: gameTap(async (call, stored) => {
    const started = await acceptChallenge(call.app, call, stored);
    return isRefusal(started) ? started : showMatch(call, started, { slot: 'challenge' });
  }),

  'challenge-too': gameTap(async (call, { match: { terms }, place }, [colorName, thread]) => {
    const color = COLOR_CHOICES.find((known) => known === colorName);
    const isOffered =
      !isAgainstComputer(terms) && terms.tournamentId === null && place.channelId === call.place.channelId;
    if (!color || !isOffered) return { refused: 'unknown-button' };
    return post(call, { opponent: null, color, terms, wantsThread: thread === '1' });
  }),

  instead: deliberate(
    gameTap(async (call, stored) => {
      const { phase, seatsDrawn, challenger, players } = stored.match;
      if (players[challenger] !== call.userId) return { refused: 'not-your-challenge' };
      if (phase !== 'challenge') return { refused: phase === 'closed' ? 'challenge-closed' : 'challenge-taken' };
      const request = onTermsOf(stored, seatsDrawn ? 'black' : COLORS[challenger]);
      const note = wordsIn(call.place.language).lobby.staysOpen;
      return playComputer(call, { ...request, level: 'even' }, { note });
    }),
  ),

  rematch: deliberate(
    gameTap(async (call, stored, [word]) => {
      if (stored.match.terms.rated && !call.serverId) return { refused: 'needs-server' };
      const change = LEVEL_CHANGES.find((known) => known === word);
      const next = await rematch(call.app, call, stored, change);
      if (!isRefusal(next)) return showMatch(call, next);
      return next.refused === 'rematch-running' && next.clash ? askAboutClash(call, next.clash) : next;
    }),
  ),
};
