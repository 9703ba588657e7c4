import { statsOf } from '../src/app/people/stats.js';
import type { Command } from '../src/discord/interactions/command.js';
import { option, shared } from '../src/discord/interactions/define.js';
import { namingPeople } from '../src/discord/people/naming.js';
import { statsMessage } from '../src/discord/people/views/ratings.js';
import { wordsIn } from '../src/i18n/index.js';
import { COMPUTER } from '../src/match/index.js';
import { RULES } from '../src/rules/index.js';

export const stats: Command = {
  name: 'stats',
  about: (words) => words.commands.stats.about,
  options: [
    option.user('player', (words) => words.commands.stats.player),
    option.user('opponent', (words) => words.commands.stats.opponent),
    shared.rule,
  ],

  async run({ app, place, userId, botId }, options) {
    const player = options.user('player') ?? { id: userId };
    const opponent = options.user('opponent')?.id;
    if (player.bot) return { refused: 'bot-stats' };
    if (opponent === player.id) return { refused: 'own-opponent' };
    const request = {
      player: player.id,
      opponent: opponent === botId ? COMPUTER : opponent,
      rule: options.choice('rule', RULES),
    };
    return namingPeople(async () =>
      statsMessage(wordsIn(place.language), await statsOf(app, { userId, place }, request), app.clock.now()),
    );
  },
};
