import { type Leaderboard, leaderboardOf } from '../src/app/people/leaderboard.js';
import { aside } from '../src/discord/interactions/answer.js';
import type { Command, Tap } from '../src/discord/interactions/command.js';
import { shared } from '../src/discord/interactions/define.js';
import { namingPeople } from '../src/discord/people/naming.js';
import { ANY_RULE, leaderboardMessage } from '../src/discord/people/views/leaderboard.js';
import { readPage } from '../src/discord/posting/pager.js';
import { wordsIn } from '../src/i18n/index.js';
import { RULES } from '../src/rules/index.js';

/** Each reader turns their own copy, so the channel's stays on its first page. */
const turnTo =
  (by: Leaderboard['by']): Tap =>
  async (call, [named, argument]) => {
    const [rule, page] = [RULES.find((known) => known === named), readPage(argument)];
    if (!call.serverId) return { refused: 'needs-server' };
    if ((!rule && named !== ANY_RULE) || page === null) return { refused: 'unknown-button' };
    return aside(
      call,
      leaderboardMessage(
        call.words,
        await leaderboardOf(call.app, call.serverId, { by, rule, page }),
        call.app.clock.now(),
      ),
    );
  };

export const leaderboard: Command = {
  name: 'leaderboard',
  about: (words) => words.commands.leaderboard.about,
  needs: 'server',
  options: [shared.rule],

  async run({ app, serverId, place }, options) {
    if (!serverId) return { refused: 'needs-server' };
    const request = { rule: options.choice('rule', RULES), page: 0 };
    return namingPeople(async () =>
      leaderboardMessage(wordsIn(place.language), await leaderboardOf(app, serverId, request), app.clock.now()),
    );
  },

  taps: { leaderboard: turnTo('rating'), 'most-wins': turnTo('wins') },
};
