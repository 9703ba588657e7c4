import { chooseActs, type Strength } from '../../src/engine/index.js';
import { newSeed, type Random } from '../../src/engine/random.js';
import {
  type Act,
  type Color,
  DEFAULT_VARIANT,
  type Game,
  gameOf,
  isRefusal,
  type Move,
  playAct,
} from '../../src/rules/index.js';

export type Player = (game: Game) => Act[];

export const playerAt =
  (strength: Strength, random: Random, choose = chooseActs): Player =>
  (game) =>
    choose(game, strength, { seed: newSeed(random) });

/** Plays a freestyle game to its end, and gives `player`'s score. */
export function scoreAgainst(rival: Player, player: Player, color: Color, opening: readonly Move[]): 0 | 0.5 | 1 {
  let game = gameOf(DEFAULT_VARIANT, opening);
  while (game.stage) {
    const next = playAct(game, (game.position.toMove === color ? player : rival)(game)[0]);
    if (isRefusal(next)) throw new Error(`An illegal move: ${next.refused}`);
    game = next;
  }
  const winner = game.position.result?.winner;
  return winner ? (winner === color ? 1 : 0) : 0.5;
}
