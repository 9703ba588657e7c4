import { expect, it } from 'vitest';
import { DEFAULT_TIME, newMatch } from '../../src/match/index.js';
import { DEFAULT_VARIANT } from '../../src/rules/index.js';
import { insertMatch, unendedMatchesAfter } from '../../src/store/matches.js';
import { loadStreak, saveStreak } from '../../src/store/puzzles.js';
import * as store from '../../src/store/study.js';
import { DATABASES, openEmpty } from './support.js';

const NOW = 1_800_000_000_000;

it.for(DATABASES)('keeps imports, reviews and streaks: %s', async (name) => {
  const database = await openEmpty(name);
  const { sql } = database;
  const imports = [1, 2, 3].map((age) => ({ id: `i${age}`, userId: 'u', games: [], expiresAt: NOW + 2 - age }));
  const review = { chances: [0.5], findings: [] };
  const streak = {
    user_id: 'u',
    solved_day: 20_000,
    streak: 2,
    best_streak: 3,
    revealed_day: 0,
    streak_before_gap: 4,
    revealed_before: 0,
  };
  const terms = {
    variant: DEFAULT_VARIANT,
    time: DEFAULT_TIME,
    rated: false,
    dunce: false,
    level: null,
    tournamentId: null,
  };
  const running = newMatch('running', terms, { players: ['a', 'b'], challenger: 0, seatsDrawn: false }, NOW);
  const place = { guildId: null, channelId: '1', language: 'en', canPost: true, canAttach: true };
  await database.write(async (db) => {
    for (const each of imports) await store.insertImport(db, each);
    await store.trimImports(db, 'u', 2);
    for (const id of ['kept', 'kept']) await store.insertReview(db, { id, match_id: 'a', expires_at: null }, review);
    await store.insertReview(db, { id: 'old', match_id: null, expires_at: NOW }, review);
    for (const row of [{ ...streak, streak: 1 }, streak]) await saveStreak(db, row);
    for (const id of ['a', 'c', 'd']) await insertMatch(db, id, running, place, false);
    await insertMatch(db, 'b', { ...running, phase: 'over', endedAt: NOW }, place, false);
  });
  const loaded = () => Promise.all(imports.map(({ id }) => store.loadImport(sql, id)));
  expect(await loaded()).toEqual([imports[0], imports[1], null]);
  await database.write((db) => store.purgeExpired(db, NOW));
  expect(await loaded()).toEqual([imports[0], null, null]);
  expect([await store.loadReview(sql, 'kept'), await store.loadReview(sql, 'old')]).toEqual([review, null]);
  expect(await loadStreak(sql, 'u')).toEqual(streak);
  expect(await unendedMatchesAfter(sql, 'a', 1)).toMatchObject([{ id: 'c', match: running }]);
});
