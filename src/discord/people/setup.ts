import { userMention } from 'discord.js';
import { STARTING_RATINGS, setStartingRating } from '../../app/people/starting-rating.js';
import { isRefusal, RULES } from '../../rules/index.js';
import { privately } from '../interactions/answer.js';
import type { SetupSubcommand } from '../interactions/command.js';
import { option, shared } from '../interactions/define.js';

export const RATING_SETUP: SetupSubcommand = {
  definition: option.subcommand('rating', (words) => words.commands.rating.about, [
    { ...option.user('player', (words) => words.commands.rating.player), required: true },
    option.integer('rating', (words) => words.commands.rating.rating, STARTING_RATINGS.least, STARTING_RATINGS.most),
    shared.rule,
  ]),

  async run(call, _serverId, options) {
    const [player, rating] = [options.user('player'), options.integer('rating')];
    // Someone who has left can still have theirs taken away.
    if (!player || player.bot || (rating !== undefined && !options.isMember('player'))) return { refused: 'unratable' };
    const set = await setStartingRating(call.app, call, {
      player: player.id,
      rating,
      rule: options.choice('rule', RULES),
    });
    if (isRefusal(set)) return set;
    const { ratings: say, names } = call.words;
    const [who, rule] = [userMention(player.id), names.rules[set.rule]];
    return privately({ content: rating === undefined ? say.startsAsNew(who, rule) : say.startsAt(who, rule, rating) });
  },
};
