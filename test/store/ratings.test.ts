import { expect, it } from 'vitest';
import { NEW_RATING } from '../../src/competition/index.js';
import { insertRatedGame, ratedGamesAfter, updateRatedGame } from '../../src/store/ratings.js';
import { DATABASES, openEmpty } from './support.js';

it.for(DATABASES)("goes through a long run of rated games whole, and lets others' work in: %s", async (name) => {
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
  await database.write(async (db) => {
    for (const each of games) await insertRatedGame(db, each);
    await insertRatedGame(db, { ...game, matchId: 'elsewhere', rule: 'caro', at: 50 });
  });

  let done = 0;
  const doneAtInterruption = await database.write(async (db) => {
    const interruption = new Promise<number>((resolve) => setImmediate(() => resolve(done)));
    for await (const each of ratedGamesAfter(db, pool, 0)) {
      await updateRatedGame(db, { ...each, earlierGames: each.earlierGames + 1 });
      done++;
    }
    return interruption;
  });
  expect(doneAtInterruption).toBeLessThan(500);

  const read = [];
  for await (const each of ratedGamesAfter(database.sql, pool, 0)) read.push(each);
  const later = games.slice(7).map((each) => ({ ...each, earlierGames: 1 }));
  expect(read.map(({ at }) => at)).toEqual(later.map(({ at }) => at));
  expect(Object.fromEntries(read.map((each) => [each.matchId, each]))).toEqual(
    Object.fromEntries(later.map((each) => [each.matchId, each])),
  );
});
