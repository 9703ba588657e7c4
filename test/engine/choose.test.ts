import { expect, test } from 'vitest';
import { hint } from '../../src/engine/advice.js';
import { fallbackActs } from '../../src/engine/fallback.js';
import { chooseActs, LEVELS } from '../../src/engine/index.js';
import {
  type Act,
  DEFAULT_VARIANT,
  type Game,
  gameOf,
  isRefusal,
  playAct,
  readActs,
  VARIANTS,
  type Variant,
  writeActs,
} from '../../src/rules/index.js';

const gameAfter = (acts: string, variant: Partial<Variant> = {}) =>
  gameOf({ ...DEFAULT_VARIANT, ...variant }, readActs(acts));

function apply(game: Game, acts: Act[]) {
  expect(acts.length).toBeGreaterThan(0);
  return acts.reduce((now, act) => {
    expect(now.stage?.seat).toBe(game.stage?.seat);
    const next = playAct(now, act);
    if (isRefusal(next))
      throw new Error(`${next.refused} after ${writeActs(now.acts)} in ${JSON.stringify(game.variant)}`);
    return next;
  }, game);
}

test('every level and the fallback act legally in every rule set and opening', () => {
  let seed = 0;
  for (const variant of VARIANTS.filter(({ size, rule }) => [5, 9, 20].includes(size) || rule === 'renju')) {
    // The smallest boards are played to the end, where they fill up.
    const length = variant.size === 5 ? Infinity : 8;
    for (let round = 0; round < (variant.rule === 'renju' ? 4 : 1); round++) {
      let game = gameOf(variant);
      while (game.stage && game.position.moves.length < length) {
        const level = LEVELS[++seed % (LEVELS.length + 1)];
        game = apply(game, level ? chooseActs(game, level, { seed, ms: 5 }) : fallbackActs(game));
      }
    }
  }
});

test.each(LEVELS)('%s gives a run of stones or offers at once', (level) => {
  const renju = { rule: 'renju', opening: 'taraguchi-10' } as const;
  const offering = gameAfter('h8 white h9 black h10 white h11 offer-ten', renju);
  expect(apply(offering, chooseActs(offering, level, { ms: 20 })).stage?.kind).toBe('keep');
  expect(chooseActs(gameAfter('', { opening: 'swap2' }), level, { ms: 20 })).toHaveLength(3);
});

test('it takes the better colour, and keeps the offer that is worst for Black', () => {
  const choose = (acts: string, variant: Partial<Variant>) =>
    writeActs(chooseActs(gameAfter(acts, variant), 'expert', { seed: 1 }));
  expect(choose('h8 a1 i9', { opening: 'swap2' })).toBe('black');
  expect(choose('a1 h8 o15', { opening: 'swap2' })).toBe('white');
  expect(choose('h8 h9 i9 white g7 2 black i8 a2', { rule: 'renju', opening: 'soosyrv-8' })).toBe('a2');
});

test.each(LEVELS.slice(1))('%s makes five when it can', (level) => {
  expect(writeActs(chooseActs(gameAfter('a1 h8 a2 h9 a3 h10 a4 h11'), level))).toBe('a5');
});

test('a beginner sometimes overlooks a three, and a club player never does', () => {
  const blocks = (level: 'beginner' | 'club') =>
    Array.from({ length: 40 }, (_, seed) => chooseActs(gameAfter('h8 c3 i8 c4 j8'), level, { seed })).filter((acts) =>
      /^[gk]8$/.test(writeActs(acts)),
    ).length;
  expect(blocks('beginner')).toBeGreaterThan(10);
  expect(blocks('beginner')).toBeLessThan(36);
  expect(blocks('club')).toBe(40);
});

test.each(LEVELS.slice(0, -1))('%s varies its play with the seed, and only with the seed', (level) => {
  const line = (seed: number) => {
    let game = gameAfter('h8 i9');
    for (let move = 0; move < 4; move++) game = apply(game, chooseActs(game, level, { seed: seed * 4 + move }));
    return writeActs(game.acts);
  };
  expect(new Set([1, 2, 3, 4, 5, 6].map(line)).size).toBeGreaterThan(2);
  expect(line(1)).toBe(line(1));
});

test('a finished game has no acts', () => {
  expect(chooseActs(gameAfter('a1 b1 a2 b2 a3 b3 a4 b4 a5'), 'master')).toEqual([]);
});

test.each([
  ['a1 h8 a2 h9 a3 h10 a4 h11', 'five'],
  ['a1 h8 a2 h9 a3 c12 a4', 'block-five'],
  ['h8 a1 i8 a15 j8 o1', 'forced-win'],
  ['h8 h9 i8 a15 j8', 'stop-threat'],
  ['h8 i9', 'build'],
])('the hint after "%s" says %s', (acts, why) => {
  const game = gameAfter(acts);
  const given = hint(game, 600);
  apply(game, given.acts);
  expect(given.why).toBe(why);
});

test('a hint in an opening gives its whole run', () => {
  expect(hint(gameAfter('', { opening: 'swap2' }), 50)).toMatchObject({ acts: { length: 3 }, why: 'opening' });
});
