import { channelMention } from 'discord.js';
import type { StoredMatch } from '../../../app/app.js';
import {
  likelyLengthMs,
  type News,
  type Placing,
  pairingsIn,
  placingsOf,
  playerAt,
  roundsFor,
  type Sheet,
  type StoredPairing,
  type StoredTournament,
} from '../../../app/tournaments/sheet.js';
import { MIN_PLAYERS } from '../../../competition/index.js';
import type { Catalogue } from '../../../i18n/index.js';
import { DAY, HOUR, isPerson, isSlow, MINUTE, peopleIn } from '../../../match/index.js';
import { linkTo, mentionOf } from '../../play/views/scene.js';
import { describeTerms } from '../../play/views/terms.js';
import {
  button,
  code,
  dotted,
  lines,
  type Message,
  relativeTime,
  rowsOf,
  small,
  verbatim,
} from '../../posting/message.js';
import { pager } from '../../posting/pager.js';

/** These keep a message within Discord's 2000 characters, with room for a longer language. */
const STANDINGS_PAGE = 16;
const MOST_NAMED = 40;
const MOST_WINNERS_NAMED = 8;

export function titleOf(words: Catalogue, { id, name }: StoredTournament): string {
  return `🏆 ${dotted(name && verbatim(name), `**${words.tournaments.numbered(code(id))}**`)}`;
}

function listPlayers(words: Catalogue, players: readonly { player: string | null }[], most: number): string {
  const named = words.names.list(players.slice(0, most).map(({ player }) => mentionOf(words, player)));
  return players.length > most ? words.tournaments.andMore(named, players.length - most) : named;
}

function describeLength({ tournaments: say }: Catalogue, ms: number): string {
  if (ms < 100 * MINUTE) return say.aboutMinutes(5 * Math.ceil(ms / (5 * MINUTE)));
  return ms < 2 * DAY ? say.aboutHours(Math.round(ms / HOUR)) : say.aboutDays(Math.round(ms / DAY));
}

export function signUpMessage(words: Catalogue, { tournament, entrants }: Sheet): Message {
  const say = words.tournaments;
  const { id, phase, format, terms } = tournament;
  const playing = entrants.filter(({ status }) => status === 'playing');
  const rounds = roundsFor(tournament, entrants.length);
  const isOpen = phase === 'sign-up' || phase === 'running';
  const takesEntries = phase === 'sign-up' || (phase === 'running' && format === 'swiss');
  const buttons = [
    takesEntries && button(say.buttons.join, ['tournament', 'join', id], 'yes'),
    isOpen && button(say.buttons.leave, ['tournament', 'leave', id]),
    phase === 'sign-up' && button(say.buttons.start, ['tournament', 'start', id], 'main'),
    (phase === 'running' || phase === 'finished') && button(say.buttons.standings, ['standings', id, 0]),
  ];
  return {
    content: lines(
      titleOf(words, tournament),
      dotted(say.formats[format], say.rounds(rounds), describeTerms(words, terms)),
      say.organisedBy(mentionOf(words, tournament.organiser)),
      isOpen && describeLength(words, likelyLengthMs(tournament, rounds)),
      playing.length > 0 ? say.players(playing.length, listPlayers(words, playing, MOST_NAMED)) : say.nobodyYet,
      phase === 'sign-up' ? say.signUp(MIN_PLAYERS) : takesEntries ? say.lateEntry : say.phases[phase],
      isOpen && !isSlow(terms.time) && small(say.showUp),
      phase === 'sign-up' && !tournament.threads && small(say.noThreads),
    ),
    rows: rowsOf(buttons.filter((shown) => shown !== false)),
  };
}

function winnersOf(placings: readonly Placing[]): Placing[] {
  return placings.filter(({ rank, points }) => rank === 1 && points > 0);
}

