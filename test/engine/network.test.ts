import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { compile, KERNELS } from '../../bench/engine/kernels.js';
import { endBatch, study, weights } from '../../bench/engine/learner.js';
import type { Sample } from '../../bench/engine/samples.js';
import { cellOf, loadBoard } from '../../src/engine/board.js';
import { prepareNetwork } from '../../src/engine/evaluate.js';
import { kernel, state } from '../../src/engine/kernel.js';
import { readWeights, weightsFile } from '../../src/engine/network/load.js';
import { Score } from '../../src/engine/scores.js';
import { type Point, type Position, positionOf, RULES } from '../../src/rules/index.js';
import { seeds } from '../support/seed.js';
import { crowded } from './positions.js';

const noLosses = () => ({ value: 0, values: 0, policy: 0, policies: 0 });

function sampleOf({ rule, board: { size }, moves }: Position, chance = 0.5): Sample {
  const cells = Uint16Array.from(moves as Point[], cellOf);
  return { rule, size, cells, stones: cells.length, chance, best: 0, defences: null };
}

function scoreOf(position: Position) {
  loadBoard(position);
  prepareNetwork();
  return kernel.evaluate();
}

test.each(Object.keys(KERNELS) as (keyof typeof KERNELS)[])('%s.wasm is what its source compiles to', async (name) => {
  expect(readFileSync(`${name}.wasm`).equals(await compile(name))).toBe(true);
});

test('moves and takebacks give the score that a fresh start gives', () => {
  for (const seed of seeds(20)) {
    const { moves } = crowded('freestyle', 5 + (seed % 16), 16, seed);
    const upTo = (count: number) => positionOf('freestyle', 5 + (seed % 16), moves.slice(0, count));
    const expected = scoreOf(upTo(10));
    scoreOf(upTo(3));
    for (const move of moves.slice(3)) kernel.play(cellOf(move as Point), state.side);
    kernel.evaluate();
    for (let left = moves.length; left > 10; left--) kernel.undo();
    expect(kernel.evaluate()).toBe(expected);
  }
});

test.each(RULES)('under %s the engine computes what the fitter does, but for rounding', (rule) => {
  weights.set(readWeights(weightsFile(rule)));
  // An empty batch, to make the fitter forget the last rule set's vectors.
  endBatch(0);
  for (const seed of seeds(30)) {
    const position = crowded(rule, rule === 'renju' ? 15 : 9 + (seed % 12), 4 + (seed % 7), seed);
    const logit = study(sampleOf(position), noLosses(), false);
    expect(Math.abs(scoreOf(position) / Score.PER_LOGIT - logit)).toBeLessThan(0.25);
  }
});

test('the fitter learns what it is shown', () => {
  weights.set(readWeights(weightsFile('freestyle')));
  endBatch(0);
  const sample = sampleOf(crowded('freestyle', 15, 6, 1), 0.3);
  for (let step = 0; step < 200; step++) {
    study(sample, noLosses(), true);
    endBatch(0.0005);
  }
  expect(1 / (1 + Math.exp(-study(sample, noLosses(), false)))).toBeCloseTo(0.3, 1);
});
