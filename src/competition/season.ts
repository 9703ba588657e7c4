import { isWinner, type StandingsRow } from './standings.js';

/** By place, so that a long arena weighs no more than a short knockout. Every later place scores one. */
export const PLACE_POINTS = [10, 8, 6, 5, 4, 3, 2] as const;

export interface SeasonRow {
  readonly id: string;
  readonly rank: number;
  readonly points: number;
  readonly wins: number;
  readonly events: number;
}

/** From each event's final standings. Best first: by points, then by events won. */
export function seasonTable(events: readonly (readonly Omit<StandingsRow, 'tiebreak'>[])[]): SeasonRow[] {
  const totals = new Map<string, Omit<SeasonRow, 'rank'>>();
  for (const standing of events.flat()) {
    const { id, rank } = standing;
    if (rank === null) continue;
    const { points, wins, events } = totals.get(id) ?? { points: 0, wins: 0, events: 0 };
    const earned = rank === 1 && !isWinner(standing) ? 1 : (PLACE_POINTS[rank - 1] ?? 1);
    totals.set(id, { id, points: points + earned, wins: wins + Number(isWinner(standing)), events: events + 1 });
  }
  const rows = [...totals.values()].sort((a, b) => b.points - a.points || b.wins - a.wins);
  return rows.map((row) => ({
    ...row,
    rank: rows.findIndex(({ points, wins }) => points === row.points && wins === row.wins) + 1,
  }));
}
