// Plays each level against the one below it, from both sides of even openings.
import { parseArgs } from 'node:util';
import { chooseActs, LEVELS, type Level } from '../../src/engine/index.js';
import { newSeed, type Random, seededRandom } from '../../src/engine/random.js';
import { type Color, DEFAULT_VARIANT, gameOf, isRefusal, type Move, playAct } from '../../src/rules/index.js';
import { randomOpening } from './openings.js';
import { describeScore } from './score.js';

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '100' },
    // Master would take hours at its full time, and less time can only understate its lead.
    ms: { type: 'string', default: '100' },
  },
});

function pointsFor(level: Level, color: Color, rival: Level, opening: readonly Move[], random: Random): number {
  let game = gameOf(DEFAULT_VARIANT, opening);
  while (game.stage) {
    const mover = game.position.toMove === color ? level : rival;
    const next = playAct(game, chooseActs(game, mover, { seed: newSeed(random), ms: Number(values.ms) })[0]);
    if (isRefusal(next)) throw new Error(`${mover} played an illegal move: ${next.refused}`);
    game = next;
  }
  const winner = game.position.result?.winner;
  return winner ? Number(winner === color) : 0.5;
}

const random = seededRandom(1);
const openings = Array.from(
  { length: Number(values.games) / 2 },
  () => randomOpening('freestyle', 15, 60, random).moves,
);
LEVELS.slice(1).forEach((level, below) => {
  const points = openings.flatMap((opening) =>
    (['black', 'white'] as const).map((color) => pointsFor(level, color, LEVELS[below], opening, random)),
  );
  console.log(`${level} against ${LEVELS[below]}: ${describeScore(points)}`);
});
