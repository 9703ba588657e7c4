import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { flawOf } from '../../bench/puzzles/prove.js';
import { JUDGING_NODES } from '../../src/engine/attempt.js';
import { DAY } from '../../src/match/index.js';
import {
  dailyAttempt,
  extended,
  gameOfAttempt,
  newAttempt,
  readAttempt,
  writeAttempt,
} from '../../src/puzzles/attempt.js';
import { allPuzzles, indicesOf } from '../../src/puzzles/collection.js';
import { dailyIndex } from '../../src/puzzles/daily.js';
import { DIFFICULTIES, difficultyOf, PUZZLE_KINDS, PUZZLE_RULES } from '../../src/puzzles/puzzle.js';
import { boardOf, canonicalKey, isRefusal, type Point, playMove, readActs, writeAct } from '../../src/rules/index.js';
import { defended, judged, pointsIn, winningMove } from '../support/puzzles.js';
import { seedOr } from '../support/seed.js';

const puzzles = allPuzzles();

describe('the collection', () => {
  it('holds over 500, a good share of each kind, distinct up to symmetry', () => {
    expect(new Set(puzzles.map(({ moves }) => canonicalKey(boardOf(15, moves)))).size).toBe(puzzles.length);
    for (const rule of PUZZLE_RULES) {
      expect(indicesOf({ kind: 'defence', rule }).length).toBeGreaterThanOrEqual(100);
      for (const difficulty of DIFFICULTIES) {
        expect(indicesOf({ kind: 'attack', rule, difficulty }).length).toBeGreaterThanOrEqual(100);
        expect(indicesOf({ kind: 'defence', rule, difficulty }).length).toBeGreaterThanOrEqual(10);
      }
    }
  });

  it('proves again, in a seeded sample', () => {
    for (const kind of PUZZLE_KINDS) {
      const sample = fc.sample(fc.constantFrom(...indicesOf({ kind })), {
        seed: seedOr(6),
        numRuns: 7,
        unbiased: true,
      });
      for (const index of sample) expect(flawOf(puzzles[index], JUDGING_NODES / 10)).toBeNull();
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
    expect(
      `puzzle-try:${writeAttempt({ ...newAttempt(puzzles.length - 1), day: 99_999, line })}:o15`.length,
    ).toBeLessThanOrEqual(100);
  });
});

describe("the day's puzzle", () => {
  const monday = Date.parse('2027-01-04') / DAY;

  it.each(PUZZLE_RULES)('is easy on Monday, grows harder until Sunday, and is new for a year: %s', (rule) => {
    const year = Array.from({ length: 52 * 7 }, (_, day) => puzzles[dailyIndex(monday + day, rule)]);
    expect(new Set(year).size).toBe(year.length);
    expect(year.every((puzzle) => puzzle.rule === rule && puzzle.kind === 'attack')).toBe(true);
    for (let start = 0; start < year.length; start += 7) {
      const week = year.slice(start, start + 7);
      expect(week).toEqual(week.toSorted((a, b) => a.length - b.length));
      expect([week[0], week[3], week[6]].map(difficultyOf)).toEqual(['easy', 'medium', 'hard']);
    }
  });

  it('stays the one that a button showed', () => {
    expect(readAttempt('d20812.', monday)).toEqual(dailyAttempt(20_812, 562));
    const daily = dailyAttempt(monday, dailyIndex(monday, 'renju'));
    expect(readAttempt(writeAttempt(daily), monday)).toEqual(daily);
    // It opens, but not as the day's.
    expect(readAttempt(`d${monday}-750.`, monday)).toEqual(newAttempt(750));
    for (const text of [`d${monday + 1}-1.`, `d${monday}-9999.`, 'p1-1.']) expect(readAttempt(text, monday)).toBeNull();
  });
});

describe('judging', () => {
  const attemptAt = (moves, length) => ({
    ...newAttempt(0),
    puzzle: { kind: 'attack' as const, rule: 'freestyle' as const, length, moves: readActs(moves) as Point[] },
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

  it('says that a move is slow, and keeps the solution back', () => {
    expect(judged(attemptAt('h8 a1 i8 o1 j8 a15 k8 o15', 1), { x: 2, y: 2 })).toEqual({
      verdict: 'slow',
    });
  });

  it('accepts every defence, and no four that only puts the threat off', () => {
    const answers = (moves) => {
      const attempt = attemptAt(moves, 2);
      const verdicts = Object.fromEntries(
        pointsIn(attempt).map((point) => [writeAct(point), defended(attempt, point).verdict]),
      );
      return ['stops', 'delays'].map((verdict) =>
        Object.keys(verdicts)
          .filter((name) => verdicts[name] === verdict)
          .sort()
          .join(),
      );
    };
    expect(answers('a1 h8 o1 i8 a15 j8')).toEqual(['g8,k8', '']);
    expect(answers('a1 h8 o1 i8 a15 k8')).toEqual(['g8,j8,l8', '']);
    expect(answers('a1 h8 b1 i8 c1 j8')).toEqual(['g8,k8', 'd1,e1']);
    // A four that is itself a block.
    expect(answers('k9 h8 k10 i8 k12 j8 a1 k13')[0]).toContain('k8');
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
