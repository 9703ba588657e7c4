import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { flawOf } from '../../bench/puzzles/prove.js';
import { JUDGING_NODES } from '../../src/engine/attempt.js';
import { extended, gameOfAttempt, newAttempt, writeAttempt } from '../../src/puzzles/attempt.js';
import { allPuzzles, indicesOf } from '../../src/puzzles/collection.js';
import { DIFFICULTIES, PUZZLE_RULES } from '../../src/puzzles/puzzle.js';
import { boardOf, canonicalKey, isRefusal, type Point, playMove, readActs, writeAct } from '../../src/rules/index.js';
import { judged, pointsIn, winningMove } from '../support/puzzles.js';
import { seedOr } from '../support/seed.js';

const puzzles = allPuzzles();

describe('the collection', () => {
  it('holds over 500, a good share of each kind, distinct up to symmetry', () => {
    expect(new Set(puzzles.map(({ moves }) => canonicalKey(boardOf(15, moves)))).size).toBe(puzzles.length);
    for (const rule of PUZZLE_RULES) {
      for (const difficulty of DIFFICULTIES) expect(indicesOf({ rule, difficulty }).length).toBeGreaterThan(500 / 6);
    }
  });

  it('proves again, in a seeded sample', () => {
    for (const puzzle of fc.sample(fc.constantFrom(...puzzles), { seed: seedOr(6), numRuns: 12, unbiased: true })) {
      expect(flawOf(puzzle, JUDGING_NODES / 10)).toBeNull();
    }
  });

  it('would not take a wrong length or an undecided move', () => {
    const puzzle = puzzles[indicesOf({ difficulty: 'hard' })[0]];
    for (const change of [-1, 1])
      expect(flawOf({ ...puzzle, length: puzzle.length + change }, 1e6)).toBe('wrong-length');
    expect(flawOf(puzzle, 3)).toBe('undecided');
  });

  it('fits the longest attempt in a button', () => {
    const longest = Math.max(...puzzles.map(({ length }) => length));
    const line = Array.from({ length: 2 * longest - 2 }, () => ({ x: 14, y: 14 }));
    expect(`puzzle-try:${writeAttempt({ ...newAttempt(0), day: 99_999, line })}:o15`.length).toBeLessThanOrEqual(100);
  });
});

describe('judging', () => {
  const attemptAt = (moves, length) => ({
    ...newAttempt(0),
    puzzle: { rule: 'freestyle' as const, length, moves: readActs(moves) as Point[] },
  });
  const verdictOn = (attempt, move) => judged(attempt, readActs(move)[0]).verdict;

  it('accepts every move that wins in time, and says why another does not', () => {
    const openThree = attemptAt('h8 a1 i8 o1 j8 a15', 2);
    const right = pointsIn(openThree).filter((point) => judged(openThree, point).verdict === 'right');
    expect(writeAct(right[0]) + writeAct(right[1]) + right.length).toBe('g8k82');
    expect(verdictOn(openThree, 'c3')).not.toBe('right');
    expect(verdictOn(attemptAt('h8 g8 i8 a1 j8 o1', 3), 'k8')).toBe('held');
    expect(verdictOn(attemptAt('h8 g8 i8 a1 j8 o1', 3), 'c13')).toBe('quiet');
    expect(verdictOn(attemptAt('h8 b2 i8 c2 j8 d2', 2), 'c13')).toBe('loses');
  });

  it("answers a move that is too slow with White's move alone, and keeps the solution back", () => {
    expect(judged(attemptAt('h8 a1 i8 o1 j8 a15 k8 o15', 1), { x: 2, y: 2 })).toEqual({
      verdict: 'slow',
      line: [expect.anything()],
    });
  });

  it('shows refutations that the referee allows', () => {
    for (const attempt of [0, 3].map(newAttempt)) {
      for (const point of pointsIn(attempt).filter((_, index) => index % 19 === 0)) {
        const judgement = judged(attempt, point);
        let { position } = gameOfAttempt(extended(attempt, point));
        for (const move of 'line' in judgement ? judgement.line : []) {
          const next = playMove(position, move);
          if (isRefusal(next)) throw new Error(`${writeAct(move)} is ${next.refused}`);
          position = next;
        }
        expect(position.result?.winner).toBe(judgement.verdict === 'loses' ? 'white' : undefined);
      }
    }
  });

  it('never calls a move wrong for want of nodes', () => {
    const attempt = newAttempt(indicesOf({ difficulty: 'hard' })[0]);
    expect(judged(attempt, winningMove(attempt), 3)).toEqual({ verdict: 'undecided' });
  });
});
