import { type FullTournament, type Placing, placingsOf, winnersOf } from '../../../app/tournaments/tournament.js';
import { rulesOf } from '../../../competition/index.js';
import type { Catalogue } from '../../../i18n/index.js';
import { isPerson } from '../../../match/index.js';
import { mentionOf } from '../../play/views/scene.js';
import { dotted, LONGEST_CONTENT, lines, type Message, relativeTime, small, verbatim } from '../../posting/message.js';
import { pager } from '../../posting/pager.js';
import { type KnownNames, listPlayers, momentOf, notesOn, pageOf, titleOf } from './parts.js';
import { pictureOf, picturePages } from './pictures.js';

/** More rows are too many for a phone, and for the picture. */
const MOST_ROWS = 16;
const MOST_WINNERS_NAMED = 8;
/** What a name adds to its row besides its own letters. */
const NAME_FRAME = ' · ``'.length;

export interface StandingsView {
  readonly page?: number;
  /** The picture needs them. Without them there is none. */
  readonly pictureNames?: KnownNames;
  /** Links to the leaders' running games. */
  readonly topBoards?: readonly string[];
  /** It is the message that is kept current, which leaves the winner to the announcement. */
  readonly isLive?: boolean;
  /** For a new public message, in which a mention that is not pinged may show no name. */
  readonly rowNames?: KnownNames;
}

function resultText(words: Catalogue, full: FullTournament): string {
  const say = words.tournaments;
  const winners = winnersOf(full);
  if (winners.length === 0) return say.noWinner;
  return `**${(winners.length === 1 ? say.winner : say.winners)(listPlayers(words, winners, MOST_WINNERS_NAMED))}**`;
}

function progressText(words: Catalogue, full: FullTournament, isLive = false): string {
  const say = words.tournaments;
  const { phase, round, rounds, next, pausedAt, endsAt, cutShort } = full.tournament;
  if (phase === 'cancelled') return say.phases.cancelled;
  if (phase === 'finished') {
    return lines(isLive ? say.phases.finished : resultText(words, full), cutShort && say.cutShort[cutShort]);
  }
  if (pausedAt !== null) return lines(`**${say.isPaused}**`, say.soFar);
  if (rulesOf(full.tournament).pace !== 'rounds')
    return lines(endsAt !== null && say.endsAt(momentOf(endsAt)), say.soFar);
  return next && next.round > round
    ? say.nextRound(next.round, rounds ?? round, relativeTime(next.at))
    : say.underWay(round, rounds ?? round);
}

function rowOf(words: Catalogue, placing: Placing, hasTiebreak: boolean): string {
  const { rank, player, points, tiebreak } = placing;
  return dotted(
    `**${rank === null ? '–' : `${rank}.`}** ${mentionOf(words, player)} **${points}**${hasTiebreak ? ` (${tiebreak})` : ''}`,
    ...notesOn(words, placing),
  );
}

function cutTo(name: string, length: number): string {
  const letters = [...name];
  while (letters.length > 0 && letters.join('').length > length) letters.pop();
  return letters.join('');
}

/** The names share whatever room the page has left. */
function withNames(rows: readonly string[], shown: readonly Placing[], names: KnownNames, spare: number): string[] {
  const each = Math.floor(spare / rows.length) - NAME_FRAME;
  return rows.map((row, index) => {
    const name = cutTo(names.get(shown[index].player ?? '') ?? '', each);
    return dotted(row, name && verbatim(name));
  });
}

export function standingsMessage(words: Catalogue, full: FullTournament, view: StandingsView): Message {
  const say = words.tournaments;
  const { tournament } = full;
  const { topBoards = [], pictureNames, rowNames } = view;
  const { tiebreak } = rulesOf(tournament);
  const placings = placingsOf(full);
  const rows = placings.map((placing) => rowOf(words, placing, tiebreak !== null));
  const head = lines(titleOf(words, tournament), progressText(words, full, view.isLive));
  const textOf = (shown: readonly string[], page: number | null): string =>
    lines(
      head,
      ...shown,
      topBoards.length > 0 && say.topBoards(dotted(...topBoards)),
      small(dotted(say.legends[tiebreak ?? 'none'], page !== null && words.games.page(page + 1))),
    );

  // A bracket may have a page more than the rows fill, which repeats the last of them.
  const listed = pageOf(rows, MOST_ROWS, (shown) => textOf(shown, rows.length), view.page ?? 0);
  const { from, to } = listed;
  const page = Math.max(listed.number, Math.min(view.page ?? 0, picturePages(full) - 1));
  const hasNext = listed.hasNext || page < picturePages(full) - 1;
  const [plain, number] = [rows.slice(from, to), page > 0 || hasNext ? page : null];
  const spare = LONGEST_CONTENT - textOf(plain, number).length;
  return {
    content: textOf(rowNames ? withNames(plain, placings.slice(from, to), rowNames, spare) : plain, number),
    rows: pager(words, ['standings', tournament.id], page, hasNext),
    file: pictureNames && pictureOf(words, full, pictureNames, { placings, from, to, page }),
  };
}

export function finalMessage(words: Catalogue, full: FullTournament, names: KnownNames, canAttach: boolean): Message {
  const winners = winnersOf(full).slice(0, MOST_WINNERS_NAMED);
  return {
    ...standingsMessage(words, full, { rowNames: names, pictureNames: canAttach ? names : undefined }),
    ping: winners.map(({ player }) => player).filter(isPerson),
  };
}
