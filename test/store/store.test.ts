import { sql } from 'kysely';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { DEFAULT_TIME, newMatch, step } from '../../src/match/index.js';
import { DEFAULT_VARIANT } from '../../src/rules/index.js';
import { type Database, openDatabase } from '../../src/store/database.js';
import { claimJob, dueJobs, finishJob, scheduleJobs } from '../../src/store/jobs.js';
import {
  finishedMatchesOf,
  insertMatch,
  loadMatch,
  runningMatchesIn,
  runningMatchesOf,
  updateMatch,
} from '../../src/store/matches.js';
import {
  forgetSupersededHeartbeats,
  insertOutage,
  lastHeartbeat,
  outagesSince,
  shardKeyOf,
  writeHeartbeat,
} from '../../src/store/shards.js';
import { loadProfiles, saveSettings } from '../../src/store/users.js';
import { hasPostgres, newPostgres } from '../support/postgres.js';
import { newSqlite } from './support.js';

const NOW = 1_800_000_000_000;
const TERMS = {
  variant: DEFAULT_VARIANT,
  time: DEFAULT_TIME,
  rated: false,
  dunce: false,
  level: null,
  tournamentId: null,
};

for (const [name, create, isAvailable] of [
  ['SQLite', newSqlite, true],
  ['PostgreSQL', newPostgres, hasPostgres],
] as const) {
  describe.skipIf(!isAvailable)(name, () => {
    let home: { url: string; drop(): Promise<unknown> };
    let database: Database;
    beforeAll(async () => {
      home = await create();
      database = await openDatabase(home.url);
    });
    afterAll(async () => {
      await database.close();
      await home.drop();
    });

    function insert(id, players, guildId = '7') {
      const match = newMatch('running', TERMS, { players, challenger: 0, seatsDrawn: false }, NOW);
      const place = { guildId, channelId: `in ${guildId}`, language: 'en', canPost: true, canAttach: false };
      return database.write((transaction) => insertMatch(transaction, id, match, place, false));
    }
    const change = (stored, action, now = NOW) =>
      database.write((transaction) => updateMatch(transaction, stored, step(stored.match, action, now)));

    it('reads a match back whole, and gives an id out once', async () => {
      const stored = await insert('one', ['a', 'b']);
      expect(await loadMatch(database.sql, 'one')).toEqual(stored);
      expect(await insert('one', ['c', 'd'])).toBeNull();
    });

    it('takes one of several writes from the same version', async () => {
      const stored = await insert('race', ['e', 'f']);
      const saved = await Promise.all(
        ['a1', 'b2', 'c3'].map((acts) => change(stored, { type: 'play', player: 'e', acts })),
      );
      expect(saved.filter(Boolean)).toEqual([await loadMatch(database.sql, 'race')]);
    });

    it('finds games by player, channel and server', async () => {
      await insert('live', ['g', 'h'], '8');
      await change(await insert('first', ['h', 'g'], '8'), { type: 'resign', player: 'g' }, NOW + 1);
      await change(await insert('second', ['g', 'i'], '9'), { type: 'resign', player: 'g' }, NOW + 2);
      const ids = async (found) => (await found).map(({ id }) => id);
      const page = { offset: 0, limit: 5 };
      expect(await ids(runningMatchesOf(database.sql, 'h'))).toEqual(['live']);
      expect(await ids(runningMatchesIn(database.sql, 'in 8'))).toEqual(['live']);
      expect(await ids(finishedMatchesOf(database.sql, 'g', page))).toEqual(['second', 'first']);
      expect(await ids(finishedMatchesOf(database.sql, 'g', page, { guildId: '8', channelId: '' }))).toEqual(['first']);
    });

    it('undoes a write that throws', async () => {
      const failing = database.write(async (transaction) => {
        await saveSettings(transaction, 'j', {
          language: null,
          theme: 'dark',
          confirm: false,
          reminders: true,
          challenges: true,
        });
        throw new Error('halfway');
      });
      await expect(failing).rejects.toThrow('halfway');
      expect((await loadProfiles(database.sql, ['j']))[0].settings.theme).toBeNull();
    });

    it('leases a job to one claimant on its shard, and keeps one that was scheduled anew', async () => {
      const shardKey = shardKeyOf('1585870152589639684');
      const job = { kind: 'clock', subject: 'x', shardKey, dueAt: NOW };
      const due = (now, shard = shardKey % 4, kinds = ['show']) =>
        dueJobs(database.sql, {
          now,
          kinds: ['clock'],
          shards: [shard],
          shardCount: 4,
          adopt: { kinds, before: now },
          limit: 9,
        });
      await database.write((transaction) => scheduleJobs(transaction, [job]));
      expect([await due(NOW - 1), await due(NOW + 1, (shardKey + 1) % 4)]).toEqual([[], []]);
      expect(await due(NOW + 1, (shardKey + 1) % 4, ['clock'])).toHaveLength(1);

      const [found] = await due(NOW);
      const claims = await Promise.all(
        ['p', 'q'].map((claim) => database.write((transaction) => claimJob(transaction, found, claim, NOW + 5000))),
      );
      expect(claims.filter(Boolean)).toHaveLength(1);
      expect([(await due(NOW + 4999)).length, (await due(NOW + 5000)).length]).toEqual([0, 1]);

      await database.write((transaction) => scheduleJobs(transaction, [job]));
      await database.write((transaction) => finishJob(transaction, claims.find(Boolean)));
      expect(await due(NOW)).toHaveLength(1);
    });

    it("keeps each shard's outages apart, and carries heartbeats over a change of shard count", async () => {
      await database.write(async (transaction) => {
        await insertOutage(transaction, { id: 1, count: 2 }, { from: NOW, to: NOW + 9 });
        await writeHeartbeat(transaction, { id: 0, count: 2 }, NOW);
        await writeHeartbeat(transaction, { id: 0, count: 1 }, NOW + 50);
        await forgetSupersededHeartbeats(transaction, 2);
      });
      expect(await outagesSince(database.sql, 2 ** 40 + 1, NOW)).toEqual([{ from: NOW, to: NOW + 9 }]);
      expect(await outagesSince(database.sql, 2 ** 40, NOW)).toEqual([]);
      expect(await lastHeartbeat(database.sql, { id: 0, count: 2 })).toBe(NOW + 50);
    });

    it('flushes each write to disk, even after one that asked for less', async () => {
      const setting =
        name === 'SQLite'
          ? sql`select synchronous as value from pragma_synchronous`
          : sql`select current_setting('synchronous_commit') as value`;
      const read = async (transaction) => (await setting.execute(transaction)).rows[0].value;
      const seen = [await database.writeUnflushed(read), await database.write(read)];
      expect(seen).toEqual(name === 'SQLite' ? [1, 2] : ['off', 'on']);
    });

    it('refuses a database from a newer version', async () => {
      await sql`insert into kysely_migration values ('999-future', '2099-01-01')`.execute(database.sql);
      await expect(openDatabase(home.url)).rejects.toThrow('newer version');
    });
  });
}
