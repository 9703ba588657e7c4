// Plays the engine against itself and appends the games to a file, for `fit.ts`.
import { appendFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { board, pointOf } from '../../src/engine/board.js';
import { pick, type Random, seededRandom } from '../../src/engine/random.js';
import { Score } from '../../src/engine/scores.js';
import { candidates, ranked, search } from '../../src/engine/search.js';
import { type Point, positionOf, type Rule, writeActs } from '../../src/rules/index.js';
import { randomOpening } from './openings.js';

/** One line of the file. `best` and `scores` have an entry for each of the last positions of `moves`, in order. */
export interface SelfPlayGame {
  readonly rule: Rule;
  readonly size: number;
  readonly moves: string;
  readonly best: string;
  readonly scores: readonly number[];
}

const LONGEST_GAME = 110;
/** The search meets many positions that follow a poor move, so the games must hold some too. */
const STRAY_CHANCE = 0.06;
const STRAY_AMONG = 12;

function playGame(nodes: number, random: Random): SelfPlayGame {
  const rule = random() < 0.3 ? 'renju' : 'freestyle';
  const size = rule === 'freestyle' && random() < 0.1 ? pick(random, [9, 11, 13, 19, 20]) : 15;
  let position = randomOpening(rule, size, 250, random);
  const best: Point[] = [];
  const scores: number[] = [];
  while (!position.result && position.moves.length < LONGEST_GAME) {
    board.load(position);
    const cells = candidates();
    const { move, score } = search(position, {
      nodes: cells.length === 1 ? nodes / 8 : nodes,
      remember: best.length > 0,
    });
    if (!move) break;
    best.push(move);
    scores.push(score);
    const strays = Math.abs(score) < Score.DECIDED && random() < STRAY_CHANCE;
    const played = strays ? pointOf(pick(random, ranked(cells).slice(0, STRAY_AMONG)).cell) : move;
    position = positionOf(rule, size, [...position.moves, played]);
    if (score >= Score.WIN - 7) break;
  }
  return { rule, size, moves: writeActs(position.moves), best: writeActs(best), scores };
}

const { values } = parseArgs({
  options: {
    out: { type: 'string' },
    seconds: { type: 'string', default: '60' },
    nodes: { type: 'string', default: '2000' },
    seed: { type: 'string', default: '1' },
  },
});
if (!values.out) throw new Error('Usage: self-play --out FILE [--seconds N] [--nodes N] [--seed N]');

const random = seededRandom(Number(values.seed));
let games = 0;
let positions = 0;
while (performance.now() < Number(values.seconds) * 1000) {
  const game = playGame(Number(values.nodes), random);
  appendFileSync(values.out, `${JSON.stringify(game)}\n`);
  games++;
  positions += game.scores.length;
}
console.log(`${games} games, ${positions} positions`);
