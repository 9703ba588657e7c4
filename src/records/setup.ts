import { type Color, colorOfMove, isRefusal, type Move } from '../rules/index.js';
import { onlyMoves } from './move-words.js';
import type { Draft, Fault } from './types.js';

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

/**
 * Adds stones to a game as alternate moves, where their numbers allow it. A pass gives the turn to `toMove` if it
 * would be the other side's, and the judge refuses that under a rule with no passing.
 */
export function setUp(game: Draft, stones: Stones, toMove?: Color): Draft | Fault {
  if (stones.black.length + stones.white.length === 0) return game;
  const played = stonesOf(game.moves);
  const [black, white] = [
    [...played.black, ...stones.black],
    [...played.white, ...stones.white],
  ];
  if (black.length !== white.length && black.length !== white.length + 1) return { refused: 'setup-stones' };
  const moves = black.flatMap((stone, index) => [stone, ...white.slice(index, index + 1)]);
  if (toMove && toMove !== colorOfMove(moves.length)) moves.push('pass');
  return { ...game, moves, setup: moves.length };
}
