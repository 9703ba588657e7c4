import type { Kysely } from 'kysely';
import type { Row } from './driver.js';
import type { Sql, Tables } from './tables.js';

/** Kysely cannot check a table that is a type parameter, so the signatures below check it. */
export const untyped = (db: Sql): Kysely<Record<string, Row>> => db as unknown as Kysely<Record<string, Row>>;

/** Inserts the row, or writes it over the one that has the same `key`. */
export async function upsert<Table extends keyof Tables>(
  db: Sql,
  table: Table,
  key: readonly (keyof Tables[Table] & string)[],
  row: Tables[Table],
): Promise<void> {
  const others = Object.entries(row).filter(([column]) => !key.some((name) => name === column));
  await untyped(db)
    .insertInto<string>(table)
    .values({ ...row })
    .onConflict((conflict) => conflict.columns(key).doUpdateSet(Object.fromEntries(others)))
    .execute();
}

/** False if the row's key is taken. */
export async function insertIfNew<Table extends keyof Tables>(
  db: Sql,
  table: Table,
  row: Tables[Table],
): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await untyped(db)
    .insertInto<string>(table)
    .values({ ...row })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirst();
  return numInsertedOrUpdatedRows === 1n;
}
