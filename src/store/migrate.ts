import { type Kysely, Migrator, sql } from 'kysely';
import type { Contents } from './contents.js';
import { DatabaseSetupError } from './driver.js';
import { MIGRATIONS } from './migrations/index.js';
import type { Sql } from './tables.js';

type Applied = Contents['migrations'];

/** It writes nothing. */
export async function appliedMigrations(db: Sql): Promise<Applied> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some(({ name }) => name === 'kysely_migration')) return [];
  return (await sql<Applied[number]>`select * from kysely_migration order by name`.execute(db)).rows;
}

export const isBehind = (applied: Applied): boolean => applied.length < Object.keys(MIGRATIONS).length;

/** Throws if a later release has migrated this database. */
export function refuseNewer(applied: Applied): void {
  if (applied.some(({ name }) => !(name in MIGRATIONS))) {
    throw new DatabaseSetupError(
      'The database was written by a newer version of Gomoku and was left untouched. Upgrade Gomoku to open it.',
    );
  }
}

export async function migrate<T>(db: Kysely<T>): Promise<void> {
  const { error } = await new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } }).migrateToLatest();
  if (error) throw error;
}
