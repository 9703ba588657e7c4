// Fits one rule set's weights to games from `self-play.ts`.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { HIDDEN_WEIGHTS, WEIGHT_SCALE } from '../../src/engine/network/layout.js';
import { readWeights } from '../../src/engine/network/load.js';
import { seededRandom } from '../../src/engine/random.js';
import { endBatch, type Losses, study, weights } from './learner.js';
import { ruleNamed } from './openings.js';
import { readGames, type Sample, samplesOf } from './samples.js';

const BATCH = 256;
const WARM_UP_BATCHES = 200;
/** One game in this many is kept back, to show how well the fit carries over. */
const HELD_OUT = 25;

const { values, positionals: files } = parseArgs({
  allowPositionals: true,
  options: {
    rule: { type: 'string' },
    /** Rule sets close enough that their games teach this one too. */
    also: { type: 'string', default: '' },
    out: { type: 'string' },
    from: { type: 'string' },
    epochs: { type: 'string', default: '4' },
    rate: { type: 'string', default: '0.002' },
  },
});
if (!values.rule || !values.out || files.length === 0) {
  throw new Error('Usage: fit GAMES… --rule RULE --out WEIGHTS [--also A,B] [--from WEIGHTS] [--epochs N] [--rate N]');
}

const random = seededRandom(1);
const rule = ruleNamed(values.rule);
const games = files
  .flatMap(readGames)
  .filter((game) => game.rule === rule || values.also.split(',').includes(game.rule))
  .map((game) => samplesOf(game).map((sample): Sample => ({ ...sample, rule })));
const training = games.filter((_, at) => at % HELD_OUT !== 0).flat();
const heldOut = games.filter((_, at) => at % HELD_OUT === 0).flat();
console.log(`${games.length} games, ${training.length} positions to fit, ${heldOut.length} held out`);

if (values.from) weights.set(readWeights(values.from));
else weights.set(weights.map((_, at) => (random() - 0.5) * (at < HIDDEN_WEIGHTS ? 0.05 : 0.3)));

function shuffle(samples: Sample[]): void {
  for (let at = samples.length - 1; at > 0; at--) {
    const other = Math.floor(random() * (at + 1));
    [samples[at], samples[other]] = [samples[other], samples[at]];
  }
}

const noLosses = (): Losses => ({ value: 0, values: 0, policy: 0, policies: 0 });
const describe = ({ value, values, policy, policies }: Losses): string =>
  `value ${(value / values).toFixed(4)}, policy ${(policy / policies).toFixed(3)}`;

function heldOutLosses(): string {
  const losses = noLosses();
  for (const sample of heldOut) study(sample, losses, false);
  return describe(losses);
}

console.log(`Held out, at the start: ${heldOutLosses()}`);
const epochs = Number(values.epochs);
const batches = (epochs * training.length) / BATCH;
let done = 0;
for (let epoch = 1; epoch <= epochs; epoch++) {
  const fitted = noLosses();
  shuffle(training);
  training.forEach((sample, at) => {
    study(sample, fitted, true);
    if (at % BATCH !== BATCH - 1) return;
    done++;
    endBatch(Number(values.rate) * Math.min(done / WARM_UP_BATCHES, 1) * (1 - done / batches));
  });
  console.log(`Epoch ${epoch}: ${describe(fitted)}; held out: ${heldOutLosses()}`);
}

const bytes = Buffer.alloc(weights.length * 2);
for (const [at, weight] of weights.entries()) bytes.writeInt16LE(Math.round(weight * WEIGHT_SCALE), at * 2);
writeFileSync(values.out, bytes);
