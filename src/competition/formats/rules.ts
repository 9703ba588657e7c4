import type { Score } from '../scoring.js';
import type { Field, Pairing, PairingRefusal } from '../types.js';

/** All that sets one format apart. Nothing outside `formats` asks for a format by name. */
export interface FormatRules {
  /** In `rounds`, with a break between; with every game open `at-once`; or `rolling`, as players come free. */
  readonly pace: 'rounds' | 'at-once' | 'rolling';
  /** Which of the organiser's choices it has a use for. */
  readonly takes: { readonly rounds: boolean; readonly games: boolean; readonly length: boolean };
  /** Where the organiser sets none. A null length is no deadline. */
  readonly usual: { readonly breakMs: number; readonly lengthMs: number | null };
  /** Whether newcomers may join once it has begun. */
  readonly lateEntry: boolean;
  /** How many absences in a row withdraw a player. */
  readonly absencesToWithdraw: number;
  /** Whether it is played on a bracket, in which later games depend on earlier results. */
  readonly eliminates: boolean;
  readonly byeScores: boolean;
  readonly tiebreak: 'buchholz' | 'sonneborn-berger' | null;
  /** What its picture's columns are. */
  readonly picture: 'rounds' | 'opponents' | 'bracket';
  mostPlayers(games: number): number;
  /** Null where the clock ends it. `wanted` is the organiser's choice. */
  rounds(players: number, games: number, wanted: number | null): number | null;
  /** How many games follow one another in a round. */
  gamesInRound(games: number): number;
  /**
   * What comes next: games to play (no outcome), then byes and forfeits (outcome set). It is never empty, and the same
   * field always gives the same answer.
   */
  pair(field: Field): Pairing[] | PairingRefusal;
  /** Those of the field's running games that can no longer matter. */
  needless?(field: Field): Pairing[];
  /** In seeding order. */
  score(field: Field): Score[];
}

export const USUAL_BREAK_MS = 120_000;
