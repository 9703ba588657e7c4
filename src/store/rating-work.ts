import type { Rating } from '../competition/index.js';
import { isIn, type Pool, poolColumns } from './ratings.js';
import type { Sql } from './tables.js';

export interface Annulment {
  readonly kind: 'annul';
  readonly matchId: string;
  /** Once begun: the games up to this time have been rated again. */
  readonly upTo?: number;
}

export interface Aliasing {
  readonly kind: 'alias';
  readonly player: string;
  readonly alias: string;
}

/** Each rewrites a pool's history in many steps, so a pool does one at a time, in order. */
export type RatingTask = Annulment | Aliasing;

/** Holds the pool until the transaction ends, so that no game is rated in the middle of a step. */
export async function lockPool(db: Sql, pool: Pool): Promise<RatingTask[]> {
  const { tasks } = await db
    .insertInto('rating_pools')
    .values({ ...poolColumns(pool), tasks: '[]' })
    .onConflict((conflict) => conflict.columns(['guild_id', 'rule']).doUpdateSet({ rule: pool.rule }))
    .returning('tasks')
    .executeTakeFirstOrThrow();
  return JSON.parse(tasks) as RatingTask[];
}

export async function hasTasks(db: Sql, pool: Pool): Promise<boolean> {
  const row = await db.selectFrom('rating_pools').select('tasks').where(isIn(pool)).executeTakeFirst();
  return row !== undefined && row.tasks !== '[]';
}

export async function saveTasks(db: Sql, pool: Pool, tasks: readonly RatingTask[]): Promise<void> {
  await db
    .updateTable('rating_pools')
    .set({ tasks: JSON.stringify(tasks) })
    .where(isIn(pool))
    .execute();
}

/** The mended ratings of these players, or of any, that have yet to be carried to their latest game. */
export async function carriedRatings(
  db: Sql,
  pool: Pool,
  wanted: readonly string[] | { limit: number },
): Promise<Map<string, Rating>> {
  const inPool = db.selectFrom('carried_ratings').selectAll().where(isIn(pool));
  const query = 'limit' in wanted ? inPool.limit(wanted.limit) : inPool.where('player_id', 'in', wanted);
  const rows = await query.execute();
  return new Map(rows.map(({ player_id, rating }) => [player_id, JSON.parse(rating) as Rating]));
}

export async function carryRatings(db: Sql, pool: Pool, ratings: ReadonlyMap<string, Rating>): Promise<void> {
  if (ratings.size === 0) return;
  await db
    .insertInto('carried_ratings')
    .values(
      [...ratings].map(([player_id, rating]) => ({ ...poolColumns(pool), player_id, rating: JSON.stringify(rating) })),
    )
    .onConflict((conflict) =>
      conflict
        .columns(['guild_id', 'rule', 'player_id'])
        .doUpdateSet((row) => ({ rating: row.ref('excluded.rating') })),
    )
    .execute();
}

export async function dropCarried(db: Sql, pool: Pool, players: readonly string[]): Promise<void> {
  if (players.length === 0) return;
  await db.deleteFrom('carried_ratings').where(isIn(pool)).where('player_id', 'in', players).execute();
}
