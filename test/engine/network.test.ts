import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { compile, KERNELS } from '../../bench/engine/kernels.js';
import { endBatch, study, weights } from '../../bench/engine/learner.js';
import type { Sample } from '../../bench/engine/samples.js';
import { board, cellOf } from '../../src/engine/board.js';
import { evaluation } from '../../src/engine/evaluate.js';
import { readWeights } from '../../src/engine/network/load.js';
import { Score } from '../../src/engine/scores.js';
import { type Point, type Position, positionOf } from '../../src/rules/index.js';
import { crowded } from './positions.js';

const WEIGHTS = 'src/engine/network/weights.bin';
const noLosses = () => ({ value: 0, values: 0, policy: 0, policies: 0 });

function sampleOf({ rule, board: { size }, moves }: Position, chance = 0.5): Sample {
  const cells = Uint16Array.from(moves as Point[], cellOf);
  return { isRenju: rule === 'renju', size, cells, stones: cells.length, chance, best: 0, defences: null };
}

function scoreOf(position: Position) {
  board.load(position);
  evaluation.prepare();
  return evaluation.evaluate();
}

test.each(Object.keys(KERNELS) as (keyof typeof KERNELS)[])('%s.wasm is what its source compiles to', async (name) => {
  expect(readFileSync(`${name}.wasm`).equals(await compile(name))).toBe(true);
});

test('moves and takebacks give the score that a fresh start gives', () => {
  for (let seed = 0; seed < 20; seed++) {
    const { moves } = crowded('freestyle', 5 + (seed % 16), 16, seed);
    const upTo = (count: number) => positionOf('freestyle', 5 + (seed % 16), moves.slice(0, count));
    const expected = scoreOf(upTo(10));
    scoreOf(upTo(3));
    for (const move of moves.slice(3)) board.play(cellOf(move as Point), board.state.side);
    evaluation.evaluate();
    for (let left = moves.length; left > 10; left--) board.undo();
    expect(evaluation.evaluate()).toBe(expected);
  }
});

test('the engine computes what the fitter does, but for rounding', () => {
  weights.set(readWeights(WEIGHTS));
  for (let seed = 0; seed < 30; seed++) {
    const position = crowded(seed % 3 ? 'freestyle' : 'renju', seed % 3 ? 9 + (seed % 12) : 15, 4 + (seed % 7), seed);
    const logit = study(sampleOf(position), noLosses(), false);
    expect(Math.abs(scoreOf(position) / Score.PER_LOGIT - logit)).toBeLessThan(0.25);
  }
});

test('the fitter learns what it is shown', () => {
  weights.set(readWeights(WEIGHTS));
  const sample = sampleOf(crowded('freestyle', 15, 6, 1), 0.3);
  for (let step = 0; step < 200; step++) {
    study(sample, noLosses(), true);
    endBatch(0.0005);
  }
  expect(1 / (1 + Math.exp(-study(sample, noLosses(), false)))).toBeCloseTo(0.3, 1);
});
