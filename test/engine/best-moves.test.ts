import { expect, test } from 'vitest';
import { bestMoves } from '../../src/engine/index.js';
import { positionOf, RULES, writeAct, writeActs } from '../../src/rules/index.js';
import { seeds } from '../support/seed.js';
import { after, crowded } from './positions.js';

const budget = { nodes: 30_000 };

test('it gives different moves, best first, each with a legal line that starts with it', () => {
  for (const seed of seeds(40)) {
    const rule = RULES[seed % RULES.length];
    const position = crowded(rule, rule === 'renju' ? 15 : 5 + (seed % 16), seed % 23, seed);
    const found = bestMoves(position, 3, { nodes: 6000 });
    expect(found.length).toBeGreaterThan(0);
    expect(new Set(found.map(({ move }) => writeAct(move))).size).toBe(found.length);
    expect(found).toEqual(found.toSorted((a, b) => b.chance - a.chance));
    for (const { move, line, chance, proved } of found) {
      expect(line[0]).toEqual(move);
      const { result } = positionOf(rule, position.board.size, [...position.moves, ...line]);
      expect(proved).toBe(chance === 1 ? 'win' : chance === 0 ? 'loss' : null);
      if (proved && result) expect(result.winner === position.toMove).toBe(proved === 'win');
    }
  }
});

test('a proved win is played out to its five, and so is a proved loss', () => {
  const [win] = bestMoves(after('freestyle', 'h8 a1 i8 a15 i9 o1'), 3, budget);
  expect(win).toMatchObject({ chance: 1, proved: 'win' });
  expect(after('freestyle', `h8 a1 i8 a15 i9 o1 ${writeActs(win.line)}`).result?.winner).toBe('black');
  const [loss] = bestMoves(after('freestyle', 'h8 a1 i8 a15 j8 o1 k8'), 3, budget);
  expect(loss).toMatchObject({ chance: 0, proved: 'loss', line: { length: 2 } });
});

test('a five comes before a block, a block stands alone, and a finished game has no moves', () => {
  const moves = (acts: string) => writeActs(bestMoves(after('freestyle', acts), 3, budget).map(({ move }) => move));
  expect(moves('a1 h8 a2 h9 a3 h10 a4 h11')).toBe('a5');
  expect(moves('a1 h8 a2 h9 a3 c12 a4')).toBe('a5');
  expect(moves('a1 b1 a2 b2 a3 b3 a4 b4 a5')).toBe('');
});

test('mirror images of one move are shown once', () => {
  const offsets = bestMoves(after('freestyle', 'h8'), 3, budget).map(({ move }) =>
    move === 'pass' ? move : [Math.abs(move.x - 7), Math.abs(move.y - 7)].sort().join(),
  );
  expect(new Set(offsets).size).toBe(3);
});
