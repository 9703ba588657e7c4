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
