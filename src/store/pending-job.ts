import type { Sql } from './tables.js';

/** Whether the job is waiting or under way. */
export async function hasJob(db: Sql, subject: string, kind: string): Promise<boolean> {
  const query = db
    .selectFrom('jobs')
    .select('kind')
    .where((where) => where.and({ subject, kind }));
  return (await query.executeTakeFirst()) !== undefined;
}
