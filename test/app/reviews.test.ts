import { describe, expect, it } from 'vitest';
import { type Appraisal, appraise, reviewOf } from '../../src/engine/review.js';
import { type Move, positionOf, readActs } from '../../src/rules/index.js';
import { THROWN_AWAY } from '../support/study.js';

describe('the findings', () => {
  function findingsIn(text: string) {
    const moves = readActs(text) as Move[];
    const { result } = positionOf('freestyle', 15, moves);
    const budget = { nodes: 20_000, ms: Infinity };
    const appraisals = Array.from({ length: moves.length + (result ? 0 : 1) }, (_, at) =>
      appraise({ rule: 'freestyle', size: 15, moves: moves.slice(0, at), played: moves[at], budget }),
    );
    return reviewOf(appraisals, result && Number(result.winner === 'black')).findings;
  }

  it('hold lines that really end in a five for the side that had the win', () => {
    const lined = findingsIn(THROWN_AWAY).filter(({ line }) => line);
    expect(lined).toContainEqual(expect.objectContaining({ kind: 'missed', after: 6 }));
    for (const { after, line } of lined) {
      const { result } = positionOf('freestyle', 15, [
        ...(readActs(THROWN_AWAY).slice(0, after) as Move[]),
        ...(line ?? []),
      ]);
      expect(result?.winner).toBe(after % 2 === 0 ? 'black' : 'white');
    }
  });

  it('do not call a slower win missed, and show one left to play', () => {
    const findings = findingsIn('h8 a1 i8 a3 j8 a5 k8 a7 o15 o1');
    expect(findings.filter(({ kind, after }) => kind !== 'lost' && after >= 6)).toMatchObject([
      { kind: 'unplayed', after: 10 },
    ]);
  });

  const guess = (chance: number): Appraisal => ({ chance, better: { x: 0, y: 0 }, win: null, kept: null });

  it('claim no forced win on an estimate, and no losing move in a level game', () => {
    expect(reviewOf([0.5, 0.5, 0.5, 0.95, 0.02].map(guess), null).findings).toMatchObject([
      { kind: 'lost', after: 3, line: null },
    ]);
    expect(reviewOf([0.5, 0.4, 0.6].map(guess), null).findings).toEqual([]);
  });

  it('do not blame a move that the solver could not decide, while its side still wins', () => {
    const undecided: Appraisal = { chance: 1, better: null, win: [{ x: 0, y: 0 }], kept: 'out-of-budget' };
    expect(reviewOf([undecided, guess(0.02), guess(0.98)], null).findings).toEqual([]);
    expect(reviewOf([undecided, guess(0.5), guess(0.5)], null).findings).toMatchObject([{ kind: 'missed' }]);
  });
});
