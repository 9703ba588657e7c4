export const FORMATS = ['swiss', 'round-robin'] as const;
export type Format = (typeof FORMATS)[number];

export const MIN_PLAYERS = 3;
export const MAX_PLAYERS = 128;

export interface Entrant {
  readonly id: string;
  /** No longer paired, but still in the standings. */
  readonly withdrawn?: boolean;
}

/** `first-by-forfeit` is a win for `first`. An annulled game scores nothing for either, and is not played again. */
export type Outcome =
  'first' | 'second' | 'draw' | 'first-by-forfeit' | 'second-by-forfeit' | 'double-forfeit' | 'bye' | 'annulled';

export interface Pairing {
  /** Counted from 1. */
  readonly round: number;
  /** Opens the game, or has the bye. */
  readonly first: string;
  /** Null for a bye. */
  readonly second: string | null;
  /** Null while the game is still to be played or finished. */
  readonly outcome: Outcome | null;
}

/** All that pairing and standings depend on. */
export interface Tournament {
  readonly format: Format;
  /**
   * In seeding order, strongest first. After the start nobody is removed or moved: mark a leaver as withdrawn, and add
   * a late joiner (Swiss only) at the end. Rounds they missed score nothing.
   */
  readonly entrants: readonly Entrant[];
  /** Everything that `pairRound` has returned, in any order, with the outcomes filled in since. */
  readonly pairings: readonly Pairing[];
}

export type PairingRefusal =
  /** A game of an earlier round has no outcome yet. */
  | { readonly refused: 'round-unfinished' }
  /** The tournament is over: under two players are left, or every way on repeats a pairing or gives an unfair bye. */
  | { readonly refused: 'no-more-rounds' };
