// Node compares boards many times faster than `expect` does.
import { deepStrictEqual } from 'node:assert';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  boardOf,
  canonicalKey,
  checkAct,
  gameOf,
  isRefusal,
  legalActs,
  OPENINGS,
  playAct,
  RULES,
  readActs,
  resolveVariant,
  SYMMETRIES,
  seatOfColor,
  transform,
  VARIANTS,
  writeActs,
} from '../../src/rules/index.js';
import { played, SEEDED } from './support.js';

function exists({ rule, opening, size }): boolean {
  if (size < 5 || size > 20 || (rule === 'renju' && size !== 15)) return false;
  if (opening.endsWith('pro')) return size >= 9 && size % 2 === 1;
  return rule === 'renju' || !['soosyrv-8', 'taraguchi-10'].includes(opening);
}

describe('variants', () => {
  it('are exactly the combinations that the rules allow', () => {
    const sizes = Array.from({ length: 18 }, (_, step) => 4 + step);
    const all = OPENINGS.flatMap((opening) => RULES.flatMap((rule) => sizes.map((size) => ({ rule, opening, size }))));
    expect(VARIANTS).toEqual(all.filter(exists));
    expect(all.map((variant) => resolveVariant(variant)).filter((variant) => !isRefusal(variant))).toEqual(VARIANTS);
  });

  it.each([
    [{}, {}, 'freestyle free 15'],
    [{ opening: 'soosyrv-8' }, {}, 'renju soosyrv-8 15'],
    [{}, { rule: 'caro', opening: 'swap2', size: 19 }, 'caro swap2 19'],
    [{ rule: 'renju' }, { opening: 'swap2', size: 19 }, 'renju swap2 15'],
    [{ size: 19 }, { rule: 'renju', opening: 'taraguchi-10' }, 'freestyle free 19'],
    [{ rule: 'omok' }, { rule: 'renju', opening: 'soosyrv-8' }, 'omok free 15'],
    [{ opening: 'pro' }, { rule: 'caro', size: 20 }, 'caro pro 15'],
    [{ size: 10, rule: undefined }, { opening: 'pro' }, 'freestyle free 10'],
  ])('fill in %j from the defaults %j, which yield', (given, defaults, expected) => {
    const { rule, opening, size } = resolveVariant(given, defaults);
    expect(`${rule} ${opening} ${size}`).toBe(expected);
  });

  it.each([
    [
      { rule: 'caro', opening: 'soosyrv-8' },
      { refused: 'no-such-rule', rules: ['renju'], openings: OPENINGS.slice(0, 5) },
    ],
    [
      { rule: 'renju', size: 19 },
      { refused: 'no-such-size', sizes: [15] },
    ],
    [
      { opening: 'taraguchi-10', size: 9 },
      { refused: 'no-such-size', rule: 'renju', sizes: [15] },
    ],
    [
      { opening: 'pro', size: 10 },
      { refused: 'no-such-size', sizes: [9, 11, 13, 15, 17, 19] },
    ],
  ])('refuse %j with what does exist', (given, refusal) => expect(resolveVariant(given)).toMatchObject(refusal));
});

describe('any game', () => {
  const variants = fc
    .constantFrom(...OPENINGS)
    .chain((opening) => fc.constantFrom(...VARIANTS.filter((variant) => variant.opening === opening)));

  /** Every game along the way. Ordinary moves crowd the corner, so that lines and barred points arise. */
  const histories = fc
    .tuple(variants, fc.array(fc.noBias(fc.nat(9999)), { minLength: 45, maxLength: 60 }))
    .map(([variant, picks]) => {
      const games = [gameOf(variant)];
      for (const pick of picks) {
        const game = games.at(-1);
        if (!game.stage) break;
        const crowded = pick % 20 === 0 ? 'pass' : { x: pick % 7, y: Math.floor(pick / 7) % 7 };
        const acts = game.stage.kind === 'play' ? [crowded] : legalActs(game);
        const before = structuredClone(game);
        const next = playAct(game, acts[pick % acts.length]);
        deepStrictEqual(game, before);
        if (!isRefusal(next)) games.push(next);
      }
      return games;
    });
  const holds = (check) => fc.assert(fc.property(histories, check), { ...SEEDED, numRuns: 40 });

  it('follows from its stored acts, at every step back', () => {
    holds((games) => {
      const { variant, acts } = games.at(-1);
      const stored = readActs(writeActs(acts));
      deepStrictEqual(
        games.map((_, count) => gameOf(variant, stored.slice(0, count))),
        games,
      );
    });
  });

  it('waits for the holder of the colour to move, until it is over for good', () => {
    holds((games) => {
      for (const game of games) {
        const { stage, position } = game;
        expect(stage === null).toBe(position.result !== null);
        if (stage?.kind === 'play') expect(stage.seat).toBe(seatOfColor(game, position.toMove));
        if (stage) continue;
        expect(legalActs(game)).toEqual([]);
        expect(checkAct(game, 'black')).toEqual({ refused: 'game-over' });
      }
    });
  });

  it('is judged the same however the board is turned', () => {
    holds((games) => {
      const { rule, board, moves, result } = games.at(-1).position;
      for (const symmetry of SYMMETRIES) {
        const turned = moves.map((move) => (move === 'pass' ? move : transform(board.size, move, symmetry)));
        const position = played(rule, board.size, turned);
        expect([position.result?.winner, canonicalKey(position.board)]).toEqual([result?.winner, canonicalKey(board)]);
      }
      expect(canonicalKey(boardOf(board.size, moves.slice(0, 2)))).not.toBe(canonicalKey(board));
    });
  });
});
