import {
  competitionOf,
  isInField,
  isWinner,
  roundsFor,
  rulesOf,
  type StandingsRow,
  type StoredEntrant,
  standings,
  type TournamentState,
} from '../../competition/index.js';
import type { Sql } from '../../store/tables.js';
import type { StoredTournament } from '../../store/tournament-rows.js';
import { loadEntrants, loadPairings } from '../../store/tournaments.js';

export type { StoredTournament, TournamentPlan } from '../../store/tournament-rows.js';

/** A tournament with its entrants and all its pairings. */
export interface FullTournament extends TournamentState {
  readonly tournament: StoredTournament;
}

/** With those who were barred or left out. */
export async function loadWithEveryone(sql: Sql, tournament: StoredTournament): Promise<FullTournament> {
  const { id } = tournament;
  return { tournament, entrants: await loadEntrants(sql, id), pairings: await loadPairings(sql, id) };
}

/** With its field alone. */
export async function loadFull(sql: Sql, tournament: StoredTournament): Promise<FullTournament> {
  const full = await loadWithEveryone(sql, tournament);
  return { ...full, entrants: full.entrants.filter(isInField) };
}

export function playerAt({ entrants }: Pick<FullTournament, 'entrants'>, seed: number | null): string | null {
  return entrants.find((entrant) => entrant.seed === seed)?.player ?? null;
}

export function seedOf({ entrants }: FullTournament, player: string | null): number | undefined {
  return player === null ? undefined : entrants.find((entrant) => entrant.player === player)?.seed;
}

export type Placing = StoredEntrant & StandingsRow;

export function withEntrants(table: readonly StandingsRow[], entrants: readonly StoredEntrant[]): Placing[] {
  const byId = new Map(entrants.map((entrant) => [String(entrant.seed), entrant]));
  return table.flatMap((standing) => {
    const entrant = byId.get(standing.id);
    // A second spread takes V8's slow path, and every page of the standings comes through here.
    return entrant ? Object.assign({}, entrant, standing) : [];
  });
}

/** Best first. */
export function placingsOf(full: FullTournament): Placing[] {
  return withEntrants(full.tournament.final?.standings ?? standings(competitionOf(full)), full.entrants);
}

export function winnersOf({ tournament, entrants }: Pick<FullTournament, 'tournament' | 'entrants'>): Placing[] {
  return withEntrants(tournament.final?.standings.filter(isWinner) ?? [], entrants);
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
