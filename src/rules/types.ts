export const COLORS = ['black', 'white'] as const;
export type Color = (typeof COLORS)[number];

export const RULES = ['freestyle', 'standard', 'renju', 'caro', 'omok'] as const;
export type Rule = (typeof RULES)[number];

export const OPENINGS = ['free', 'pro', 'long-pro', 'swap', 'swap2', 'soosyrv-8', 'taraguchi-10'] as const;
export type Opening = (typeof OPENINGS)[number];

export const MIN_SIZE = 5;
export const MAX_SIZE = 20;
export const DEFAULT_SIZE = 15;

export interface Variant {
  readonly rule: Rule;
  readonly opening: Opening;
  readonly size: number;
}

/** Counted from 0: `x` from the left, `y` from the bottom. A1 is (0, 0). */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Colours alternate over a list of moves, passes included, Black first. */
export type Move = Point | 'pass';

/** `cells[y * size + x]` is 0 (empty), 1 (black) or 2 (white). */
export interface Board {
  readonly size: number;
  readonly cells: Uint8Array;
}

export type BarKind = 'overline' | 'double-four' | 'double-three';

/** Why a point is barred: the offending lines, each with the barred point among its stones. */
export interface Bar {
  readonly point: Point;
  readonly kind: BarKind;
  readonly lines: readonly (readonly Point[])[];
}

export type Result =
  | { readonly winner: Color; readonly by: 'five'; readonly line: readonly Point[] }
  | { readonly winner: null; readonly by: 'full-board' | 'passes' };

/** Stones and the rule that judges them. It knows no players and no opening. */
export interface Position {
  readonly rule: Rule;
  readonly board: Board;
  readonly moves: readonly Move[];
  readonly toMove: Color;
  readonly result: Result | null;
}

/** Seat 0 opens and starts with Black. A swap changes a seat's colour. */
export type Seat = 0 | 1;

/** A colour to take, or the opening's other way on: swap2's two more stones, Taraguchi's ten offers. */
export const CHOICES = ['black', 'white', 'add-two', 'offer-ten'] as const;
export type Choice = (typeof CHOICES)[number];

/** One thing a seat does. The stage says whether a point is placed, offered or kept; a number is Soosyrv's count. */
export type Act = Move | Choice | number;

/** The central square of `side` by `side` points, and which side of its edge the stone must go. */
export interface Area {
  readonly side: number;
  readonly where: 'inside' | 'outside';
}

/** What the game waits for. `play` is the ordinary turn; the others belong to an opening. */
export type Stage =
  | { readonly kind: 'play'; readonly seat: Seat }
  /** `stones` is how many this seat still places in a row, this one included. */
  | { readonly kind: 'place'; readonly seat: Seat; readonly stones: number; readonly area: Area | null }
  | { readonly kind: 'choose'; readonly seat: Seat; readonly choices: readonly Choice[] }
  | { readonly kind: 'count'; readonly seat: Seat; readonly most: number }
  | { readonly kind: 'offer'; readonly seat: Seat; readonly total: number; readonly offered: readonly Point[] }
  | { readonly kind: 'keep'; readonly seat: Seat; readonly offered: readonly Point[] };

/** A position with its opening. All of it follows from `variant` and `acts`. */
export interface Game {
  readonly variant: Variant;
  readonly acts: readonly Act[];
  /** Who did each act. */
  readonly actors: readonly Seat[];
  readonly position: Position;
  readonly blackSeat: Seat;
  /** Null once the board has decided the game. */
  readonly stage: Stage | null;
}

export type MoveRefusal =
  | { readonly refused: 'game-over' }
  | { readonly refused: 'off-board'; readonly size: number }
  | { readonly refused: 'taken'; readonly point: Point }
  | { readonly refused: 'barred'; readonly bar: Bar }
  | { readonly refused: 'no-pass'; readonly why: 'rule' | 'early' };

export type ActRefusal =
  | MoveRefusal
  | { readonly refused: 'wrong-act'; readonly stage: Stage }
  | { readonly refused: 'wrong-area'; readonly point: Point; readonly area: Area; readonly size: number }
  | { readonly refused: 'same-offer'; readonly point: Point; readonly twin: Point }
  | { readonly refused: 'not-offered'; readonly point: Point; readonly offered: readonly Point[] };

/** Refusals are values. Each has a `refused` code and what its message needs. */
export function isRefusal<T>(value: T): value is Extract<T, { refused: string }> {
  return typeof value === 'object' && value !== null && 'refused' in value;
}

export const otherColor = (color: Color): Color => (color === 'black' ? 'white' : 'black');
export const otherSeat = (seat: Seat): Seat => (seat === 0 ? 1 : 0);
export const isPoint = (act: Act | undefined): act is Point => typeof act === 'object';
export const samePoint = (a: Point, b: Point): boolean => a.x === b.x && a.y === b.y;
export const sameMove = (a: Move, b: Move): boolean => (a === 'pass' || b === 'pass' ? a === b : samePoint(a, b));
/** The colour of the move at `index`, counted from 0. */
export const colorOfMove = (index: number): Color => (index % 2 === 0 ? 'black' : 'white');
