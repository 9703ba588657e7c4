import { leaderboardOf } from '../src/app/people/stats.js';
import { aside, publicly } from '../src/discord/interactions/answer.js';
import type { Command } from '../src/discord/interactions/command.js';
import { shared } from '../src/discord/interactions/define.js';
import { leaderboardMessage } from '../src/discord/people/views/ratings.js';
import { readPage } from '../src/discord/posting/pager.js';
import { wordsIn } from '../src/i18n/index.js';
import { RULES } from '../src/rules/index.js';

export const leaderboard: Command = {
  name: 'leaderboard',
  about: (words) => words.commands.leaderboard.about,
  needs: 'server',
  options: [shared.rule],

  async run({ app, serverId, place }, options) {
    if (!serverId) return { refused: 'needs-server' };
    const best = await leaderboardOf(app, serverId, options.choice('rule', RULES), 0);
    return publicly(leaderboardMessage(wordsIn(place.language), best));
  },

  taps: {
    // Each reader turns their own copy, so the channel's stays on its first page.
    async leaderboard(call, [named, argument]) {
      const [rule, page] = [RULES.find((known) => known === named), readPage(argument)];
      if (!call.serverId) return { refused: 'needs-server' };
      if (!rule || page === null) return { refused: 'unknown-button' };
      return aside(call, leaderboardMessage(call.words, await leaderboardOf(call.app, call.serverId, rule, page)));
    },
  },
};
