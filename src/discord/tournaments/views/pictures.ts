import {
  competitionOf,
  type FullTournament,
  type Placing,
  playerAt,
  rulesOf,
  winnersOf,
} from '../../../app/tournaments/tournament.js';
import { bracketOf, crosstableOf, type Tie } from '../../../competition/index.js';
import type { Catalogue } from '../../../i18n/index.js';
import { BRACKET_ROUNDS, type BracketTie, renderBracket } from '../../../render/bracket.js';
import { renderCrosstable } from '../../../render/crosstable.js';
import { drawableName } from '../../../render/font-names.js';
import type { Upload } from '../../posting/message.js';
import type { KnownNames } from './parts.js';

/** One page of the standings: the rows from `from` up to `to`. */
export interface StandingsPage {
  readonly placings: readonly Placing[];
  readonly from: number;
  readonly to: number;
  readonly page: number;
}

/** A large bracket is drawn as its sections of sixteen, and its last rounds. */
const sectionsOf = ({ tournament: { rounds } }: FullTournament): number =>
  rounds !== null && rounds > BRACKET_ROUNDS ? 2 ** (rounds - BRACKET_ROUNDS) : 0;

/** The fewest pages that the standings need for their pictures. */
export const picturePages = (full: FullTournament): number =>
  rulesOf(full.tournament).picture === 'bracket' ? sectionsOf(full) + 1 : 1;

function labelOf(words: Catalogue, full: FullTournament, names: KnownNames, seed: number): string {
  const player = playerAt(full, seed);
  if (player === null) return words.names.anonymous;
  return drawableName(names.get(player) ?? '') || words.tournaments.seedNumber(seed);
}

/** The last rounds come first once they have begun. */
function bracketPart(full: FullTournament, bracket: readonly Tie[][], page: number): Tie[][] {
  const sections = sectionsOf(full);
  const section = full.tournament.round > bracket.length - BRACKET_ROUNDS ? page - 1 : page;
  if (section < 0 || section >= sections) return bracket.slice(-BRACKET_ROUNDS);
  return bracket
    .slice(0, BRACKET_ROUNDS)
    .map((ties) => ties.slice((section * ties.length) / sections, ((section + 1) * ties.length) / sections));
}

function drawBracket(full: FullTournament, label: (seed: number) => string, page: number): Buffer {
  const bracket = bracketOf(competitionOf(full));
  const [champion] = winnersOf(full);
  const drawn = (tie: Tie): BracketTie =>
    tie.sides.map((side, seat) => {
      if (typeof side !== 'string') return side === null ? 'nobody' : 'unknown';
      const isCrowned = side === champion?.id && tie === bracket.at(-1)?.[0];
      return {
        seed: Number(side),
        name: label(Number(side)),
        points: tie.games.some(({ outcome }) => outcome !== null) ? tie.points[seat] : null,
        state: tie.winner === undefined ? 'playing' : tie.winner !== side ? 'out' : isCrowned ? 'champion' : 'through',
      };
    });
  return renderBracket(bracketPart(full, bracket, page).map((ties) => ties.map(drawn)));
}

function drawCrosstable(
  full: FullTournament,
  label: (seed: number) => string,
  { placings, from, to }: StandingsPage,
): Buffer {
  const { columns, cellsOf } = crosstableOf(competitionOf(full), placings);
  const winners = winnersOf(full).map(({ id }) => id);
  const rows = placings.slice(from, to).map(({ id, seed, points }, index) => ({
    number: from + index + 1,
    name: label(seed),
    points,
    isWinner: winners.includes(id),
    cells: cellsOf(id),
  }));
  return renderCrosstable({ columns, rows });
}

/** There is none before the first pairings. */
export function pictureOf(
  words: Catalogue,
  full: FullTournament,
  names: KnownNames,
  shown: StandingsPage,
): Upload | undefined {
  if (full.pairings.length === 0) return undefined;
  const label = (seed: number): string => labelOf(words, full, names, seed);
  const { altBracket, altCrosstable } = words.tournaments;
  return rulesOf(full.tournament).picture === 'bracket'
    ? { name: 'bracket.png', data: drawBracket(full, label, shown.page), description: altBracket }
    : { name: 'crosstable.png', data: drawCrosstable(full, label, shown), description: altCrosstable };
}
