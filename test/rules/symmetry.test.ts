import { describe, expect, it } from 'vitest';
import { LANGUAGES, wordsIn } from '../../src/i18n/index.js';
import {
  allPoints,
  boardOf,
  canonicalKey,
  positionKey,
  positionKeys,
  RENJU_OPENINGS,
  readActs,
  renjuOpeningCode,
  renjuOpeningOf,
  SYMMETRIES,
  transform,
} from '../../src/rules/index.js';
import { readCases } from '../support/cases.js';

describe("a position's key", () => {
  const moves = readActs('h8 i9 j7 g9 c3 o15');

  it('is the same however the stones are turned, shifted or ordered', () => {
    const others = [
      ...SYMMETRIES.map((symmetry) => moves.map((move) => transform(15, move, symmetry))),
      moves.map(({ x, y }) => ({ x: x + 2, y: y - 1 })),
      readActs('c3 g9 h8 o15 j7 i9'),
      readActs('h8 i9 j7 pass pass g9 c3 o15'),
    ];
    // Keys are stored, so this one must never change.
    expect(new Set(others.map(positionKey))).toEqual(new Set(['11ec23ff631a3395']));
  });

  it('tells colours apart, and every position of the outside games', () => {
    expect(positionKey(readActs('i9 h8 j7 g9 c3 o15'))).not.toBe(positionKey(moves));
    const boards = new Map();
    for (const { size = 15, moves } of readCases('games.jsonl').slice(0, 20)) {
      const game = readActs(moves);
      for (const [index, key] of [...positionKeys(game).entries()].slice(9)) {
        const board = canonicalKey(boardOf(size, game.slice(0, index + 1)));
        expect(boards.get(key) ?? board).toBe(board);
        boards.set(key, board);
      }
    }
    expect(boards.size).toBeGreaterThan(300);
  });
});

describe('the renju openings', () => {
  it('name every start within 3x3 and 5x5, one name for each shape', () => {
    const within = (reach) => allPoints(15).filter(({ x, y }) => Math.max(Math.abs(x - 7), Math.abs(y - 7)) <= reach);
    const starts = within(1).flatMap((second) => within(2).map((third) => [{ x: 7, y: 7 }, second, third]));
    const legal = starts.filter((moves) => new Set(moves.map(({ x, y }) => x * 15 + y)).size === 3);
    const named = new Set(legal.map((moves) => `${renjuOpeningOf(15, moves)} ${canonicalKey(boardOf(15, moves))}`));
    expect([...named].map((pair) => pair.split(' ')[0]).sort()).toEqual(RENJU_OPENINGS.toSorted());
  });

  it.each([
    [15, 'h8 i8 i9 a1', 'kagetsu', 'D4'],
    [15, 'h8 g7 i7', 'hogetsu', 'I7'],
    [19, 'j10 k11 h8', 'suisei', 'I13'],
  ])('on %i call %s %s', (size, moves, name, code) => {
    expect([renjuOpeningOf(size, readActs(moves)), renjuOpeningCode(name)]).toEqual([name, code]);
  });

  it.each(['h8 h9', 'h8 h10 h9', 'h8 h9 h11', 'g8 g9 g10'])('leave %s unnamed', (moves) => {
    expect([15, 16].map((size) => renjuOpeningOf(size, readActs(moves)))).toEqual([null, null]);
  });

  it.each(LANGUAGES)('have 26 names in %s', (language) => {
    const names = RENJU_OPENINGS.map((name) => wordsIn(language).referee.renjuOpenings[name]);
    expect(new Set(names.filter(Boolean)).size).toBe(26);
  });
});
