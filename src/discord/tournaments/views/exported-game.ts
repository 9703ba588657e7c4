import type { StoredMatch } from '../../../app/app.js';
import { ENDINGS } from '../../../app/study/exports.js';
import type { FullTournament } from '../../../app/tournaments/tournament.js';
import type { StoredPairing } from '../../../competition/index.js';
import { describeOutcome } from '../../../i18n/describe-game.js';
import type { Catalogue } from '../../../i18n/index.js';
import { gameIn, hasResult } from '../../../match/index.js';
import type { SgfScore } from '../../../records/sgf-write.js';
import { COLORS, type Color, type Move, type Seat, seatOfColor } from '../../../rules/index.js';
import { dayOf, isolated, type KnownNames, nameAt } from './parts.js';

/** What the SGF file and the page need of a finished game. An event may have thousands, so no more is kept. */
export interface ExportedGame {
  readonly pairing: StoredPairing;
  readonly seeds: Readonly<Record<Color, number>>;
  /** On which it began, as `2027-01-31`. */
  readonly day: string;
  readonly moves: readonly Move[];
  readonly result: SgfScore['result'];
  /** How it ended, in words. */
  readonly ending: string;
}

export function exportedGame(
  words: Catalogue,
  full: FullTournament,
  names: KnownNames,
  { id, match }: StoredMatch,
): ExportedGame {
  const [pairing] = full.pairings.filter(({ matchId }) => matchId === id);
  const game = gameIn(match);
  const { outcome } = match;
  const seedAt = (seat: Seat): number => (seat === 0 ? pairing.first : (pairing.second ?? 0));
  const [black, white] = COLORS.map((color) => seedAt(seatOfColor(game, color)));
  const winner = COLORS.find((color) => seatOfColor(game, color) === outcome?.winner) ?? null;
  const nameIn = (seat: Seat): string => isolated(nameAt(words, full, names, seedAt(seat)));
  return {
    pairing,
    seeds: { black, white },
    day: dayOf(full.tournament, match.createdAt),
    moves: game.position.moves,
    result: hasResult(match) ? { winner, by: ENDINGS[outcome?.by ?? ''] } : null,
    ending: outcome ? describeOutcome(words, game, outcome, nameIn) : '',
  };
}
