import {
  competitionOf,
  type Placing,
  playerAt,
  rulesOf,
  type Sheet,
  winnersOf,
} from '../../../app/tournaments/sheet.js';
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
const sectionsOf = ({ tournament: { rounds } }: Sheet): number =>
  rounds !== null && rounds > BRACKET_ROUNDS ? 2 ** (rounds - BRACKET_ROUNDS) : 0;

/** The fewest pages that the standings need for their pictures. */
export const picturePages = (sheet: Sheet): number =>
  rulesOf(sheet.tournament).picture === 'bracket' ? sectionsOf(sheet) + 1 : 1;

function labelOf(words: Catalogue, sheet: Sheet, names: KnownNames, seed: number): string {
  const player = playerAt(sheet, seed);
  if (player === null) return words.names.anonymous;
  return drawableName(names.get(player) ?? '') || words.tournaments.seedNumber(seed);
}

/** The last rounds come first once they have begun. */
function bracketPart(sheet: Sheet, bracket: readonly Tie[][], page: number): Tie[][] {
  const sections = sectionsOf(sheet);
  const section = sheet.tournament.round > bracket.length - BRACKET_ROUNDS ? page - 1 : page;
  if (section < 0 || section >= sections) return bracket.slice(-BRACKET_ROUNDS);
  return bracket
    .slice(0, BRACKET_ROUNDS)
    .map((ties) => ties.slice((section * ties.length) / sections, ((section + 1) * ties.length) / sections));
}

function drawBracket(sheet: Sheet, label: (seed: number) => string, page: number): Buffer {
  const bracket = bracketOf(competitionOf(sheet));
  const [champion] = winnersOf(sheet);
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
  return renderBracket(bracketPart(sheet, bracket, page).map((ties) => ties.map(drawn)));
}

function drawCrosstable(sheet: Sheet, label: (seed: number) => string, { placings, from, to }: StandingsPage): Buffer {
  const { columns, cellsOf } = crosstableOf(competitionOf(sheet), placings);
  const winners = winnersOf(sheet).map(({ id }) => id);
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
export function pictureOf(words: Catalogue, sheet: Sheet, names: KnownNames, shown: StandingsPage): Upload | undefined {
  if (sheet.pairings.length === 0) return undefined;
  const label = (seed: number): string => labelOf(words, sheet, names, seed);
  const { altBracket, altCrosstable } = words.tournaments;
  return rulesOf(sheet.tournament).picture === 'bracket'
    ? { name: 'bracket.png', data: drawBracket(sheet, label, shown.page), description: altBracket }
    : { name: 'crosstable.png', data: drawCrosstable(sheet, label, shown), description: altCrosstable };
}
