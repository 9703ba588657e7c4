import { expect, test } from 'vitest';
import { FIRST_PROGRESS, progressAfter } from '../../src/engine/even.js';
import { chooseActs, LEVELS, STEP_OF } from '../../src/engine/index.js';
import { seededRandom } from '../../src/engine/random.js';
import { checkAct, DEFAULT_VARIANT, gameOf, readActs, writeActs } from '../../src/rules/index.js';

const gameAfter = (acts: string) => gameOf(DEFAULT_VARIANT, readActs(acts));
const answers = (acts: string, step: number, count: number) =>
  Array.from({ length: count }, (_, seed) => writeActs(chooseActs(gameAfter(acts), step, { seed, ms: 20 })));

test.each(LEVELS.slice(0, -1))('%s is a point on the dial', (level) => {
  const game = gameAfter('h8 i9 j8');
  expect(chooseActs(game, STEP_OF[level], { seed: 3 })).toEqual(chooseActs(game, level, { seed: 3 }));
});

test('every point of the dial acts legally, and none beyond it is taken', () => {
  for (let step = 0; step <= STEP_OF.master; step += 0.75) {
    for (const game of [gameAfter('h8 i9 j8'), gameOf({ rule: 'renju', opening: 'swap2', size: 15 })]) {
      expect(checkAct(game, chooseActs(game, step, { seed: 1, ms: 5 })[0])).toBeNull();
    }
  }
  for (const step of [-1, STEP_OF.master + 1, Number.NaN]) {
    expect(() => chooseActs(gameAfter(''), step)).toThrow(`from 0 to ${STEP_OF.master}`);
  }
});

test('from casual up, a four is always blocked and a five always made', () => {
  for (let step = STEP_OF.casual; step <= STEP_OF.master; step += 0.5) {
    expect(new Set(answers('a1 h8 a2 h9 a3 c12 a4', step, 10))).toEqual(new Set(['a5']));
    expect(new Set(answers('a1 h8 a2 h9 a3 h10 a4 h11', step, 3))).toEqual(new Set(['a5']));
  }
});

test('each result moves the step the same way, by less once the results turn, and never off the dial', () => {
  const stepsAfter = (scores: (0 | 0.5 | 1)[]) => {
    let progress = FIRST_PROGRESS;
    return scores.map((score) => {
      progress = progressAfter(progress, score);
      return progress.step - FIRST_PROGRESS.step;
    });
  };
  expect(stepsAfter([1, 1, 0, 0.5, 1, 0, 1, 1, 1, 1])).toEqual([4, 8, 6, 6, 7, 6, 7, 8, 9, 11]);
  expect(stepsAfter(Array(20).fill(1)).at(-1)).toBe(STEP_OF.master - FIRST_PROGRESS.step);
  expect(stepsAfter(Array(20).fill(0)).at(-1)).toBe(1 - FIRST_PROGRESS.step);
});

test.each([4, STEP_OF.beginner, STEP_OF.club, STEP_OF.expert, 33])(
  'a player of step %i is met within ten games, and then scores about half',
  (own) => {
    const random = seededRandom(own);
    let wins = 0;
    let gaps = 0;
    for (let person = 0; person < 100; person++) {
      let progress = FIRST_PROGRESS;
      for (let game = 0; game < 20; game++) {
        // A step is worth odds of two to one.
        const score = random() < 1 / (1 + 2 ** (progress.step - own)) ? 1 : 0;
        if (game === 10) gaps += Math.abs(progress.step - own);
        if (game >= 10) wins += score;
        progress = progressAfter(progress, score);
      }
    }
    expect(gaps / 100).toBeLessThan(1.6);
    expect(Math.abs(wins / 1000 - 0.5)).toBeLessThan(0.05);
  },
);
