import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { isProvisional, NEW_RATING, rateGame, ratingAt, repeatWeight } from '../../src/competition/index.js';
import { ratePeriod } from '../../src/competition/ratings.js';
import { seedOr } from '../support/seed.js';

const DAY = 86_400_000;
const rated = (rating: number, deviation: number) => ({ ...NEW_RATING, rating, deviation });

describe('ratings', () => {
  it("gives Glickman's worked example", () => {
    const after = ratePeriod(rated(1500, 200), [
      [rated(1400, 30), 1],
      [rated(1550, 100), 0],
      [rated(1700, 300), 0],
    ]);
    // The paper rounds as it goes; without that the rating is 1464.0507.
    expect(Math.abs(after.rating - 1464.06)).toBeLessThan(0.01);
    expect(after.deviation).toBeCloseTo(151.52, 2);
    expect(after.volatility).toBeCloseTo(0.05999, 4);
  });

  it('moves two new players apart equally, and not at all on a draw', () => {
    const [winner, loser] = rateGame(NEW_RATING, NEW_RATING, { score: 1, at: DAY, earlierGames: 0 });
    expect([winner.rating, loser.rating, winner.deviation].map(Math.round)).toEqual([1662, 1338, 290]);
    expect(rateGame(NEW_RATING, NEW_RATING, { score: 0.5, at: DAY, earlierGames: 0 })[0].rating).toBe(1500);
  });

  it('never lowers a winner, whichever player comes first', () => {
    const rating = fc.tuple(fc.integer({ min: 0, max: 3500 }), fc.integer({ min: 30, max: 350 }));
    fc.assert(
      fc.property(rating, rating, fc.nat(900 * DAY), fc.nat(2000), (a, b, at, earlierGames) => {
        const [winner, loser] = rateGame(rated(...a), rated(...b), { score: 1, at, earlierGames });
        expect(winner.rating).toBeGreaterThanOrEqual(a[0]);
        expect(loser.rating).toBeLessThanOrEqual(b[0]);
        expect(winner.deviation).toBeLessThanOrEqual(350);
        expect(rateGame(rated(...b), rated(...a), { score: 0, at, earlierGames })).toEqual([loser, winner]);
      }),
      { seed: seedOr(7) },
    );
  });

  it('grows the deviation with idle time only, up to that of a new player', () => {
    const settled = rated(1800, 60);
    expect(ratingAt(settled, -DAY)).toEqual(settled);
    expect(ratingAt(ratingAt(settled, 40 * DAY), 90 * DAY).deviation).toBeCloseTo(
      ratingAt(settled, 90 * DAY).deviation,
    );
    expect([300, 450].map((days) => isProvisional(settled, days * DAY))).toEqual([false, true]);
    expect(ratingAt(settled, 99_999 * DAY)).toMatchObject({ rating: 1800, deviation: 350 });
  });

  it('stops being provisional after about a dozen games against settled players', () => {
    let player = NEW_RATING;
    let games = 0;
    for (; isProvisional(player, 0); games++) {
      [player] = rateGame(player, rated(1500, 60), { score: games % 2 ? 1 : 0, at: 0, earlierGames: 0 });
    }
    expect(games).toBeGreaterThan(8);
    expect(games).toBeLessThan(15);
  });

  it('makes a thousand wins over one opponent worth about five, and leaves the winner provisional', () => {
    const afterWins = (count: number, isCounted: boolean) => {
      let pair = [NEW_RATING, NEW_RATING];
      for (let game = 0; game < count; game++) {
        pair = rateGame(pair[0], pair[1], { score: 1, at: game, earlierGames: isCounted ? game : 0 });
      }
      return pair[0];
    };
    expect([0, 3, 4, 5].map(repeatWeight)).toEqual([1, 1, 0.5, 0.25]);
    expect(afterWins(1000, true).rating).toBeLessThan(afterWins(5, false).rating);
    expect(isProvisional(afterWins(1000, true), 1000)).toBe(true);
  });
});
