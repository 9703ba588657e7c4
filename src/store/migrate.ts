import { type Kysely, Migrator, sql } from 'kysely';
import type { Contents } from './contents.js';
import { DatabaseSetupError } from './driver.js';
import { MIGRATIONS } from './migrations/index.js';
import type { Sql } from './tables.js';

type Applied = Contents['migrations'];

/** It writes nothing. Only PostgreSQL has a `schema`. */
export async function appliedMigrations(db: Sql, schema?: string): Promise<Applied> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some((table) => table.name === 'kysely_migration' && table.schema === schema)) return [];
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

export async function migrate<T>(db: Kysely<T>, schema?: string): Promise<void> {
  const provider = { getMigrations: async () => MIGRATIONS };
  const { error } = await new Migrator({ db, provider, migrationTableSchema: schema }).migrateToLatest();
  if (error) throw error;
}
