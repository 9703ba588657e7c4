// Plays this build against another, in one process and from both sides of even openings, until a sequential test decides.
import { appendFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { pick, seededRandom } from '../../src/engine/random.js';
import { search } from '../../src/engine/search.js';
import { outcomeOf, playGame, type Thinker } from './games.js';
import { randomOpening, ruleNamed } from './openings.js';
import { describeScore, evidenceOfGain } from './score.js';

const USAGE = `Usage: duel OTHER_DIST [--rules A,B] [--nodes N] [--their-nodes N] [--games N] [--seed N]
  [--gain ELO (stop once this gain, or none, is shown)] [--out FILE (keep the games for fitting)]`;
/** The log of the odds at which the test stops, for one error in twenty either way. */
const CONVINCING = Math.log(19);
const LEAST_GAMES = 60;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rules: { type: 'string', default: 'freestyle' },
    nodes: { type: 'string', default: '5000' },
    'their-nodes': { type: 'string' },
    games: { type: 'string', default: '1000' },
    gain: { type: 'string' },
    seed: { type: 'string', default: '1' },
    out: { type: 'string' },
  },
});
if (positionals.length !== 1) throw new Error(USAGE);

const other: { search: typeof search } = await import(
  pathToFileURL(resolve(positionals[0], 'src/engine/search.js')).href
);

/** CPU time, unlike the clock's, means much the same on a busy machine. */
function timed(run: typeof search, nodes: number): { think: Thinker; microseconds: number } {
  const side = {
    microseconds: 0,
    think: ((position, share, remember) => {
      const before = process.cpuUsage();
      const result = run(position, { nodes: nodes * share, remember });
      const { user, system } = process.cpuUsage(before);
      side.microseconds += user + system;
      return result;
    }) satisfies Thinker,
  };
  return side;
}

const ours = timed(search, Number(values.nodes));
const theirs = timed(other.search, Number(values['their-nodes'] ?? values.nodes));
const random = seededRandom(Number(values.seed));
const rules = values.rules.split(',').map(ruleNamed);
const points: number[] = [];
const isDecided = (): boolean =>
  points.length >= LEAST_GAMES && Math.abs(evidenceOfGain(points, Number(values.gain ?? 0))) >= CONVINCING;

while (points.length < Number(values.games) && !isDecided()) {
  const opening = randomOpening(pick(random, rules), 15, 100, random);
  for (const way of [1, -1]) {
    const game = playGame(opening, way === 1 ? [ours.think, theirs.think] : [theirs.think, ours.think]);
    points.push((1 + way * outcomeOf(game)) / 2);
    if (values.out) appendFileSync(values.out, `${JSON.stringify(game)}\n`);
  }
  if (points.length % 100 === 0) console.error(`After ${points.length}: ${describeScore(points)}`);
}
const ratio = (ours.microseconds / theirs.microseconds).toFixed(2);
console.log(`${describeScore(points)}, with ${ratio} of their CPU time${isDecided() ? '; the test decided' : ''}`);
