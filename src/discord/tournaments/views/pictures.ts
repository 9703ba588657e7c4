import { type FullTournament, type Placing, winnersOf } from '../../../app/tournaments/tournament.js';
import { bracketOf, competitionOf, crosstableOf, rulesOf, type Tie } from '../../../competition/index.js';
import type { Catalogue } from '../../../i18n/index.js';
import { BRACKET_ROUNDS, type Bracket, type BracketTie, renderBracket } from '../../../render/bracket.js';
import { renderCrosstable } from '../../../render/crosstable.js';
import { drawableName } from '../../../render/font-names.js';
import type { Heading } from '../../../render/results-picture.js';
import type { Upload } from '../../posting/message.js';
import { datedAt, dayOf, type KnownNames, nameAt, plainTitleOf } from './parts.js';

/** A longer event is drawn by its latest rounds. */
const MOST_COLUMNS = 32;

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

/** The last rounds come first once they have begun. */
function bracketPart(full: FullTournament, bracket: Bracket, page: number): Bracket {
  const sections = sectionsOf(full);
  const section = full.tournament.round > bracket.length - BRACKET_ROUNDS ? page - 1 : page;
  if (section < 0 || section >= sections) return bracket.slice(-BRACKET_ROUNDS);
  return bracket
    .slice(0, BRACKET_ROUNDS)
    .map((ties) => ties.slice((section * ties.length) / sections, ((section + 1) * ties.length) / sections));
}

export function shownBracket(full: FullTournament, label: (seed: number) => string): Bracket {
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
  return bracket.map((ties) => ties.map(drawn));
}

function drawCrosstable(
  heading: Heading,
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
    cells: cellsOf(id).slice(-MOST_COLUMNS),
  }));
  return renderCrosstable(heading, { columns: columns.slice(-MOST_COLUMNS), rows });
}

/** There is none before the first pairings. */
export function pictureOf(
  words: Catalogue,
  full: FullTournament,
  names: KnownNames,
  shown: StandingsPage,
): Upload | undefined {
  if (full.pairings.length === 0) return undefined;
  const { tournament } = full;
  const say = words.tournaments;
  const label = (seed: number): string => drawableName(nameAt(words, full, names, seed)) || say.seedNumber(seed);
  const heading = {
    title: drawableName(plainTitleOf(words, tournament)) || say.numbered(tournament.id),
    date: dayOf(tournament, datedAt(tournament)),
  };
  if (rulesOf(tournament).picture !== 'bracket') {
    const data = drawCrosstable(heading, full, label, shown);
    return { name: 'crosstable.png', data, description: say.altCrosstable };
  }
  const data = renderBracket(heading, bracketPart(full, shownBracket(full, label), shown.page));
  return { name: 'bracket.png', data, description: say.altBracket };
}
