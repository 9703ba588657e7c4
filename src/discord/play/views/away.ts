import type { StoredMatch } from '../../../app/app.js';
import { AWAY_DAYS_A_YEAR, type AwayStatus } from '../../../app/matches/away.js';
import type { Catalogue } from '../../../i18n/index.js';
import { DAY } from '../../../match/index.js';
import { code, dateAndTime, lines, type Message } from '../../posting/message.js';
import { linkTo } from './scene.js';
import { describeSpan } from './terms.js';

/** For each kind of game. The rest go by their ids alone, so that a hundred fit a message. */
const MOST_LINKED = 8;

function listGames(games: readonly StoredMatch[]): string {
  return games
    .map(({ id, place }, index) => (index < MOST_LINKED ? `[${code(id)}](${linkTo(place)})` : code(id)))
    .join(' ');
}

function daysAndHours(words: Catalogue, ms: number): string {
  const parts = [ms - (ms % DAY), ms % DAY].filter((part) => part > 0);
  return parts.map((part) => describeSpan(words, part)).join(' ') || '0';
}

export function awayMessage(
  words: Catalogue,
  { until, leftMs, games }: AwayStatus,
  { wasAway, isRefused }: { readonly wasAway: boolean; readonly isRefused: boolean },
): Message {
  const say = words.away;
  const left = say.left(daysAndHours(words, leftMs), describeSpan(words, AWAY_DAYS_A_YEAR * DAY));
  const notPaused = (['tournament', 'fast', 'late'] as const)
    .filter((kind) => games[kind].length > 0)
    .map((kind) => say[kind](listGames(games[kind])));
  return {
    content: lines(
      isRefused && `**${say.tooLong}**`,
      until === null
        ? wasAway
          ? say.back
          : say.isHere
        : lines(say.isAway(dateAndTime(until)), say.stopped(games.stopped.length)),
      ...notPaused,
      left,
    ),
  };
}
