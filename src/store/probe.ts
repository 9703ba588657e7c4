import type { Database } from './driver.js';

/** Resolves if the database takes a write, which leaves nothing behind. */
export function probeWrites(database: Database): Promise<void> {
  // Writing what is there already would not do: SQLite would not touch the disk.
  const row = { shard: -1, shard_count: -1, beat_at: 0 };
  return database.writeUnflushed(async (sql) => {
    await sql.insertInto('heartbeats').values(row).execute();
    await sql.deleteFrom('heartbeats').where('shard_count', '=', -1).execute();
  });
}
