import {
  FORMAT_RULES,
  type FormatRules,
  isWinner,
  MIN_PLAYERS,
  type Standing,
  standings,
  type Tournament,
} from '../../competition/index.js';
import type { Sql } from '../../store/tables.js';
import type { StoredEntrant, StoredPairing, StoredTournament } from '../../store/tournament-rows.js';
import { loadEntrants, loadPairings } from '../../store/tournaments.js';

export * from '../../store/tournament-rows.js';

/** A tournament with its field and all its pairings. */
export interface FullTournament {
  readonly tournament: StoredTournament;
  readonly entrants: readonly StoredEntrant[];
  readonly pairings: readonly StoredPairing[];
}

export const rulesOf = ({ format }: Pick<StoredTournament, 'format'>): FormatRules => FORMAT_RULES[format];

export const isInField = ({ status }: StoredEntrant): boolean => status !== 'barred' && status !== 'left-out';

export const isPairedIn = ({ first, second }: StoredPairing, seed?: number): boolean =>
  first === seed || second === seed;

export async function loadFull(sql: Sql, tournament: StoredTournament): Promise<FullTournament> {
  const entrants = (await loadEntrants(sql, tournament.id)).filter(isInField);
  return { tournament, entrants, pairings: await loadPairings(sql, tournament.id) };
}

export function playerAt({ entrants }: Pick<FullTournament, 'entrants'>, seed: number | null): string | null {
  return entrants.find((entrant) => entrant.seed === seed)?.player ?? null;
}

export function seedOf({ entrants }: FullTournament, player: string | null): number | undefined {
  return player === null ? undefined : entrants.find((entrant) => entrant.player === player)?.seed;
}

/** Seeds stand for the players, so that two whose data was deleted stay apart. */
export function competitionOf({ tournament, entrants, pairings }: FullTournament): Tournament {
  return {
    format: tournament.format,
    games: tournament.games,
    plannedRounds: tournament.rounds,
    entrants: entrants.map(({ seed, status }) => ({
      id: String(seed),
      withdrawn: status !== 'playing',
      removed: status === 'removed',
    })),
    pairings: pairings.map(({ round, first, second, outcome }) => ({
      round,
      first: String(first),
      second: second === null ? null : String(second),
      outcome,
    })),
  };
}

export type Placing = StoredEntrant & Standing;

export function withEntrants(table: readonly Standing[], entrants: readonly StoredEntrant[]): Placing[] {
  const byId = new Map(entrants.map((entrant) => [String(entrant.seed), entrant]));
  return table.flatMap((standing) => {
    const entrant = byId.get(standing.id);
    return entrant ? { ...entrant, ...standing } : [];
  });
}

/** Best first. */
export function placingsOf(full: FullTournament): Placing[] {
  return withEntrants(full.tournament.final?.standings ?? standings(competitionOf(full)), full.entrants);
}

export const isKnockedOut = (full: FullTournament, seed?: number): boolean =>
  placingsOf(full).some((placing) => placing.seed === seed && placing.note === 'out');

export function winnersOf({ tournament, entrants }: Pick<FullTournament, 'tournament' | 'entrants'>): Placing[] {
  return withEntrants(tournament.final?.standings.filter(isWinner) ?? [], entrants);
}

/** Before the start, the rounds that it would have with this many players. */
export function roundsFor(tournament: StoredTournament, players: number): number | null {
  const { phase, rounds, games, wantedRounds } = tournament;
  if (phase !== 'sign-up' && rounds !== null) return rounds;
  return rulesOf(tournament).rounds(Math.max(players, MIN_PLAYERS), games, wantedRounds);
}

/** A guess at a round's longest game: how many moves it has, and how much of the clock its players use. */
const LONG_GAME = { moves: 40, ofBase: 0.6, ofEachMove: 1 / 3 };

export function likelyLengthMs(tournament: StoredTournament, players: number): number {
  const { terms, games, breakMs } = tournament;
  const { time } = terms;
  const { pace, gamesInRound } = rulesOf(tournament);
  const rounds = pace === 'rounds' ? (roundsFor(tournament, players) ?? 1) : 1;
  const game =
    time.kind === 'increment'
      ? 2 * time.baseMs * LONG_GAME.ofBase + LONG_GAME.moves * time.incrementMs
      : LONG_GAME.moves * time.baseMs * LONG_GAME.ofEachMove;
  return rounds * gamesInRound(games) * game + (rounds - 1) * breakMs;
}
