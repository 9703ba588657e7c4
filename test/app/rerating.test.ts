import { expect, it } from 'vitest';
import { queueTask, stepPool } from '../../src/app/people/pool-tasks.js';
import { rateMatch } from '../../src/app/people/ratings.js';
import { NEW_RATING, REPEAT_WINDOW_MS, rateGame } from '../../src/competition/index.js';
import { seededRandom } from '../../src/engine/random.js';
import { DAY, DEFAULT_TIME, newMatch } from '../../src/match/index.js';
import { DEFAULT_VARIANT } from '../../src/rules/index.js';
import { bestRatings, ratedGamesAfter } from '../../src/store/ratings.js';
import { DATABASES, openEmpty } from '../store/support.js';
import { newPlace } from '../support/app.js';
import { seedOr } from '../support/seed.js';

const TERMS = {
  variant: DEFAULT_VARIANT,
  time: DEFAULT_TIME,
  rated: true,
  dunce: false,
  level: null,
  tournamentId: null,
};

/** The games rated in order from nothing, with no store. */
function ratedAfresh(games) {
  const held = new Map();
  const figures = games.map((game, index) => {
    const { players, at, score } = game;
    const earlierGames = games
      .slice(0, index)
      .filter((other) => other.at > at - REPEAT_WINDOW_MS && other.players.every((id) => players.includes(id))).length;
    const before = players.map((id) => held.get(id)?.rating ?? NEW_RATING);
    const after = rateGame(before[0], before[1], { at, score, earlierGames });
    for (const [seat, id] of players.entries())
      held.set(id, { rating: after[seat], games: (held.get(id)?.games ?? 0) + 1 });
    return { ...game, earlierGames, before, after };
  });
  return { figures, held };
}

it.for(DATABASES)(
  'annuls and aliases in steps while games are rated, and ends exactly as it would have: %s',
  async (name) => {
    const database = await openEmpty(name);
    const random = seededRandom(seedOr(7));
    const below = (count: number) => Math.floor(random() * count);
    const place = newPlace();
    const pool = { guildId: place.guildId, rule: DEFAULT_VARIANT.rule };
    const played: string[] = [];

    /** Two of `among` people, from `first` on. It may have ended well before it is rated, as a timeout can. */
    function finish(sql, first: number, among: number, endedAt: number, id = `m${played.length}`) {
      played.push(id);
      const one = below(among);
      const players = [one, (one + 1 + below(among - 1)) % among].map((index) => `p${first + index}`);
      const begun = newMatch('running', TERMS, { players, challenger: 0, seatsDrawn: true }, 0);
      const match = {
        ...begun,
        phase: 'over',
        endedAt,
        actedAt: [1, 1],
        outcome: { by: 'resignation', winner: below(2) },
      };
      return rateMatch(sql, { id, match, place });
    }

    await database.write(async (sql) => {
      await finish(sql, 30, 2, DAY, 'their only game');
      // Most people stop playing early, so that their ratings are settled long before the work ends.
      for (let game = 1; game < 500; game++) await finish(sql, 0, game < 100 ? 20 : 5, DAY + game * (DAY / 5));
      for (const matchId of ['m3', 'their only game', 'm250', 'never rated'])
        await queueTask(sql, pool, { kind: 'annul', matchId }, 0);
      await queueTask(sql, pool, { kind: 'alias', player: 'p0', alias: 'alias' }, 0);
      await queueTask(sql, pool, { kind: 'annul', matchId: 'm1' }, 0);
    });
    let steps = 0;
    for (let isDone = false; !isDone; steps++) {
      [isDone] = await Promise.all([
        database.write((sql) => stepPool(sql, pool)),
        database.write((sql) => finish(sql, 1, 19, DAY)),
        database.write((sql) => finish(sql, 1, 19, (102 + steps) * DAY)),
      ]);
    }
    expect(steps).toBeGreaterThan(10);

    const games = await ratedGamesAfter(database.sql, pool, 0, 10_000);
    expect(games.map(({ matchId }) => matchId).sort()).toEqual(
      played.filter((id) => !['m1', 'm3', 'm250', 'their only game'].includes(id)).sort(),
    );
    expect(JSON.stringify(games)).not.toContain('"p0"');
    const { figures, held } = ratedAfresh(games);
    expect(games).toEqual(figures);
    held.delete('alias');
    const ratings = await bestRatings(database.sql, pool, 0, 100);
    expect(new Map(ratings.map(({ player, rating, games }) => [player, { rating, games }]))).toEqual(held);
    expect(await database.sql.selectFrom('carried_ratings').selectAll().execute()).toEqual([]);
  },
);
