import {
  COLORS,
  type Color,
  checkMove,
  colorOfMove,
  isPoint,
  isRefusal,
  type Move,
  positionOf,
} from '../rules/index.js';
import { onlyMoves } from './move-words.js';
import type { Draft, Fault, Score } from './types.js';

/** Stones that were put down by colour, in no order of play. */
export type Stones = Readonly<Record<Color, readonly Move[]>>;

export function readStones(blackText = '', whiteText = ''): Stones | Fault {
  const [black, white] = [onlyMoves(blackText), onlyMoves(whiteText)];
  if (isRefusal(black)) return black;
  return isRefusal(white) ? white : { black, white };
}

export const stonesOf = (moves: readonly Move[]): Stones => ({
  black: moves.filter((_, index) => index % 2 === 0),
  white: moves.filter((_, index) => index % 2 === 1),
});

const padded = (stones: readonly Move[], length: number): Move[] => [
  ...new Array<Move>(Math.max(0, length - stones.length)).fill('pass'),
  ...stones,
];

/**
 * Adds stones to a game as alternate moves. Passes make up for the colour that has too few, and one more gives the
 * turn to `toMove`. Where the numbers are uneven and nothing is said, Black is to move, as in a puzzle.
 */
export function setUp(game: Draft, stones: Stones, toMove?: Color): Draft {
  if (stones.black.length + stones.white.length === 0) return game;
  const played = stonesOf(game.moves);
  const [black, white] = COLORS.map((color) => [...played[color], ...stones[color]].filter(isPoint));
  const replies = padded(white, black.length - 1);
  const moves = padded(black, white.length).flatMap((stone, index) => [stone, ...replies.slice(index, index + 1)]);
  const turn = toMove ?? (moves.includes('pass') ? 'black' : undefined);
  if (turn && turn !== colorOfMove(moves.length)) moves.push('pass');
  return { ...game, moves, setup: moves.length };
}

/** A game can start only from stones that its players could have played, passes included. */
export function checkPlayable({ rule, size, moves, setup = 0 }: Score): Fault | null {
  const pass = moves.slice(0, setup).indexOf('pass');
  const cause = pass < 0 ? null : checkMove(positionOf(rule, size, moves.slice(0, pass)), 'pass');
  if (cause?.refused !== 'no-pass') return null;
  const givesTurn = cause.why === 'rule' && pass === setup - 1;
  return givesTurn ? { refused: 'side-to-move', color: colorOfMove(setup), rule } : { refused: 'setup-stones' };
}
