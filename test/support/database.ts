import Sqlite from 'better-sqlite3';
import type { World } from './world.js';

export function withDatabase<T>({ databasePath }: Pick<World, 'databasePath'>, use: (db: Sqlite.Database) => T): T {
  const db = new Sqlite(databasePath, { timeout: 10_000 });
  try {
    return use(db);
  } finally {
    db.close();
  }
}

/**
 * Makes it seem that a game has waited `ms` longer for its next move, with the bot connected throughout.
 * A jump of the wall clock would not do: the bot rightly takes that for an outage.
 */
export function ageClock(world: World, id: string, ms: number, { wakeJob = true } = {}) {
  withDatabase(world, (db) =>
    db
      .transaction(() => {
        const match = JSON.parse(db.prepare('select state from matches where id = ?').pluck().get(id) as string);
        match.clock.since -= ms;
        match.actedAt = match.actedAt.map((at: number | null) => at && at - ms);
        db.prepare('update matches set state = ?, version = version + 1 where id = ?').run(JSON.stringify(match), id);
        if (wakeJob) db.prepare("update jobs set due_at = due_at - ? where subject = ? and kind = 'clock'").run(ms, id);
        db.exec('delete from outages');
      })
      .immediate(),
  );
}
