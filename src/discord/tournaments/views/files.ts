import type { StoredMatch } from '../../../app/app.js';
import { ENDINGS } from '../../../app/study/exports.js';
import { competitionOf, type FullTournament, placingsOf } from '../../../app/tournaments/tournament.js';
import { writeCsv } from '../../../competition/index.js';
import type { Catalogue } from '../../../i18n/index.js';
import { gameIn, hasResult, isPerson } from '../../../match/index.js';
import { writeSgf } from '../../../records/sgf-write.js';
import { COLORS, seatOfColor } from '../../../rules/index.js';
import { lines, type Message } from '../../posting/message.js';
import { type KnownNames, titleOf } from './parts.js';

const plainName = (words: Catalogue, names: KnownNames, player: string | null): string =>
  isPerson(player) ? (names.get(player) ?? player) : words.names.anonymous;

export function sgfOf(words: Catalogue, names: KnownNames, { match }: StoredMatch): string {
  const game = gameIn(match);
  const [black, white] = COLORS.map((color) => plainName(words, names, match.players[seatOfColor(game, color)]));
  const winner = COLORS.find((color) => seatOfColor(game, color) === match.outcome?.winner) ?? null;
  return writeSgf({
    ...match.terms.variant,
    moves: game.position.moves,
    players: { black, white },
    result: hasResult(match) ? { winner, by: ENDINGS[match.outcome?.by ?? ''] } : null,
  });
}

/** `games` are each as SGF. */
export function exportMessage(
  words: Catalogue,
  full: FullTournament,
  names: KnownNames,
  games: readonly string[],
): Message {
  const { tournament } = full;
  const table = placingsOf(full).map(({ player, status, ...standing }) => ({
    ...standing,
    name: plainName(words, names, player),
    userId: player,
    status: [status === 'playing' ? null : status, standing.note].filter(Boolean).join(' '),
  }));
  const name = `tournament-${tournament.id}`;
  return {
    content: lines(titleOf(words, tournament), words.tournaments.exported(games.length)),
    file: { name: `${name}.csv`, data: Buffer.from(writeCsv(competitionOf(full), table)) },
    moreFiles: games.length > 0 ? [{ name: `${name}.sgf`, data: Buffer.from(games.join('')) }] : [],
  };
}