function progressText(words: Catalogue, tournament: StoredTournament, winners: readonly Placing[]): string {
  const say = words.tournaments;
  const { phase, round, nextRoundAt } = tournament;
  if (phase === 'cancelled') return say.phases.cancelled;
  if (phase === 'finished') {
    if (winners.length === 0) return say.noWinner;
    return `**${(winners.length === 1 ? say.winner : say.winners)(listPlayers(words, winners, MOST_WINNERS_NAMED))}**`;
  }
  const rounds = tournament.rounds ?? round;
  return nextRoundAt === null
    ? say.underWay(round, rounds)
    : say.nextRound(round + 1, rounds, relativeTime(nextRoundAt));
}

export function standingsMessage(words: Catalogue, sheet: Sheet, wantedPage: number): Message {
  const say = words.tournaments;
  const { tournament } = sheet;
  const placings = placingsOf(sheet);
  const lastPage = Math.max(0, Math.ceil(placings.length / STANDINGS_PAGE) - 1);
  const page = Math.min(wantedPage, lastPage);
  const rows = placings
    .slice(page * STANDINGS_PAGE, (page + 1) * STANDINGS_PAGE)
    .map(({ rank, player, points, tiebreak, status }) =>
      dotted(
        `**${rank === null ? '–' : `${rank}.`}** ${mentionOf(words, player)} **${points}** (${tiebreak})`,
        (status === 'withdrawn' || status === 'removed') && say.statuses[status],
      ),
    );
  return {
    content: lines(
      titleOf(words, tournament),
      progressText(words, tournament, winnersOf(placings)),
      ...rows,
      small(dotted(say.legends[tournament.format], lastPage > 0 && words.games.page(page + 1))),
    ),
    rows: pager(words, ['standings', tournament.id], page, page < lastPage),
  };
}

function pairingLine(
  words: Catalogue,
  sheet: Sheet,
  pairing: StoredPairing,
  boards: ReadonlyMap<string, string>,
  game?: StoredMatch,
): string {
  const say = words.tournaments;
  const [first, second] = [pairing.first, pairing.second].map((seed) => mentionOf(words, playerAt(sheet, seed)));
  if (pairing.second === null) return say.byes[sheet.tournament.format](first);
  if (!game) return pairing.outcome === 'first-by-forfeit' ? say.forfeit(first, second) : say.forfeit(second, first);
  const link = game.parentId
    ? channelMention(game.place.channelId)
    : `[${code(game.id)}](${linkTo(game.place, boards.get(game.id))})`;
  return dotted(`**${pairing.board}.** ${words.games.versus(first, second)}`, link);
}

export function newsMessage(
  words: Catalogue,
  sheet: Sheet,
  news: News,
  games: readonly StoredMatch[],
  boards: ReadonlyMap<string, string>,
): Message {
  const say = words.tournaments;
  const { tournament } = sheet;
  if (news.kind === 'standings') {
    const winners = tournament.phase === 'finished' ? winnersOf(placingsOf(sheet)).slice(0, MOST_WINNERS_NAMED) : [];
    return { ...standingsMessage(words, sheet, 0), ping: winners.map(({ player }) => player).filter(isPerson) };
  }
  if (news.kind === 'absent') {
    const player = playerAt(sheet, news.seed);
    const content = lines(titleOf(words, tournament), say.absent(mentionOf(words, player)));
    return { content, ping: [player].filter(isPerson) };
  }
  const isFirst = news.page === 0;
  const rows = pairingsIn(sheet, news).map((pairing) =>
    pairingLine(
      words,
      sheet,
      pairing,
      boards,
      games.find(({ id }) => id === pairing.matchId),
    ),
  );
  return {
    content: lines(
      isFirst && titleOf(words, tournament),
      isFirst ? say.roundBegun(news.round, tournament.rounds ?? news.round) : say.roundContinued(news.round),
      ...rows,
      isFirst && !isSlow(tournament.terms.time) && small(say.showUp),
    ),
    ping: games.flatMap(({ match }) => peopleIn(match)),
  };
}
