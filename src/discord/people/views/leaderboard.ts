import { userMention } from 'discord.js';
import {
  type ByRating,
  type ByWins,
  COUNTED_GAMES,
  LEADERBOARD_PAGE,
  type Leaderboard,
} from '../../../app/people/leaderboard.js';
import type { Catalogue } from '../../../i18n/index.js';
import { button, dotted, lines, type Message, rowsOf, small } from '../../posting/message.js';
import { pager } from '../../posting/pager.js';
import { provisionalNote, ratingText } from './ratings.js';

/** In a button's id, in place of a rule set. */
export const ANY_RULE = 'any';

function listOf(words: Catalogue, { page, hasNext }: Leaderboard, title: string, entries: readonly string[]): string {
  return lines(
    dotted(`**${title}**`, (page > 0 || hasNext) && words.games.page(page + 1)),
    ...entries.map((entry, index) => `**${page * LEADERBOARD_PAGE + index + 1}.** ${entry}`),
  );
}

function byRating(words: Catalogue, board: ByRating, now: number): Message {
  const { rule, shownRule, rows, page, hasNext } = board;
  const named = rule ?? ANY_RULE;
  const say = words.ratings;
  const entries = rows.map(({ player, rating, games }) =>
    dotted(`${userMention(player)} **${ratingText(rating, now)}**`, say.ratedGames(games)),
  );
  return {
    content: lines(
      listOf(words, board, say.leaderboard(words.names.rules[shownRule]), entries),
      provisionalNote(words, rows, now),
    ),
    rows: [
      ...pager(words, ['leaderboard', named], page, hasNext),
      ...rowsOf([button(say.mostWins, ['most-wins', named, 0])]),
    ],
  };
}

function byWins(words: Catalogue, board: ByWins): Message {
  const { rule, rows, page, hasNext, hasRatings, isCut } = board;
  const say = words.ratings;
  const entries = rows.map(({ player, wins, draws, losses }) =>
    dotted(userMention(player), say.record(wins, draws, losses)),
  );
  const named = rule ?? ANY_RULE;
  return {
    content: lines(
      listOf(words, board, dotted(say.mostWins, rule && words.names.rules[rule]), entries),
      rows.length === 0 && page === 0 && say.noGames,
      small(isCut ? say.countedLatest(COUNTED_GAMES) : say.countedAll),
      !hasRatings && small(say.nobodyRated),
    ),
    rows: [
      ...pager(words, ['most-wins', named], page, hasNext),
      ...rowsOf([hasRatings && button(say.byRating, ['leaderboard', named, 0])]),
    ],
  };
}

export const leaderboardMessage = (words: Catalogue, board: Leaderboard, now: number): Message =>
  board.by === 'rating' ? byRating(words, board, now) : byWins(words, board);
