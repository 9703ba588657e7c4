import type { Bar, Color, Move, MoveRefusal, Position, Result, Rule } from '../rules/index.js';

export const MAX_RECORD_BYTES = 2 * 1024 * 1024;
/** A variation at every move of the longest game stays below this. */
export const MAX_NESTING = 1000;
/** More than any board holds, passes included. A reader may stop here, for the judge will have refused a move. */
export const MAX_MOVES = 1000;

/** Plain text on one line. It is the file's own, so escape it wherever text can ping or format. */
export type Players = Readonly<Partial<Record<Color, string>>>;

/** What a writer needs. */
export interface Score {
  readonly rule: Rule;
  readonly size: number;
  readonly moves: readonly Move[];
  readonly players?: Players;
}

/** A record may end on a barred move, which loses. */
export type RecordResult = Result | { readonly winner: Color; readonly by: 'barred'; readonly bar: Bar };

export interface GameRecord extends Score {
  readonly players: Players;
  /** After every move, a barred last one included. Take the result from `result`, not from here. */
  readonly position: Position;
  /** What the board decides, whatever the file claims. */
  readonly result: RecordResult | null;
}

export interface ReadOptions {
  /** Overrides the record's own rule. */
  readonly rule?: Rule;
  /** For records that state no size. */
  readonly size?: number;
}

/** A game as a reader found it, not yet judged. */
export interface Draft {
  readonly size: number;
  /** The record's own rule, or else the rules it may be under, likeliest first. */
  readonly rules: readonly Rule[];
  readonly moves: readonly Move[];
  readonly players: Players;
  /** How many of the first moves stand for setup stones, whose order is unknown. */
  readonly setup?: number;
}

/** `number` counts moves from 1, and `text` is a short piece of the file, as plain as `Players`. */
export type Fault =
  | { readonly refused: 'record-too-big'; readonly megabytes: number }
  | { readonly refused: 'record-too-deep'; readonly most: number }
  | { readonly refused: 'too-many-games'; readonly most: number }
  | { readonly refused: 'empty-record' }
  | { readonly refused: 'not-a-record' }
  | { readonly refused: 'record-cut-off' }
  | { readonly refused: 'record-size'; readonly text: string; readonly least: number; readonly most: number }
  | { readonly refused: 'rule-size'; readonly rule: Rule; readonly size: number; readonly needs: number }
  | { readonly refused: 'setup-stones' }
  | { readonly refused: 'unreadable-move'; readonly number: number; readonly text: string }
  | { readonly refused: 'out-of-turn'; readonly number: number; readonly color: Color }
  | {
      readonly refused: 'illegal-move';
      readonly number: number;
      /** As players read it, `H8` or `pass`. */
      readonly text: string;
      readonly rule: Rule;
      readonly cause: MoveRefusal;
    };

/** `game` counts from 1, and is there when the fault lies in one game of several. */
export type RecordRefusal = Fault & { readonly game?: number };

export interface WriteRefusal {
  readonly refused: 'cannot-hold-pass';
  readonly format: 'psq' | 'gomocalc';
  readonly number: number;
}
