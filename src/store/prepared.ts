import type { Compilable, CompiledQuery, QueryResult } from 'kysely';
import type { Sql } from './tables.js';

type Values = readonly (string | number | null)[];

/** Stands for an argument while a query is compiled. No real value starts with a NUL. */
const placeholder = (index: number): string => `\0${index}`;

/**
 * A query that is built and compiled once for each database. Building costs about as much as SQLite takes to run it,
 * and a move has dozens: side by side, a whole move took 9.6 ms with this and 11.2 ms without.
 * `build` must only pass its arguments on as values. A limit should be a literal, since SQLite plans anew for a bound one.
 */
export function prepared<Args extends Values, Row>(
  build: (db: Sql, ...args: Args) => Compilable<Row>,
): (db: Sql, ...args: Args) => Promise<QueryResult<Row>> {
  const compiled = new WeakMap<object, { query: CompiledQuery<Row>; argumentAt: number[] }>();
  return (db, ...args) => {
    const { adapter } = db.getExecutor();
    let known = compiled.get(adapter);
    if (!known) {
      const placeholders: unknown[] = args.map((_, index) => placeholder(index));
      const query = build(db, ...(placeholders as unknown as Args)).compile();
      known = { query, argumentAt: query.parameters.map((value) => placeholders.indexOf(value)) };
      compiled.set(adapter, known);
    }
    const { query, argumentAt } = known;
    const parameters = argumentAt.map((index, at) => (index < 0 ? query.parameters[at] : args[index]));
    return db.executeQuery({ ...query, parameters });
  };
}
