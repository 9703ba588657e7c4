export const MIN_PLAYERS = 3;
export const MAX_PLAYERS = 128;
export const MAX_GAMES = 10;

export interface Entrant {
  readonly id: string;
  /** No longer paired, but still in the standings. */
  readonly withdrawn?: boolean;
  /** Put out by an organiser, and so withdrawn too. They take no place. */
  readonly removed?: boolean;
  /** In any game, whatever came of it. */
  readonly hasMoved?: boolean;
}

/**
 * `first-by-forfeit` is a win for `first`. A game that is `annulled` scores nothing, nor does one that is `unfinished`
 * at the deadline or when it ceased to matter.
 */
export type Outcome =
  | 'first'
  | 'second'
  | 'draw'
  | 'first-by-forfeit'
  | 'second-by-forfeit'
  | 'double-forfeit'
  | 'bye'
  | 'annulled'
  | 'unfinished';

/** One game, or a bye. Two players who meet several times in a round have one for each game. */
export interface Pairing {
  /** Counted from 1. */
  readonly round: number;
  /** Opens the game, or has the bye. */
  readonly first: string;
  /** Null for a bye. */
  readonly second: string | null;
  /** Null while the game is still to be played or finished. */
  readonly outcome: Outcome | null;
  /** What an annulled game had scored, if it was over. */
  readonly beforeVoid?: Outcome;
}

/** All that a format pairs and scores by. */
export interface Field {
  /**
   * In seeding order, strongest first. After the start nobody is removed or moved: mark a leaver as withdrawn, and add
   * a late joiner at the end. Rounds they missed score nothing.
   */
  readonly entrants: readonly Entrant[];
  /** All so far, with the outcomes filled in since. Rounds may come in any order, but a tie's games in their own. */
  readonly pairings: readonly Pairing[];
  /** For each pairing. One where it is left out. */
  readonly games?: number;
  /** Without it, a Swiss goes on while it can be paired. */
  readonly plannedRounds?: number | null;
}

export type PairingRefusal =
  /** Nothing can be paired until a game ends, or someone joins. */
  | { readonly refused: 'round-unfinished' }
  /** The tournament is over. */
  | { readonly refused: 'no-more-rounds' };

export const WAIT: PairingRefusal = { refused: 'round-unfinished' };
export const OVER: PairingRefusal = { refused: 'no-more-rounds' };
