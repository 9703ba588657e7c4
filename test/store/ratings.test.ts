import { expect, it } from 'vitest';
import { NEW_RATING } from '../../src/competition/index.js';
import { ratedGamesAfter, saveRatedGames } from '../../src/store/ratings.js';
import { DATABASES, openEmpty } from './support.js';

it.for(DATABASES)('goes through a long run of rated games whole, a page at a time: %s', async (name) => {
  const database = await openEmpty(name);
  const pool = { guildId: '1', rule: 'renju' } as const;
  const fresh = [NEW_RATING, NEW_RATING] as const;
  const game = { ...pool, players: ['a', 'b'], score: 1, earlierGames: 0, before: fresh, after: fresh } as const;
  // Seven to a moment, so that a page would end among games of one time.
  const games = Array.from({ length: 1200 }, (_, index) => ({
    ...game,
    matchId: `m${index}`,
    at: Math.floor(index / 7),
  }));
  await database.write((db) => saveRatedGames(db, [...games, { ...game, matchId: 'elsewhere', rule: 'caro', at: 50 }]));

  const read = [];
  for (let page = games; page.length > 0; read.push(...page)) {
    page = await ratedGamesAfter(database.sql, pool, read.at(-1)?.at ?? 0, 100);
    expect(page.length).toBeLessThan(110);
  }
  const later = games.slice(7);
  expect(read.map(({ at }) => at)).toEqual(later.map(({ at }) => at));
  expect(Object.fromEntries(read.map((each) => [each.matchId, each]))).toEqual(
    Object.fromEntries(later.map((each) => [each.matchId, each])),
  );
});
