import type { Area, Color, Mark, Point, Position } from '../rules/index.js';

/** `caro` is X and O in the squares of squared paper, X for Black. */
export const THEMES = ['wood', 'dark', 'caro'] as const;
export type Theme = (typeof THEMES)[number];

/** Blue, the colour of the coordinates, and red. */
export type Tone = 'good' | 'plain' | 'bad';

/** Everything a picture of a board shows. */
export interface BoardView {
  size: number;
  /** Wood unless given. */
  theme?: Theme;
  stones: readonly { point: Point; color: Color; number?: number }[];
  lastMove?: Point;
  /** In order from one end to the other. */
  winningLine?: readonly Point[];
  barred?: readonly Point[];
  /** Where the next stone must go. The other points are shaded. */
  area?: Area;
  /** Black's candidate fifth moves. */
  offered?: readonly Point[];
  /** A translucent cursor stone, with its row and column lit. */
  ghost?: { point: Point; color: Color };
  /** Rings on stones or empty points, for hints and explanations. */
  highlights?: readonly Point[];
  /** Up to three digits or capitals: on a tile at an empty point, and in place of a stone's number within a ring. */
  labels?: readonly { point: Point; text: string; tone: Tone }[];
  /** An author's shapes and labels, in place of a stone's number. A label shows its first three characters. */
  marks?: readonly Mark[];
  /** Dots on the empty points where a move has been tried. */
  tried?: readonly Point[];
  /** Stones that carry a triangle. */
  threats?: readonly Point[];
  /** An outline round a block of points, from its bottom left to its top right. */
  frame?: { from: Point; to: Point };
  /** A PNG gets clear margins at its sides. A phone fits a picture to its width, and so shows this one less tall. */
  isWide?: boolean;
}

export interface ViewOptions {
  numbers?: boolean;
  /** Numbers only the moves from this index on, starting at 1. It implies `numbers`. */
  numbersFrom?: number;
  /** How many of the first moves stand for set-up stones, which have no number and are never the last move. */
  setup?: number;
  theme?: Theme;
}

/** The stones, last move and winning line of a position. A pass uses up a number and marks nothing. */
export function viewOf({ board, moves, result }: Position, options: ViewOptions = {}): BoardView {
  const { setup = 0 } = options;
  const firstNumbered = options.numbersFrom ?? (options.numbers ? setup : moves.length);
  const stones: BoardView['stones'][number][] = [];
  moves.forEach((point, index) => {
    if (point === 'pass') return;
    const color = index % 2 === 0 ? 'black' : 'white';
    stones.push(index < firstNumbered ? { point, color } : { point, color, number: index - firstNumbered + 1 });
  });
  const last = moves.length > setup ? moves.at(-1) : undefined;
  return {
    size: board.size,
    theme: options.theme,
    stones,
    lastMove: last === 'pass' ? undefined : last,
    winningLine: result?.winner ? result.line : undefined,
  };
}
