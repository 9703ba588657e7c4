import { userMention } from 'discord.js';
import type { Stats, Tally } from '../../../app/people/stats.js';
import { isProvisional, type Rating, repeatWeight } from '../../../competition/index.js';
import type { Catalogue } from '../../../i18n/index.js';
import { COMPUTER, isEarlyDraw } from '../../../match/index.js';
import { renderChart } from '../../../render/index.js';
import type { Seat } from '../../../rules/index.js';
import { type MatchScene, mentionOf, nameAt } from '../../play/views/scene.js';
import { dotted, lines, type Message, small, type Upload } from '../../posting/message.js';

export const ratingText = (rating: Rating, now: number): string =>
  `${Math.round(rating.rating)}${isProvisional(rating, now) ? '?' : ''}`;

export function provisionalNote(
  { ratings: say }: Catalogue,
  shown: readonly { rating: Rating }[],
  now: number,
): string | false {
  return shown.some(({ rating }) => isProvisional(rating, now)) && small(say.provisional);
}

export function ratingChangeText(scene: MatchScene): string | null {
  const { ratingChange: game, words } = scene;
  const { match } = scene.stored;
  if (!game) return match.terms.rated && isEarlyDraw(match) ? small(words.ratings.earlyDraw) : null;
  const change = (seat: Seat): string => {
    const [from, to] = [game.before[seat], game.after[seat]];
    const gain = Math.round(to.rating) - Math.round(from.rating);
    const signed = `${gain < 0 ? '−' : '+'}${Math.abs(gain)}`;
    return `${nameAt(scene, seat)} ${Math.round(from.rating)} → **${ratingText(to, game.at)}** (${signed})`;
  };
  return lines(
    words.ratings.changes(dotted(change(0), change(1))),
    repeatWeight(game.earlierGames) < 1 && small(words.ratings.repeated),
  );
}

function chartOf({ ratings: say, names }: Catalogue, { history, ratings }: Stats): Upload {
  const [from, to] = [history[0], history[history.length - 1]].map(Math.round);
  return {
    name: 'rating.png',
    data: renderChart({ kind: 'rating', values: history }),
    description: say.chartAlt(names.rules[ratings[0].rule], from, to),
  };
}

export function statsMessage(words: Catalogue, stats: Stats, now: number): Message {
  const { ratings: say, names } = words;
  const { opponent, againstPeople, againstComputer, ratings } = stats;
  const record = ({ wins, draws, losses }: Tally): string => say.record(wins, draws, losses);
  const isEmpty = ({ wins, draws, losses }: Tally): boolean => wins + draws + losses === 0;
  const isCharted = stats.history.length > 0;
  return {
    content: lines(
      `**${dotted(say.statsOf(userMention(stats.player)), stats.rule && names.rules[stats.rule])}**`,
      isEmpty(againstPeople) && isEmpty(againstComputer) && say.noGames,
      !isEmpty(againstPeople) && say.againstPeople(record(againstPeople)),
      !isEmpty(againstComputer) && opponent !== COMPUTER && say.againstComputer(record(againstComputer)),
      opponent && say.headToHead(mentionOf(words, opponent), record(stats.headToHead)),
      ...ratings.map(({ rule, rating, games }) =>
        dotted(say.ratingIn(names.rules[rule], ratingText(rating, now)), say.ratedGames(games)),
      ),
      stats.evenSteps.length > 0 && words.even.title,
      ...stats.evenSteps.map(({ rule, step, of, near }) =>
        words.even.standing(names.rules[rule], step, of, names.levels[near]),
      ),
      provisionalNote(words, ratings, now),
      isCharted && ratings.length > 1 && small(say.charted(names.rules[ratings[0].rule])),
    ),
    file: isCharted ? chartOf(words, stats) : undefined,
  };
}
