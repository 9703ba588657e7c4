import { type Kysely, Migrator, sql } from 'kysely';
import { DatabaseSetupError } from './driver.js';
import { MIGRATIONS } from './migrations/index.js';
import type { Sql } from './tables.js';

/** Throws if a later release has migrated this database. It writes nothing. */
export async function refuseNewer(db: Sql): Promise<void> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some(({ name }) => name === 'kysely_migration')) return;
  const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(db);
  if (rows.some(({ name }) => !(name in MIGRATIONS))) {
    throw new DatabaseSetupError(
      'The database was written by a newer version of Gomoku and was left untouched. Upgrade Gomoku to open it.',
    );
  }
}

export async function migrate<T>(db: Kysely<T>): Promise<void> {
  const { error } = await new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } }).migrateToLatest();
  if (error) throw error;
}
