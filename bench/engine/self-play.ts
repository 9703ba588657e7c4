// Plays the engine against itself and appends the games to a file, for `fit.ts`. With `--tune`, the two sides play
// with opposite nudges to the search's constants, which drift toward whichever side wins (SPSA).
import { appendFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { board, pointOf } from '../../src/engine/board.js';
import { pick, type Random, seededRandom } from '../../src/engine/random.js';
import { Score } from '../../src/engine/scores.js';
import { candidates, ranked, search } from '../../src/engine/search.js';
import { TUNING } from '../../src/engine/tuning.js';
import { type Point, type Position, positionOf, type Rule, writeActs } from '../../src/rules/index.js';
import { randomOpening } from './openings.js';

/** One line of the file. `best` and `scores` have an entry for each of the last positions of `moves`, in order. */
export interface SelfPlayGame {
  readonly rule: Rule;
  readonly size: number;
  readonly moves: string;
  readonly best: string;
  readonly scores: readonly number[];
}

const LONGEST_GAME = 100;
/** The search meets many positions that follow a poor move, so the games must hold some too. */
const STRAY_CHANCE = 0.04;
const STRAY_AMONG = 12;

/** A nudge is this share of a constant, and a won pair of games moves the constant by `DRIFT` of the nudge. */
const NUDGE = 0.35;
const DRIFT = 0.01;

type Tuning = typeof TUNING;

/** `tunings` are for the side that moves first and the other. Without them, both share what they learn. */
function playGame(opening: Position, nodes: number, random: Random, tunings?: readonly Tuning[]): SelfPlayGame {
  const { rule } = opening;
  const { size } = opening.board;
  let position = opening;
  const best: Point[] = [];
  const scores: number[] = [];
  while (!position.result && position.moves.length < LONGEST_GAME) {
    if (tunings) Object.assign(TUNING, tunings[best.length % 2]);
    board.load(position);
    const cells = candidates();
    const { move, score } = search(position, {
      nodes: cells.length === 1 ? nodes / 8 : nodes,
      remember: !tunings && best.length > 0,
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

/** 1 where the side that moved first won, -1 where it lost, else 0. */
function outcomeOf({ scores }: SelfPlayGame): number {
  const winner = scores.findIndex((score) => score >= Score.DECIDED);
  return winner < 0 ? 0 : 1 - 2 * (winner % 2);
}

const { values } = parseArgs({
  options: {
    out: { type: 'string' },
    seconds: { type: 'string', default: '60' },
    nodes: { type: 'string', default: '1500' },
    tune: { type: 'boolean', default: false },
    seed: { type: 'string', default: '1' },
  },
});
if (!values.out) throw new Error('Usage: self-play --out FILE [--seconds N] [--nodes N] [--seed N] [--tune]');

const random = seededRandom(Number(values.seed));
const nodes = Number(values.nodes);
const names = Object.keys(TUNING) as (keyof Tuning)[];
const centre = names.map((name) => TUNING[name]);
const nudges = centre.map((value) => Math.max(3, value * NUDGE));
const tuningAt = (offsets: readonly number[], way: number): Tuning =>
  Object.fromEntries(names.map((name, at) => [name, Math.round(centre[at] + way * offsets[at]) | 0])) as Tuning;

function playTuningPair(opening: Position): SelfPlayGame[] {
  const offsets = nudges.map((nudge) => (random() < 0.5 ? nudge : -nudge));
  const pair = [1, -1].map((way) =>
    playGame(opening, nodes, random, [tuningAt(offsets, way), tuningAt(offsets, -way)]),
  );
  for (const at of centre.keys()) centre[at] += (outcomeOf(pair[0]) - outcomeOf(pair[1])) * offsets[at] * DRIFT;
  return pair;
}

let played = 0;
while (performance.now() < Number(values.seconds) * 1000) {
  const rule = random() < 0.3 ? 'renju' : 'freestyle';
  const size = rule === 'freestyle' && random() < 0.08 ? pick(random, [9, 11, 13, 19, 20]) : 15;
  const opening = randomOpening(rule, size, 200, random);
  for (const game of values.tune ? playTuningPair(opening) : [playGame(opening, nodes, random)]) {
    appendFileSync(values.out, `${JSON.stringify(game)}\n`);
    played++;
  }
}
console.log(`${played} games`);
if (values.tune) console.log(tuningAt(nudges, 0));
