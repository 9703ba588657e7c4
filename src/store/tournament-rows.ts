import type { Conditions, Progress, Recurrence, Zone } from '../competition/index.js';
import type { Place } from './places.js';

export interface Series extends Recurrence {
  /** Of this one, from 1. */
  readonly number: number;
  /** How many before this one were called off, in a row, for want of players. */
  readonly emptyInARow: number;
}

/** What the organiser chose, which a repeat takes over. */
export interface TournamentPlan extends Conditions {
  readonly name: string | null;
  readonly place: Place & { readonly guildId: string };
  /** Whether each game gets a thread. */
  readonly hasThreads: boolean;
  /** The start is a local time, and no zone was named. */
  readonly assumesUtc: boolean;
  /** The one that the organiser named, by which its files and pictures are dated. */
  readonly zone?: Zone;
  readonly series: Series | null;
}

export interface StoredTournament extends TournamentPlan, Progress {
  readonly id: string;
  /** Null once the person's data is deleted. */
  readonly organiser: string | null;
  /** A hash for each removed player whose data was deleted, kept only while it is open. */
  readonly barredHashes: readonly string[];
  /** How much of its news has been told. */
  readonly newsPosted: number;
}
