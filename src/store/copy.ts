import { type Database, DatabaseSetupError } from './driver.js';
import { untyped } from './insert.js';

/** Few enough that the widest table stays within both databases' limits on parameters. */
const BATCH_ROWS = 500;

/** Copies every row as it stood at one moment, or nothing at all. Returns the number of rows in each table. */
export async function copyDatabase(source: Database, target: Database): Promise<Map<string, number>> {
  const namesIn = async ({ sql }: Database): Promise<string[]> =>
    (await sql.introspection.getTables()).map(({ name }) => name);
  const inTarget = await namesIn(target);
  // PostgreSQL lists a table once for each schema that has it.
  const tables = [...new Set(await namesIn(source))].filter((name) => inTarget.includes(name));

  return target.write(async (transaction) => {
    const db = untyped(transaction);
    const counts = new Map(tables.map((table) => [table, 0]));
    for (const table of tables) {
      if (await db.selectFrom(table).selectAll().limit(1).executeTakeFirst()) {
        throw new DatabaseSetupError(
          `The target is not empty: its table ${table} has rows. Nothing was copied. Give a new, empty database.`,
        );
      }
    }
    await source.readAll(tables, BATCH_ROWS, async (table, rows) => {
      await db.insertInto(table).values(rows).execute();
      counts.set(table, (counts.get(table) ?? 0) + rows.length);
    });
    return counts;
  });
}
