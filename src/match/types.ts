import type { Act, ActRefusal, PointRefusal, Seat, Variant } from '../rules/index.js';

/** A Discord user id, or one of the two stand-ins below. */
export type PlayerId = string;
export const COMPUTER: PlayerId = 'computer';
/** Takes the seat of someone whose data was deleted. */
export const ANONYMOUS: PlayerId = 'anonymous';

export type BySeat<T> = readonly [T, T];

export type TimeControl =
  | { readonly kind: 'per-move'; readonly baseMs: number }
  | { readonly kind: 'increment'; readonly baseMs: number; readonly incrementMs: number };

/** What the players agreed to. */
export interface Terms {
  readonly variant: Variant;
  /** Against the computer, the time after which an idle game expires. */
  readonly time: TimeControl;
  readonly rated: boolean;
  readonly dunce: boolean;
  /** The computer's level, where it plays. */
  readonly level: string | null;
  readonly tournamentId: string | null;
  /** The moves that the game starts with, as `writeActs` writes them. Nobody played them, or can take them back. */
  readonly from?: string;
  /** The length of the match, where it has several games. */
  readonly games?: number;
}

export const isAgainstComputer = ({ level }: Pick<Terms, 'level'>): boolean => level !== null;

/** The games before this one, in a match or a run of rematches. */
export interface Series {
  readonly firstId: string;
  /** How many of them count towards the score. */
  readonly played: number;
  /** By this game's seats. */
  readonly points: BySeat<number>;
  /** How the game before ended, within a match. */
  readonly lastOutcome?: Outcome;
  /** The matches that were played before this one, the latest last. */
  readonly earlier?: readonly MatchResult[];
}

export interface MatchResult {
  readonly points: BySeat<number>;
  readonly winner: Seat | null;
}

/** Between a match's games, so that the result is seen. No clock runs. */
export interface Pause {
  readonly until: number;
  /** Who has asked for the next game. */
  readonly ready: BySeat<boolean>;
}

export interface Clock {
  /** Each seat's time as it stood at `since`. Only the actor's runs. */
  readonly leftMs: BySeat<number>;
  readonly since: number;
  /** How many of this turn's reminders are behind us. */
  readonly reminders: number;
  /** Since when the players have been unable to move, for as long as that lasts. */
  readonly pausedAt?: number;
  /** Until when a seat's time stands still, while either player is away. */
  readonly awayUntil?: BySeat<number | null>;
}

/** A time when the bot could not hear the players. It counts against nobody. */
export interface Outage {
  readonly from: number;
  readonly to: number;
}

export type OfferKind = 'undo' | 'draw';

export interface Offer {
  readonly kind: OfferKind;
  readonly seat: Seat;
  /** No seat makes two offers of a kind in one turn, so this tells an offer from every other. */
  readonly turn: number;
}

export type Outcome =
  | { readonly by: 'five' | 'resignation' | 'time' | 'absence'; readonly winner: Seat }
  | { readonly by: 'full-board' | 'passes' | 'agreement'; readonly winner: null }
  /** A tournament's organiser decided it. */
  | { readonly by: 'ruling'; readonly winner: Seat | null; readonly why?: 'forfeit' }
  /** These have no result. */
  | { readonly by: 'double-forfeit' | 'deadline'; readonly winner: null }
  | { readonly by: 'aborted' | 'annulled' | 'expired' | 'declined' | 'cancelled' | 'lapsed'; readonly winner: null };

/** `closed` is a challenge that never became a game. */
export type Phase = 'challenge' | 'running' | 'over' | 'closed';

/** Plain data, stored as JSON. Any change of shape but a new optional field needs a new `format` and a migration. */
export interface Match {
  readonly format: 1;
  readonly terms: Terms;
  readonly phase: Phase;
  /** Null only in an open challenge. */
  readonly players: BySeat<PlayerId | null>;
  readonly challenger: Seat;
  /** Drawn seats are not shown until the challenge is accepted. */
  readonly seatsDrawn: boolean;
  /** The game before this one, for a rematch or a match's next game. */
  readonly rematchOf: string | null;
  readonly series?: Series;
  /** As `writeActs` writes them. */
  readonly acts: string;
  /** Rises whenever the board must be drawn anew. Unlike the move count, it never repeats. */
  readonly turn: number;
  readonly clock: Clock;
  readonly actedAt: BySeat<number | null>;
  readonly offer: Offer | null;
  /** Offers that were made and not accepted, the open one included. */
  readonly unaccepted: readonly Offer[];
  readonly outcome: Outcome | null;
  /** Only while the match's next game is still to begin. */
  readonly pause?: Pause;
  /** Who ended the game without ever acting in it, or by going for good. */
  readonly leaver?: Seat;
  readonly createdAt: number;
  readonly endedAt: number | null;
}

/** Where `turn` is given, the action holds only for the board that the player saw. */
export type Action =
  | { readonly type: 'accept' | 'decline' | 'cancel' | 'resign' | 'ready'; readonly player: PlayerId }
  /** A string is read as the player typed it. */
  | { readonly type: 'play'; readonly player: PlayerId; readonly acts: readonly Act[] | string; readonly turn?: number }
  | { readonly type: 'offer'; readonly player: PlayerId; readonly kind: OfferKind; readonly turn?: number }
  | { readonly type: 'answer'; readonly player: PlayerId; readonly offer: Offer; readonly accept: boolean }
  /** Ends a game with no result. */
  | { readonly type: 'abort' }
  /** Ends a game as an organiser decides. */
  | { readonly type: 'rule'; readonly winner: Seat | null; readonly why?: 'forfeit' | 'double-forfeit' | 'deadline' }
  /** Leaves a game with no result, even one that had one. */
  | { readonly type: 'annul' }
  /** Ends a challenge or a game for someone who is gone for good, whatever the clock says. */
  | { readonly type: 'leave'; readonly seat: Seat }
  /** Stops a seat's clock until then, or with null lets it run again. */
  | { readonly type: 'away'; readonly seat: Seat; readonly until: number | null }
  /** Lets time pass: flags fall, challenges lapse, pauses end and reminders come due. */
  | { readonly type: 'tick' };

export type MatchRefusal =
  | ActRefusal
  | PointRefusal
  | {
      readonly refused:
        | 'not-a-player'
        | 'not-started'
        | 'stale'
        | 'no-next-game'
        | 'too-late'
        | 'challenge-taken'
        | 'challenge-closed'
        | 'own-challenge'
        | 'not-challenged'
        | 'not-challenger'
        | 'nothing-to-undo'
        | 'no-takebacks'
        | 'computer-plays-on'
        | 'offer-open'
        | 'offer-gone'
        | 'own-offer'
        | 'offer-repeated';
    }
  | { readonly refused: 'offers-spent'; readonly most: number }
  | { readonly refused: 'not-your-turn'; readonly actor: PlayerId };
