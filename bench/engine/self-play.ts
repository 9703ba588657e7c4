// Plays the engine against itself and appends the games to a file, for `fit.ts`. With `--tune`, the two sides play
// with opposite nudges to the search's constants, which drift toward whichever side wins (SPSA).
import { appendFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { pick, seededRandom } from '../../src/engine/random.js';
import { search } from '../../src/engine/search.js';
import { TUNING } from '../../src/engine/tuning.js';
import { type Position, RULES } from '../../src/rules/index.js';
import { outcomeOf, playGame, type SelfPlayGame, type Thinker } from './games.js';
import { randomOpening, ruleNamed } from './openings.js';

/** A nudge is this share of a constant, and a won pair of games moves the constant by `DRIFT` of the nudge. */
const NUDGE = 0.35;
const DRIFT = 0.01;

type Tuning = typeof TUNING;

const { values } = parseArgs({
  options: {
    out: { type: 'string' },
    rules: { type: 'string', default: RULES.join() },
    seconds: { type: 'string', default: '60' },
    nodes: { type: 'string', default: '1500' },
    tune: { type: 'boolean', default: false },
    seed: { type: 'string', default: '1' },
  },
});
if (!values.out)
  throw new Error('Usage: self-play --out FILE [--rules A,B] [--seconds N] [--nodes N] [--seed N] [--tune]');

const random = seededRandom(Number(values.seed));
const rules = values.rules.split(',').map(ruleNamed);
const nodes = Number(values.nodes);
const names = Object.keys(TUNING) as (keyof Tuning)[];
const centre = names.map((name) => TUNING[name]);
const nudges = centre.map((value) => Math.max(3, value * NUDGE));
const tuningAt = (offsets: readonly number[], way: number): Tuning =>
  Object.fromEntries(names.map((name, at) => [name, Math.round(centre[at] + way * offsets[at]) | 0])) as Tuning;

const think: Thinker = (position, share, remember) => search(position, { nodes: nodes * share, remember });

/** The two sides have one table, so neither may keep what is in it. */
const tunedAs =
  (tuning: Tuning): Thinker =>
  (position, share) => {
    Object.assign(TUNING, tuning);
    return think(position, share, false);
  };

function playTuningPair(opening: Position): SelfPlayGame[] {
  const offsets = nudges.map((nudge) => (random() < 0.5 ? nudge : -nudge));
  const pair = [1, -1].map((way) => playGame(opening, [tuningAt(offsets, way), tuningAt(offsets, -way)].map(tunedAs)));
  for (const at of centre.keys()) centre[at] += (outcomeOf(pair[0]) - outcomeOf(pair[1])) * offsets[at] * DRIFT;
  return pair;
}

let played = 0;
while (performance.now() < Number(values.seconds) * 1000) {
  const rule = pick(random, rules);
  const size = rule !== 'renju' && random() < 0.08 ? pick(random, [9, 11, 13, 19, 20]) : 15;
  const opening = randomOpening(rule, size, 200, random);
  for (const game of values.tune ? playTuningPair(opening) : [playGame(opening, [think, think], random)]) {
    appendFileSync(values.out, `${JSON.stringify(game)}\n`);
    played++;
  }
}
console.log(`${played} games`);
if (values.tune) console.log(tuningAt(nudges, 0));
