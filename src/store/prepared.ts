import { type Compilable, type CompiledQuery, PostgresIntrospector, type QueryResult } from 'kysely';
import type { Sql } from './tables.js';

type Values = readonly (string | number | null)[];

/** Stands for an argument while a query is compiled. No real value starts with a NUL. */
const placeholder = (index: number): string => `\0${index}`;

/** Kysely builds an introspector each time that it is asked for one, so each connection is asked once. */
const onPostgres = new WeakMap<Sql, boolean>();

export function isPostgres(db: Sql): boolean {
  if (!onPostgres.has(db)) onPostgres.set(db, db.introspection instanceof PostgresIntrospector);
  return onPostgres.get(db) === true;
}

/**
 * A query that is built and compiled once for each dialect. Building costs about as much as SQLite takes to run it,
 * and a move has dozens.
 * `build` must only pass its arguments on as values. A limit should be a literal, since SQLite plans anew for a bound one.
 */
export function prepared<Args extends Values, Row>(
  build: (db: Sql, ...args: Args) => Compilable<Row>,
): (db: Sql, ...args: Args) => Promise<QueryResult<Row>> {
  const compiled: Partial<Record<'postgres' | 'sqlite', { query: CompiledQuery<Row>; argumentAt: number[] }>> = {};
  return (db, ...args) => {
    const dialect = isPostgres(db) ? 'postgres' : 'sqlite';
    if (!compiled[dialect]) {
      const placeholders: unknown[] = args.map((_, index) => placeholder(index));
      const query = build(db, ...(placeholders as unknown as Args)).compile();
      compiled[dialect] = { query, argumentAt: query.parameters.map((value) => placeholders.indexOf(value)) };
    }
    const { query, argumentAt } = compiled[dialect];
    const parameters = argumentAt.map((index, at) => (index < 0 ? query.parameters[at] : args[index]));
    return db.executeQuery({ ...query, parameters });
  };
}
