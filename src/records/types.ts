import type { Bar, Color, Move, MoveRefusal, MoveTree, Note, Position, Result, Rule } from '../rules/index.js';

export const MAX_RECORD_BYTES = 10 * 1024 * 1024;
/** A variation at every move of the longest game stays below this. */
export const MAX_NESTING = 1000;
/** More than any board holds, passes included. A reader may stop here, for the judge will have refused a move. */
export const MAX_MOVES = 1000;
/** In one game's tree. It bounds the time and memory that a file can take. */
export const MAX_TREE_MOVES = 50_000;
/** In characters, for all the comments and marks of one game. */
export const MAX_NOTE_LENGTH = 500_000;

/** Plain text on one line. It is the file's own, so escape it wherever text can ping or format. */
export type Players = Readonly<Partial<Record<Color, string>>>;

/** What a writer needs. */
export interface Score {
  readonly rule: Rule;
  readonly size: number;
  /** The game's own line. The tree's main line starts with it, and past its end holds only moves that were tried. */
  readonly moves: readonly Move[];
  /**
   * How many of the first moves stand for stones that were set up, not played. Passes among them make up for uneven
   * numbers and give the turn, under any rule. They have no order or number, and no variation starts among them.
   */
  readonly setup?: number;
  readonly players?: Players;
  /** A record has one only where there are variations or notes: see `treeOf`. */
  readonly tree?: MoveTree;
}

/** A record may end on a barred move, which loses. */
export type RecordResult = Result | { readonly winner: Color; readonly by: 'barred'; readonly bar: Bar };

/** A result that only the file tells of. */
export interface Declared {
  readonly winner: Color | null;
  readonly by: 'resign' | 'timeout' | 'forfeit' | 'unstated';
}

/** What of a file is not in its record. */
export interface LeftOut {
  /** How many moves of variations are illegal or unreadable, or after such a move. */
  readonly illegal: number;
  /** Past the `most` that a tree holds. */
  readonly overLimit: number;
  readonly most: number;
  /** How many positions lost their comments and marks, for want of room. */
  readonly notes?: number;
  /** The start of text that was passed over, though it may hold stones. As plain as `Players`. */
  readonly unread?: string;
}

export interface GameRecord extends Score {
  readonly players: Players;
  /** After every move, a barred last one included. Take the result from `result`, not from here. */
  readonly position: Position;
  /** What the board decides, whatever the file claims. */
  readonly result: RecordResult | null;
  /** What the file claims, where the board decides nothing. */
  readonly declared?: Declared;
  readonly leftOut?: LeftOut;
  /** The record names no rule, and none was given. */
  readonly isRuleGuessed?: true;
}

export interface ReadOptions {
  /** Overrides the record's own rule. */
  readonly rule?: Rule;
  /** For records that name no rule, where their moves are legal under it. */
  readonly usualRule?: Rule;
  /** For records that state no size. */
  readonly size?: number;
}

/** A move of a tree, in the order of the file: after its parent, which is the last step one less deep. */
export interface Step {
  /** How many moves come before it. */
  readonly depth: number;
  /** Null where it cannot be read, or is out of turn. */
  readonly move: Move | null;
  readonly note?: Note;
}

/** A game as a reader found it, not yet judged. */
export interface Draft {
  readonly size: number;
  /** The record's own. */
  readonly rule?: Rule;
  /** What its format or its opening points to, if it names none. */
  readonly likelyRule?: Rule;
  /** The other rules that it may be under, likeliest first. Freestyle by default. */
  readonly guesses?: readonly Rule[];
  readonly moves: readonly Move[];
  readonly players?: Players;
  /** How many of the first moves stand for setup stones, whose order is unknown. */
  readonly setup?: number;
  /** Of the main line, by how many moves have been made. */
  readonly notes?: readonly (Note | undefined)[];
  /** The variations. */
  readonly steps?: readonly Step[];
  readonly leftOut?: Omit<LeftOut, 'illegal' | 'most'>;
  readonly declared?: Declared;
}

export type OtherFormat = 'picture' | 'document' | 'archive' | 'binary' | 'rec' | 'rif';

/** `number` counts moves from 1, and `text` is a short piece of the file, as plain as `Players`. */
export type Fault =
  | { readonly refused: 'record-too-big'; readonly megabytes: number }
  | { readonly refused: 'record-too-deep'; readonly most: number }
  | { readonly refused: 'too-many-games'; readonly most: number }
  | { readonly refused: 'empty-record' }
  | { readonly refused: 'not-a-record' }
  | { readonly refused: 'other-format'; readonly format: OtherFormat }
  | { readonly refused: 'link-without-moves' }
  | { readonly refused: 'record-cut-off' }
  | { readonly refused: 'record-damaged'; readonly format: 'renlib' | 'sav' | 'link' }
  | { readonly refused: 'record-size'; readonly text: string; readonly least: number; readonly most: number }
  | { readonly refused: 'rule-size'; readonly rule: Rule; readonly size: number; readonly needs: number }
  | { readonly refused: 'setup-stones' | 'setup-five' | 'answer-key' | 'too-much-to-read' | 'busy-reading' }
  | { readonly refused: 'unread-text'; readonly text: string }
  | { readonly refused: 'side-to-move'; readonly color: Color; readonly rule: Rule }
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

export type WriteRefusal = { readonly format: 'psq' | 'gomocalc' } & (
  | { readonly refused: 'cannot-hold-pass'; readonly number: number }
  | { readonly refused: 'cannot-hold-setup' }
);

const KINDS: Readonly<Record<(RecordRefusal | WriteRefusal)['refused'], true>> = {
  'record-too-big': true,
  'record-too-deep': true,
  'too-many-games': true,
  'empty-record': true,
  'not-a-record': true,
  'other-format': true,
  'link-without-moves': true,
  'record-cut-off': true,
  'record-damaged': true,
  'record-size': true,
  'rule-size': true,
  'setup-stones': true,
  'setup-five': true,
  'answer-key': true,
  'too-much-to-read': true,
  'busy-reading': true,
  'unread-text': true,
  'side-to-move': true,
  'unreadable-move': true,
  'out-of-turn': true,
  'illegal-move': true,
  'cannot-hold-pass': true,
  'cannot-hold-setup': true,
};

export function isRecordRefusal(refusal: { readonly refused: string }): refusal is RecordRefusal | WriteRefusal {
  return Object.hasOwn(KINDS, refusal.refused);
}
