import { describe, expect, it } from 'vitest';
import { reviewFor } from '../../src/app/study/reviews.js';
import { reviewMessage } from '../../src/discord/study/views/review.js';
import { type Appraisal, appraise, reviewOf } from '../../src/engine/review.js';
import { wordsIn } from '../../src/i18n/index.js';
import { type Move, positionOf, readActs } from '../../src/rules/index.js';
import { allowed, askersIn, newPlace, startApp } from '../support/app.js';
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

describe('the review of a record', () => {
  async function reviewed(text: string, changes: object = {}) {
    const app = await startApp({ connected: false });
    const [alice] = askersIn(newPlace(), 1);
    const moves = readActs(text);
    const { result } = positionOf('freestyle', 15, moves);
    const study = { rule: 'freestyle', size: 15, key: 'a.1', moves, result, stored: null, players: {}, ...changes };
    const review = allowed(await reviewFor(app, alice, study));
    const audience = { words: wordsIn('en'), canAttach: true };
    const pages = [-1, 0].map((page) => reviewMessage(audience, study, review, page));
    return { review, text: JSON.stringify(pages.map(({ content, rows }) => [content, rows])) };
  }

  it.for([5, 6])('blames none of %i set stones, and gives them one chance', async (setup) => {
    const { review } = await reviewed('h8 a1 i8 a3 j8 a5 k8 g8 l8', { setup });
    expect(review.findings.filter(({ kind, after }) => after < setup + Number(kind === 'lost'))).toEqual([]);
    expect(new Set(review.chances.slice(0, setup + 1)).size).toBe(1);
    expect([review.chances.length, review.chances.at(-1)]).toEqual([10, 1]);
  });

  it('says that a move lost the game only where the game was lost', async () => {
    const [moves, setup] = ['h8 g8 i8 h9 j8 i7 k8 o1', 7];
    const open = await reviewed(moves, { setup });
    expect(open.text).toContain(
      '**Move 1 was a serious mistake.** White played O1. That allowed a forced win in 1 move.',
    );
    expect(open.text).not.toMatch(/lost|losing/);
    const resigned = await reviewed(moves, { setup, declared: { winner: 'black', by: 'resignation' } });
    expect(resigned.text).toContain('**Move 1 lost the game.**');
  });
});
