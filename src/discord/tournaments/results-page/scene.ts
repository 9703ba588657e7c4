import type { FullTournament, Placing } from '../../../app/tournaments/tournament.js';
import type { StoredPairing } from '../../../competition/index.js';
import type { Catalogue } from '../../../i18n/index.js';
import type { ExportedGame } from '../views/exported-game.js';

/** What the page is written from. Players go by their seeds, so that no Discord id can reach it. */
export interface ResultsScene {
  readonly words: Catalogue;
  readonly full: FullTournament;
  readonly placings: readonly Placing[];
  readonly games: readonly ExportedGame[];
  nameOf(seed: number): string;
}

export const anchorOf = ({ round, board }: StoredPairing): string => `game-${round}-${board}`;
