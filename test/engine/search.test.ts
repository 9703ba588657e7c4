import { expect, test } from 'vitest';
import { analyse } from '../../src/engine/index.js';
import { Score, winChance } from '../../src/engine/scores.js';
import { search } from '../../src/engine/search.js';
import { checkMove, type Point, RULES, writeAct } from '../../src/rules/index.js';
import { after } from './positions.js';

// A change here means that the search or the weights changed. Play a match before accepting it.
test('the fixed-node signature', () => {
  const signature = RULES.map((rule) => {
    const { move, score, depth } = search(after(rule, 'g7 h9 k8 i8'), { nodes: 20_000 });
    return `${rule} ${move && writeAct(move)} ${score} ${depth}`;
  });
  expect(signature).toMatchInlineSnapshot(`
    [
      "freestyle j7 263 15",
      "standard j7 291 15",
      "renju j7 135 15",
      "caro j7 232 13",
      "omok j7 267 15",
    ]
  `);
});

test('a search does not depend on those before it', () => {
  const run = () => search(after('freestyle', 'g7 h9 k8 i8'), { nodes: 5000 });
  const first = run();
  search(after('renju', 'h8 i9'), { nodes: 5000 });
  expect(run()).toEqual(first);
});

test('a renju position where the block is barred is answered within its budget', () => {
  const position = after('renju', 'h8 g6 f6 g5 f7 g4 h7 g3 g2 a1');
  for (const budget of [{ nodes: 10_000 }, { ms: 50 }]) {
    const { move, nodes } = search(position, budget);
    expect(checkMove(position, move as Point)).toBeNull();
    expect(nodes).toBeLessThan(11_000);
  }
});

test('the search finds a win by threats', () => {
  expect(search(after('freestyle', 'h8 a1 i8 a15 i9 o1'), { nodes: 20_000 }).score).toBeGreaterThan(Score.DECIDED);
});

// The position is engine-labelled by Rapfi. Each of Black's turns in the proof must also refute a pass.
test('a thorough search proves a renju win that needs a quiet move', () => {
  const position = after('renju', 'g6 c3 a4 f6 f7 e8 h7 e7 i8');
  expect(search(position, { nodes: 80_000, thorough: true }).score).toBeGreaterThan(Score.DECIDED);
});

test.each(RULES)("under %s the two sides' chances add up to one, and rise with the score", (rule) => {
  const chances = [-Score.WIN, -3000, -200, 0, 200, 3000, Score.WIN].map((score) => winChance(score, rule));
  expect(chances).toEqual([...new Set(chances)].sort((a, b) => a - b));
  for (const [at, chance] of chances.entries()) expect(chance + chances[6 - at]).toBeCloseTo(1);
});

test('analysis gives the chance of the side to move, with a proof where there is one', () => {
  const budget = { nodes: 20_000 };
  expect(analyse(after('freestyle', 'h8 a1 i8 a15 i9 o1'), budget)).toMatchObject({
    score: 1,
    proof: { verdict: 'proven' },
  });
  expect(analyse(after('freestyle', 'h8 a1 i9'), budget).score).toBeLessThan(0.2);
  expect(analyse(after('freestyle', 'a1 b1 a2 b2 a3 b3 a4 b4 a5'), budget)).toMatchObject({ score: 0, best: null });
});
