import { type FullTournament, placingsOf, playerAt } from '../../../app/tournaments/tournament.js';
import { competitionOf, writeCsv } from '../../../competition/index.js';
import type { Catalogue } from '../../../i18n/index.js';
import { isPerson } from '../../../match/index.js';
import { writeSgf } from '../../../records/sgf-write.js';
import { COLORS } from '../../../rules/index.js';
import { lines, type Message } from '../../posting/message.js';
import { resultsPage } from '../results-page/index.js';
import type { ExportedGame } from './exported-game.js';
import { type KnownNames, plainTitleOf, titleOf } from './parts.js';

const plainName = (words: Catalogue, names: KnownNames, player: string | null): string =>
  isPerson(player) ? (names.get(player) ?? player) : words.names.anonymous;

function sgfOf(words: Catalogue, full: FullTournament, names: KnownNames, game: ExportedGame): string {
  const { tournament } = full;
  const { pairing, seeds, day, moves, result } = game;
  const [black, white] = COLORS.map((color) => plainName(words, names, playerAt(full, seeds[color])));
  return writeSgf({
    ...tournament.terms.variant,
    moves,
    players: { black, white },
    result,
    event: plainTitleOf(words, tournament),
    round: pairing.round,
    date: day,
  });
}

export function exportMessage(
  words: Catalogue,
  full: FullTournament,
  names: KnownNames,
  games: readonly ExportedGame[],
): Message {
  const { tournament } = full;
  const table = placingsOf(full).map(({ player, status, ...standing }) => ({
    ...standing,
    name: plainName(words, names, player),
    userId: player,
    status: [status === 'playing' ? null : status, standing.note].filter(Boolean).join(' '),
  }));
  const name = `tournament-${tournament.id}`;
  const sgf = games.map((game) => sgfOf(words, full, names, game)).join('');
  return {
    content: lines(titleOf(words, tournament), words.tournaments.exported(games.length), words.resultsPage.offered),
    file: { name: `${name}.csv`, data: Buffer.from(writeCsv(competitionOf(full), table)) },
    moreFiles: [
      ...(sgf ? [{ name: `${name}.sgf`, data: Buffer.from(sgf) }] : []),
      { name: `${name}.html`, data: Buffer.from(resultsPage(words, full, names, games)) },
    ],
  };
}
