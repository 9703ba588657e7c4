import type { LessonProgressTable } from './lesson-tables.js';
import type { Sql } from './tables.js';

export function loadLessonProgress(db: Sql, userId: string): Promise<LessonProgressTable | undefined> {
  return db.selectFrom('lesson_progress').selectAll().where('user_id', '=', userId).executeTakeFirst();
}

export async function saveLessonProgress(db: Sql, row: LessonProgressTable): Promise<void> {
  await db
    .insertInto('lesson_progress')
    .values(row)
    .onConflict((conflict) => conflict.column('user_id').doUpdateSet(row))
    .execute();
}

export async function deleteLessonProgress(db: Sql, userId: string): Promise<void> {
  await db.deleteFrom('lesson_progress').where('user_id', '=', userId).execute();
}
