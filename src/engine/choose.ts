import { type Act, type Game, gameOf, isPoint, legalActs, pointsWanted } from '../rules/index.js';
import { stepOf, styleAt } from './dial.js';
import type { Strength } from './levels.js';
import { openingActs } from './openings.js';
import { choosePoint } from './play.js';
import { newSeed, pick, seededRandom } from './random.js';

/** Leaves room, within three seconds, to pass the answer on. */
export const THINK_MS = 2700;

export interface ChooseOptions {
  /** The same seed gives the same acts, at every level that its time does not cut short. */
  readonly seed?: number;
  /** The longest it may think. Only the steps near `master` need more than a moment. */
  readonly ms?: number;
}

/**
 * One or more consecutive legal acts for the seat whose turn it is, or none once the game is over. A run of stones or
 * offers comes whole. The turn may still be that seat's afterwards, as when it takes White and must then move.
 */
export function chooseActs(
  game: Game,
  level: Strength,
  { seed = newSeed(), ms = THINK_MS }: ChooseOptions = {},
): Act[] {
  const { stage } = game;
  const random = seededRandom(seed);
  const step = stepOf(level);
  if (!stage) return [];
  if (step === 0) return runOfActs(game, (acts) => pick(random, acts));
  const turn = { style: styleAt(step), ms, random };
  return stage.kind === 'play' ? [choosePoint(game.position, turn) ?? 'pass'] : openingActs(game, stage, turn);
}

/** Answers the whole of the game's stage, each act chosen by `select` from the legal ones. It passes only if it must. */
export function runOfActs(game: Game, select: (acts: Act[], game: Game) => Act): Act[] {
  const run: Act[] = [];
  const length = game.stage ? (game.stage.kind === 'keep' ? 1 : pointsWanted(game.stage)) : 0;
  while (run.length < length) {
    const next = gameOf(game.variant, [...game.acts, ...run]);
    const legal = legalActs(next);
    run.push(select(legal.some(isPoint) ? legal.filter(isPoint) : legal, next));
  }
  return run;
}
