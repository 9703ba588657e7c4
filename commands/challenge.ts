import { acceptChallenge, challenge as openChallenge, rematch } from '../src/app/matches/challenges.js';
import { act } from '../src/app/matches/turns.js';
import { resolveSetup } from '../src/app/people/settings.js';
import { inPlace } from '../src/discord/interactions/answer.js';
import type { Command, Tap } from '../src/discord/interactions/command.js';
import { COLOR_CHOICES, option, shared } from '../src/discord/interactions/define.js';
import { onTermsOf, playComputer } from '../src/discord/play/computer.js';
import { challengeLook, subjectOf } from '../src/discord/play/display.js';
import { PENALTY_TAPS } from '../src/discord/play/penalty.js';
import { gameTap } from '../src/discord/play/pick.js';
import { sharedScene } from '../src/discord/play/scene.js';
import { suggestClocks, wantedSetup } from '../src/discord/play/setup.js';
import { showMatch } from '../src/discord/play/show.js';
import { challengeMessage } from '../src/discord/play/views/challenge.js';
import { seatOf } from '../src/match/index.js';
import { COLORS, isRefusal } from '../src/rules/index.js';

function closingTap(type: 'decline' | 'cancel'): Tap {
  return gameTap(async (call, stored) => {
    const closed = await act(call.app, call, stored, { type });
    return isRefusal(closed) ? closed : showMatch(call, closed, { edit: true });
  });
}

export const challenge: Command = {
  name: 'challenge',
  about: (words) => words.commands.challenge.about,
  options: [
    option.user('opponent', (words) => words.commands.challenge.opponent),
    shared.rule,
    shared.opening,
    shared.size,
    shared.color((words) => words.commands.challenge.color),
    shared.clock,
    option.boolean('rated', (words) => words.commands.challenge.rated),
    shared.dunce,
  ],
  suggest: { clock: suggestClocks },

  async run(call, options) {
    const opponent = options.user('opponent');
    const color = options.choice('color', COLOR_CHOICES);
    const rated = options.boolean('rated') ?? false;
    const dunce = options.boolean('dunce') ?? false;
    const setup = await resolveSetup(call.app, call.serverId, wantedSetup(options));
    if (isRefusal(setup)) return setup;
    const { variant, time } = setup;

    if (opponent?.id === call.botId) {
      return rated
        ? { refused: 'rated-computer' }
        : playComputer(call, { level: 'beginner', variant, color: color ?? 'black', dunce });
    }
    if (opponent?.bot) return { refused: 'bot-challenge' };
    if (rated && !call.serverId) return { refused: 'needs-server' };
    const opened = await openChallenge(call.app, call, {
      opponent: opponent?.id ?? null,
      color: color ?? 'random',
      terms: { variant, time, rated, dunce, level: null, tournamentId: null },
      wantsRoom: setup.threads && call.canMakeThread,
    });
    return isRefusal(opened) ? opened : showMatch(call, opened);
  },

  taps: {
    ...PENALTY_TAPS,
    decline: closingTap('decline'),
    cancel: closingTap('cancel'),

    accept: gameTap(async (call, stored) => {
      const started = await acceptChallenge(call.app, call, stored);
      if (isRefusal(started)) return started;
      const shows = { subject: subjectOf(started), slot: 'challenge', look: challengeLook(started.match) };
      return inPlace(challengeMessage(await sharedScene(call.chat, started, call.place)), shows);
    }),

    instead: gameTap(async (call, stored) => {
      const { seatsDrawn, challenger, players } = stored.match;
      if (players[challenger] !== call.userId) return { refused: 'not-your-challenge' };
      const closed = await act(call.app, call, stored, { type: 'cancel' });
      return isRefusal(closed)
        ? closed
        : playComputer(call, onTermsOf(closed, seatsDrawn ? 'black' : COLORS[challenger]));
    }),

    rematch: gameTap(async (call, stored) => {
      const seat = seatOf(stored.match, call.userId);
      if (seat !== null && stored.match.terms.level !== null)
        return playComputer(call, onTermsOf(stored, seat === 0 ? 'white' : 'black'));
      if (stored.match.terms.rated && !call.serverId) return { refused: 'needs-server' };
      const next = await rematch(call.app, call, stored);
      return isRefusal(next) ? next : showMatch(call, next);
    }),
  },
};
