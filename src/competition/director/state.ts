import type { Match, Terms } from '../../match/index.js';
import { FORMAT_RULES, type Format, type Tournament } from '../formats/index.js';
import type { FormatRules } from '../formats/rules.js';
import type { EarlyEnd } from '../progress.js';
import { type StandingsRow, standings } from '../standings.js';
import type { Outcome } from '../types.js';

export type TournamentPhase = 'sign-up' | 'running' | 'finished' | 'cancelled';

/** Why the field, or those left out of it, are called by name. */
export type Occasion = 'reminder' | 'postponed' | 'left-out' | 'called-off' | 'league-begun';

export type Notice = 'started-late' | 'repeat-stopped' | 'role-refused';

/** Something that the tournament's place is still to be told. It is worded when it is told. */
export type News =
  | {
      readonly kind: 'pairings';
      readonly of: 'new-round' | 'same-round' | 'next-games' | 'fixtures';
      readonly boards: readonly (readonly [round: number, board: number])[];
    }
  | { readonly kind: 'roll-call'; readonly occasion: Occasion; readonly afterSeed: number }
  | { readonly kind: 'notice'; readonly notice: Notice }
  | { readonly kind: 'absent'; readonly seed: number }
  /** The final ones. */
  | { readonly kind: 'standings' };

/** What the organiser chose about how it is played. */
export interface Conditions {
  readonly format: Format;
  readonly terms: Terms;
  /** Null leaves it to the size of the field. */
  readonly wantedRounds: number | null;
  /** For each pairing. */
  readonly games: number;
  readonly breakMs: number;
  readonly lengthMs: number | null;
  /** Null leaves it to the organiser. */
  readonly startsAt: number | null;
  readonly needsCheckIn: boolean;
}

/** How far a tournament has come. */
export interface Progress extends Conditions {
  readonly phase: TournamentPhase;
  /** When the entrants are to be reminded. Null once they have been. */
  readonly remindAt: number | null;
  /** Fixed at the start. Null where the clock ends it. */
  readonly rounds: number | null;
  /** The last one in which a game has begun. */
  readonly round: number;
  /** Set while there are games to start. */
  readonly next: { readonly round: number; readonly at: number } | null;
  readonly endsAt: number | null;
  readonly pausedAt: number | null;
  /** Why it did not run its course, unless an organiser cancelled it. */
  readonly cutShort: EarlyEnd | 'deadline' | 'too-few-came' | 'missed' | null;
  /** The standings as announced, by seed. No later change of the rules alters them. */
  readonly final: { readonly at: number; readonly standings: readonly StandingsRow[] } | null;
  /** What is still to be told, in order. */
  readonly news: readonly News[];
  readonly createdAt: number;
}

/**
 * The organiser's doing cannot be undone by joining again: `removed` after the start, `barred` before it.
 * Someone `left-out` had not checked in at the start.
 */
export type EntrantStatus = 'playing' | 'withdrawn' | 'removed' | 'barred' | 'left-out';

export interface StoredEntrant {
  /** Stands for the player in pairings, and is fixed from the start. */
  readonly seed: number;
  /** Null once the person's data is deleted. */
  readonly player: string | null;
  readonly status: EntrantStatus;
  /** In a row. */
  readonly absences: number;
  readonly isCheckedIn: boolean;
  readonly hasMoved: boolean;
}

export interface StoredPairing {
  readonly round: number;
  readonly board: number;
  readonly first: number;
  readonly second: number | null;
  readonly outcome: Outcome | null;
  /** What an annulled game had scored, if it was over. */
  readonly beforeVoid?: Outcome;
  /** Null for a bye or a forfeit with no game. With no outcome either, its game is to be started. */
  readonly matchId: string | null;
}

export interface TournamentState {
  readonly tournament: Progress;
  /** By seed. */
  readonly entrants: readonly StoredEntrant[];
  /** By round and board. */
  readonly pairings: readonly StoredPairing[];
}

/** The tournament's games that are still running, by id, whatever their pairings score. */
export type RunningGames = ReadonlyMap<string | null, Match>;

export const rulesOf = ({ format }: Pick<Conditions, 'format'>): FormatRules => FORMAT_RULES[format];

export const isOpen = ({ phase }: Progress): boolean => phase === 'sign-up' || phase === 'running';

export const isInField = ({ status }: StoredEntrant): boolean => status !== 'barred' && status !== 'left-out';

export const isPairedIn = ({ first, second }: StoredPairing, seed?: number): boolean =>
  first === seed || second === seed;

export const entrantOf = ({ entrants }: TournamentState, player: string): StoredEntrant | undefined =>
  entrants.find((entrant) => entrant.player === player);

/** Seeds stand for the players, so that two whose data was deleted stay apart. The pairings keep their order. */
export function competitionOf({ tournament, entrants, pairings }: TournamentState): Tournament {
  return {
    format: tournament.format,
    games: tournament.games,
    plannedRounds: tournament.rounds,
    entrants: entrants.filter(isInField).map(({ seed, status, hasMoved }) => ({
      id: String(seed),
      withdrawn: status !== 'playing',
      removed: status === 'removed',
      hasMoved,
    })),
    pairings: pairings.map(({ round, first, second, outcome, beforeVoid }) => ({
      round,
      first: String(first),
      second: second === null ? null : String(second),
      outcome,
      beforeVoid,
    })),
  };
}

export function isKnockedOut(state: TournamentState, seed?: number): boolean {
  if (!rulesOf(state.tournament).eliminates) return false;
  return standings(competitionOf(state)).some(({ id, note }) => id === String(seed) && note === 'out');
}

export const rollCall = (occasion: Occasion): News => ({ kind: 'roll-call', occasion, afterSeed: 0 });

export function changed(state: TournamentState, changes: Partial<Progress>, ...news: News[]): TournamentState {
  const { tournament } = state;
  return { ...state, tournament: { ...tournament, news: [...tournament.news, ...news], ...changes } };
}

export function withEntrant(state: TournamentState, seed: number, changes: Partial<StoredEntrant>): TournamentState {
  return { ...state, entrants: state.entrants.map((one) => (one.seed === seed ? { ...one, ...changes } : one)) };
}

/** Ends those of the undecided pairings for which `outcomeOf` gives one. */
export function withOutcomes(
  state: TournamentState,
  outcomeOf: (pairing: StoredPairing, index: number) => Outcome | null,
): TournamentState {
  const pairings = state.pairings.map((pairing, index) => {
    const outcome = pairing.outcome === null ? outcomeOf(pairing, index) : null;
    return outcome === null ? pairing : { ...pairing, outcome };
  });
  return { ...state, pairings };
}
