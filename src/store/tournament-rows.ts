import type { EarlyEnd, Format, Outcome, Recurrence, Standing } from '../competition/index.js';
import type { Terms } from '../match/index.js';
import type { EntrantStatus } from './club-tables.js';
import type { Place } from './matches.js';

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

export interface Series extends Recurrence {
  /** Of this one, from 1. */
  readonly number: number;
  /** How many before this one were called off, in a row, for want of players. */
  readonly emptyInARow: number;
}

/** What the organiser chose, which a repeat takes over. */
export interface TournamentPlan {
  readonly name: string | null;
  readonly place: Place & { readonly guildId: string };
  /** Whether each game gets a place of its own. */
  readonly rooms: boolean;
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
  /** The start is a local time, and no zone was named. */
  readonly assumesUtc: boolean;
  readonly series: Series | null;
  readonly needsCheckIn: boolean;
}

export interface StoredTournament extends TournamentPlan {
  readonly id: string;
  /** Null once the person's data is deleted. */
  readonly organiser: string | null;
  readonly phase: TournamentPhase;
  /** When the entrants are to be reminded. Null once they have been. */
  readonly remindAt: number | null;
  /** Fixed at the start. Null where the clock ends it. */
  readonly rounds: number | null;
  /** The last one paired. */
  readonly round: number;
  /** Set while there are games to start. */
  readonly next: { readonly round: number; readonly at: number } | null;
  readonly endsAt: number | null;
  readonly pausedAt: number | null;
  /** Why it did not run its course, unless an organiser cancelled it. */
  readonly cutShort: EarlyEnd | 'deadline' | 'too-few-came' | 'missed' | null;
  /** The standings as announced, by seed. No later change of the rules alters them. */
  readonly final: { readonly at: number; readonly standings: readonly Standing[] } | null;
  /** A hash for each removed player whose data was deleted, kept only while it is open. */
  readonly barredHashes: readonly string[];
  /** What is still to be told, in order, and how much has been. */
  readonly news: readonly News[];
  readonly newsPosted: number;
  readonly createdAt: number;
}

export interface StoredEntrant {
  /** Stands for the player in pairings, and is fixed from the start. */
  readonly seed: number;
  readonly player: string | null;
  readonly status: EntrantStatus;
  readonly absences: number;
  readonly isCheckedIn: boolean;
}

export interface StoredPairing {
  readonly round: number;
  readonly board: number;
  readonly first: number;
  readonly second: number | null;
  readonly outcome: Outcome | null;
  readonly matchId: string | null;
}

export const isOpen = ({ phase }: StoredTournament): boolean => phase === 'sign-up' || phase === 'running';
