import { defaultRounds, MIN_PLAYERS, standings, type Tournament } from '../../competition/index.js';
import { MINUTE } from '../../match/index.js';
import type { Sql } from '../../store/tables.js';
import type { News } from '../../store/tournaments.js';
import {
  loadEntrants,
  loadPairings,
  type StoredEntrant,
  type StoredPairing,
  type StoredTournament,
} from '../../store/tournaments.js';

export type { News, StoredEntrant, StoredPairing, StoredTournament } from '../../store/tournaments.js';

export const BREAK_MS = 2 * MINUTE;
/** As many linked pairings as one message is sure to hold. */
export const PAIRINGS_PAGE = 10;

/** A tournament with its field and all its pairings. */
export interface Sheet {
  readonly tournament: StoredTournament;
  readonly entrants: readonly StoredEntrant[];
  readonly pairings: readonly StoredPairing[];
}

export const isInField = ({ status }: StoredEntrant): boolean => status !== 'barred';

export async function loadSheet(sql: Sql, tournament: StoredTournament): Promise<Sheet> {
  const entrants = (await loadEntrants(sql, tournament.id)).filter(isInField);
  return { tournament, entrants, pairings: await loadPairings(sql, tournament.id) };
}

export function playerAt({ entrants }: Sheet, seed: number | null): string | null {
  return entrants.find((entrant) => entrant.seed === seed)?.player ?? null;
}

/** Seeds stand for the players, so that two whose data was deleted stay apart. */
export function competitionOf({ tournament, entrants, pairings }: Sheet): Tournament {
  return {
    format: tournament.format,
    entrants: entrants.map(({ seed, status }) => ({ id: String(seed), withdrawn: status !== 'playing' })),
    pairings: pairings.map(({ round, first, second, outcome }) => ({
      round,
      first: String(first),
      second: second === null ? null : String(second),
      outcome,
    })),
  };
}

export interface Placing extends StoredEntrant {
  /** Null for someone whom the organiser removed. */
  readonly rank: number | null;
  readonly points: number;
  readonly tiebreak: number;
}

/** Best first, and the removed last. */
export function placingsOf(sheet: Sheet): Placing[] {
  const rows = standings(competitionOf(sheet)).flatMap(({ id, rank, points, tiebreak }) =>
    sheet.entrants.filter(({ seed }) => String(seed) === id).map((entrant) => ({ ...entrant, rank, points, tiebreak })),
  );
  const removed = rows.filter(({ status }) => status === 'removed');
  const ranked = rows.filter((row) => !removed.includes(row));
  return [
    ...ranked.map((row) => ({ ...row, rank: row.rank - removed.filter(({ rank }) => rank < row.rank).length })),
    ...removed.map((row) => ({ ...row, rank: null })),
  ];
}

/** The rounds that it would have if it started with this many players. */
export function roundsFor({ format, rounds, phase }: StoredTournament, players: number): number {
  const field = Math.max(players, MIN_PLAYERS);
  if (rounds === null) return defaultRounds(format, field);
  return phase === 'sign-up' ? Math.min(rounds, defaultRounds('round-robin', field)) : rounds;
}

/** A guess at a round's longest game: how many moves it has, and how much of the clock its players use. */
const LONG_GAME = { moves: 40, ofBase: 0.6, ofEachMove: 1 / 3 };

export function likelyLengthMs({ terms: { time } }: StoredTournament, rounds: number): number {
  const game =
    time.kind === 'increment'
      ? 2 * time.baseMs * LONG_GAME.ofBase + LONG_GAME.moves * time.incrementMs
      : LONG_GAME.moves * time.baseMs * LONG_GAME.ofEachMove;
  return rounds * game + (rounds - 1) * BREAK_MS;
}

export function pairingsIn({ pairings }: Sheet, news: News): StoredPairing[] {
  if (news.kind !== 'pairings') return [];
  const start = news.page * PAIRINGS_PAGE;
  return pairings.filter(({ round }) => round === news.round).slice(start, start + PAIRINGS_PAGE);
}
