import { copyFileSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, it, onTestFinished } from 'vitest';
import { ringAlarm } from '../../src/app/tournaments/alarm.js';
import { loadFull, placingsOf, winnersOf } from '../../src/app/tournaments/tournament.js';
import { loadTournament } from '../../src/store/tournaments.js';
import { passTime, startApp } from '../support/app.js';
import { newSqlite } from './support.js';

/** The fixture's Swiss of three, as the release would have left it: one game won, and the bye withdrawn. */
async function upgraded(changes: object) {
  const { url, drop } = await newSqlite();
  onTestFinished(drop);
  mkdirSync(dirname(url));
  copyFileSync(new URL('../fixtures/schema-003.db', import.meta.url), url);
  const db = new Sqlite(url);
  db.prepare('update tournaments set state = json_patch(state, ?)').run(JSON.stringify(changes));
  db.exec(
    "update pairings set outcome = 'first' where outcome is null; update entrants set status = 'withdrawn' where seed = 3",
  );
  const id = db.prepare('select id from tournaments').pluck().get();
  db.close();
  const app = await startApp({ url });
  return { app, id, full: async () => loadFull(app.database.sql, await loadTournament(app.database.sql, id)) };
}

it("a finished event keeps the winner that was announced, whom today's rules would not crown", async () => {
  const full = await (await upgraded({ phase: 'finished' })).full();
  expect(full.tournament).toHaveProperty('hasThreads');
  expect(placingsOf(full).map(({ rank, seed, points, tiebreak }) => [rank, seed, points, tiebreak])).toEqual([
    [1, 3, 1, 1],
    [2, 1, 1, 0],
    [3, 2, 0, 1],
  ]);
});

it("one that was between rounds ends by today's rules, with its pending pairings still to be told", async () => {
  const { app, id, full } = await upgraded({ nextRoundAt: 1, news: [{ kind: 'pairings', round: 1, page: 0 }] });
  await passTime(app, 0);
  await ringAlarm(app, id);
  expect(winnersOf(await full())).toMatchObject([{ seed: 1 }]);
  expect((await full()).tournament.news).toMatchObject([
    {
      of: 'new-round',
      boards: [
        [1, 1],
        [1, 2],
      ],
    },
    { kind: 'standings' },
  ]);
});
