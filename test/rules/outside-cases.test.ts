import { describe, expect, it } from 'vitest';
import { barredPoints, isRefusal, playMove, positionOf, readActs, writeAct } from '../../src/rules/index.js';
import { readCases } from '../support/cases.js';

describe('outside cases', () => {
  it('finds every forbidden point and its kind', () => {
    for (const { moves, forbidden } of readCases('renju-forbidden.jsonl')) {
      const bars = barredPoints(positionOf('renju', 15, readActs(moves)));
      expect(Object.fromEntries(bars.map(({ point, kind }) => [writeAct(point), kind])), moves).toEqual(forbidden);
    }
  });

  it('ends every game on its last move with the stated winner', () => {
    for (const { rule, size = 15, moves, result } of readCases('games.jsonl')) {
      let position = positionOf(rule, size);
      for (const move of readActs(moves)) {
        position = playMove(position, move);
        expect(isRefusal(position), moves).toBe(false);
      }
      expect(position.result?.winner, moves).toBe(result);
    }
  });
});
