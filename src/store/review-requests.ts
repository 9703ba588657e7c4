import type { ReviewRequestsTable } from './study-tables.js';
import type { Sql } from './tables.js';

export async function insertReviewRequest(db: Sql, row: ReviewRequestsTable): Promise<void> {
  await db.insertInto('review_requests').values(row).execute();
}

export function reviewRequestsWhere(db: Sql, column: 'id' | 'user_id', value: string): Promise<ReviewRequestsTable[]> {
  return db.selectFrom('review_requests').selectAll().where(column, '=', value).execute();
}

export async function deleteReviewRequests(db: Sql, column: 'id' | 'user_id', value: string): Promise<void> {
  await db.deleteFrom('review_requests').where(column, '=', value).execute();
}
