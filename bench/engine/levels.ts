// Plays each step of the dial against the one below it, from both sides of even openings. With `--against`, it plays
// each level up to `expert` against its namesake in another build instead.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { LEVELS, STEP_OF } from '../../src/engine/index.js';
import { seededRandom } from '../../src/engine/random.js';
import { COLORS } from '../../src/rules/index.js';
import { randomOpening } from './openings.js';
import { type Player, playerAt, scoreAgainst } from './players.js';
import { describeScore } from './score.js';

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '200' },
    from: { type: 'string', default: '1' },
    // Each step above this takes over twice as long as the last.
    to: { type: 'string', default: String(STEP_OF.expert) },
    against: { type: 'string' },
  },
});

const random = seededRandom(1);
const openings = Array.from(
  { length: Number(values.games) / 2 },
  () => randomOpening('freestyle', 15, 60, random).moves,
);
const match = (player: Player, rival: Player): string =>
  describeScore(openings.flatMap((opening) => COLORS.map((color) => scoreAgainst(rival, player, color, opening))));

if (values.against) {
  const { chooseActs } = await import(pathToFileURL(resolve(values.against, 'src/engine/index.js')).href);
  for (const level of LEVELS.slice(1, -1)) {
    console.log(`${level}: ${match(playerAt(level, random), playerAt(level, random, chooseActs))}`);
  }
} else {
  for (let step = Number(values.from); step <= Number(values.to); step++) {
    console.log(`${step} against ${step - 1}: ${match(playerAt(step, random), playerAt(step - 1, random))}`);
  }
}
