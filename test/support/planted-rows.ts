import { tablesHolding } from './club.js';
import { withDatabase } from './database.js';
import type { World } from './world.js';

export const PERSON_COLUMN = /^(user|player|owner|organiser|author|member|person)(_id|\d)?$/;
export const SERVER_COLUMN = /^(guild|server)(_id)?$/;

/**
 * Gives `id` a made-up row in every table that has such a column and that no command has filled, so that an erasure
 * cannot forget a new table. Returns all the tables with such a column.
 */
export function plantRows(world: World, column: RegExp, id: string, except: readonly string[] = []): string[] {
  const filled = tablesHolding(world, id);
  return withDatabase(world, (db) => {
    const columns = db
      .prepare(`select t.name as "table", c.name, c.type
        from sqlite_master t, pragma_table_info(t.name) c where t.type = 'table'`)
      .all() as Record<string, string>[];
    const tables = new Set(columns.filter(({ name }) => column.test(name)).map(({ table }) => table));
    for (const table of tables) {
      if (filled.includes(table) || except.includes(table)) continue;
      const values = columns
        .filter((it) => it.table === table)
        .map(({ name, type }) => (column.test(name) ? id : /text/i.test(type) ? '[]' : 9e12));
      db.prepare(`insert into ${table} values (${values.map(() => '?')})`).run(values);
    }
    return [...tables].filter((table) => !except.includes(table));
  });
}
