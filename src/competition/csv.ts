import { stringify } from 'csv-stringify/sync';
import { cardsOf, type Entry, lastRound, wasPlayed, wasScored } from './cards.js';
import type { Tournament } from './formats/index.js';
import { type StandingsRow, struckIn } from './standings.js';

export interface CsvRow extends StandingsRow {
  readonly name: string;
  /** Null for someone whose data was deleted. */
  readonly userId: string | null;
  readonly status: string;
}

/** No code starts with a sign, which a spreadsheet would take for a formula. */
function codeOf(entry: Entry, isStruck: boolean): string {
  if (isStruck || !wasScored(entry)) return 'X';
  if (wasPlayed(entry)) return entry.points === 1 ? 'W' : entry.points === 0 ? 'L' : 'D';
  return entry.points > 0 ? 'FW' : 'FL';
}

/** The standings, with a column for each round's results, such as `W3` for a win over row 3. */
export function writeCsv(tournament: Tournament, table: readonly CsvRow[]): string {
  const rowOf = new Map<string, number>(table.map(({ id }, index) => [id, index + 1]));
  const entriesOf = new Map(cardsOf(tournament).map(({ id, entries }) => [id, entries]));
  const struck = struckIn(table);
  const rounds = Array.from({ length: lastRound(tournament) }, (_, index) => index + 1);
  function resultOf(id: string, entry: Entry): string {
    const { opponent } = entry;
    return opponent === null ? 'BYE' : `${codeOf(entry, struck.has(id) || struck.has(opponent))}${rowOf.get(opponent)}`;
  }
  const resultsIn = (id: string, round: number): string =>
    (entriesOf.get(id) ?? []).flatMap((entry) => (entry.round === round ? resultOf(id, entry) : [])).join(' ');
  return stringify(
    [
      ['row', 'place', 'name', 'user_id', 'points', 'tiebreak', 'status', ...rounds.map((round) => `round_${round}`)],
      ...table.map(({ id, rank, name, userId, points, tiebreak, status }) => [
        ...[rowOf.get(id), rank, name, userId, points, tiebreak, status],
        ...rounds.map((round) => resultsIn(id, round)),
      ]),
    ],
    // Without the byte order mark, Excel reads the names in the system's old encoding.
    { bom: true, escape_formulas: true, record_delimiter: 'windows', quoted_match: /[;\r\n]/ },
  );
}
