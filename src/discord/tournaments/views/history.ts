import { channelMention, userMention } from 'discord.js';
import type { Season, Summary } from '../../../app/tournaments/history.js';
import { winnersOf } from '../../../app/tournaments/tournament.js';
import { PLACE_POINTS } from '../../../competition/index.js';
import type { Catalogue } from '../../../i18n/index.js';
import { code, dotted, lines, type Message, small, verbatim } from '../../posting/message.js';
import { pager } from '../../posting/pager.js';
import { datedAt, dateOf, listPlayers, momentOf, pageOf, stageOf } from './parts.js';

const MOST_WINNERS_NAMED = 2;
const MOST_EVENTS = 10;
const MOST_SEASON_ROWS = 16;

function eventLine(words: Catalogue, summary: Summary): string {
  const say = words.tournaments;
  const { tournament, entrants } = summary;
  const { id, name, format, phase, startsAt, series, place } = tournament;
  const winners = winnersOf(summary);
  const isComing = phase === 'sign-up';
  return dotted(
    code(id),
    name && verbatim(name),
    say.formats[format],
    say.playerCount(entrants.length),
    winners.length > 0
      ? words.games.wonBy(listPlayers(words, winners, MOST_WINNERS_NAMED))
      : stageOf(words, tournament),
    isComing ? startsAt !== null && momentOf(startsAt) : dateOf(datedAt(tournament)),
    isComing && series && say.every[series.every],
    (isComing || phase === 'running') && channelMention(place.channelId),
  );
}

export function listMessage(words: Catalogue, events: readonly Summary[], page: number): Message {
  const rows = events.map((summary) => eventLine(words, summary));
  const textOf = (shown: readonly string[]): string => lines(`**${words.tournaments.listTitle}**`, ...shown);
  const { from, to, number, hasNext } = pageOf(rows, MOST_EVENTS, textOf, page);
  return { content: textOf(rows.slice(from, to)), rows: pager(words, ['events'], number, hasNext) };
}

export function seasonMessage(words: Catalogue, { period, events, table }: Season, page: number): Message {
  const say = words.tournaments;
  const rows = table.map(({ rank, id, points, wins, events: played }) =>
    dotted(`**${rank}.** ${userMention(id)} **${points}**`, say.seasonRecord(played, wins)),
  );
  const head = `**${say.seasonTitle(dateOf(period.from), dateOf(period.to - 1), events)}**`;
  const foot = rows.length > 0 ? small(say.seasonLegend(words.names.list(PLACE_POINTS.map(String)))) : say.emptySeason;
  const textOf = (shown: readonly string[]): string => lines(head, ...shown, foot);
  const { from, to, number, hasNext } = pageOf(rows, MOST_SEASON_ROWS, textOf, page);
  return {
    content: textOf(rows.slice(from, to)),
    rows: pager(words, ['season', period.from, period.to], number, hasNext),
  };
}
