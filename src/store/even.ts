import type { Rule } from '../rules/index.js';
import { flag } from './columns.js';
import type { EvenProgressTable, Sql } from './tables.js';

const BATCH = 500;

export interface EvenGame {
  /** The step that the computer plays at, from the first move to the last. */
  readonly step: number;
  /** Whether its result moves the person's step. */
  readonly counts: boolean;
  readonly moved: { readonly from: number; readonly to: number } | null;
}

export function evenProgressOf(db: Sql, player: string): Promise<EvenProgressTable[]> {
  return db.selectFrom('even_standings').selectAll().where('player', '=', player).execute();
}

/** The stored row, or else `first`, held until the transaction ends. */
export function lockEvenProgress(db: Sql, first: EvenProgressTable): Promise<EvenProgressTable> {
  return db
    .insertInto('even_standings')
    .values(first)
    .onConflict((conflict) => conflict.columns(['player', 'rule']).doUpdateSet({ player: first.player }))
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function updateEvenProgress(
  db: Sql,
  player: string,
  rule: Rule,
  { step, stride, run }: Omit<EvenProgressTable, 'player' | 'rule'>,
): Promise<void> {
  const update = db.updateTable('even_standings').set({ step, stride, run });
  await update.where('player', '=', player).where('rule', '=', rule).execute();
}

export async function eraseEvenProgress(db: Sql, player: string): Promise<void> {
  await db.deleteFrom('even_standings').where('player', '=', player).execute();
}

export async function insertEvenGame(db: Sql, id: string, step: number, counts: boolean): Promise<void> {
  await db
    .insertInto('even_games')
    .values({ match_id: id, step, counts: flag(counts) })
    .execute();
}

export async function loadEvenGame(db: Sql, id: string): Promise<EvenGame | null> {
  const row = await db.selectFrom('even_games').selectAll().where('match_id', '=', id).executeTakeFirst();
  if (!row) return null;
  const { step, counts, moved_from: from, moved_to: to } = row;
  return { step, counts: counts === 1, moved: from === null || to === null ? null : { from, to } };
}

export async function noteStepMoved(db: Sql, id: string, from: number, to: number): Promise<void> {
  await db.updateTable('even_games').set({ moved_from: from, moved_to: to }).where('match_id', '=', id).execute();
}

export async function eraseEvenGames(db: Sql, ids: readonly string[]): Promise<void> {
  for (let start = 0; start < ids.length; start += BATCH) {
    await db
      .deleteFrom('even_games')
      .where('match_id', 'in', ids.slice(start, start + BATCH))
      .execute();
  }
}
