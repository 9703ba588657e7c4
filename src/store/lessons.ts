import { upsert } from './insert.js';
import type { LessonProgressTable } from './study-tables.js';
import type { Sql } from './tables.js';

export function loadLessonProgress(db: Sql, userId: string): Promise<LessonProgressTable | undefined> {
  return db.selectFrom('lesson_progress').selectAll().where('user_id', '=', userId).executeTakeFirst();
}

export function saveLessonProgress(db: Sql, row: LessonProgressTable): Promise<void> {
  return upsert(db, 'lesson_progress', ['user_id'], row);
}

export async function deleteLessonProgress(db: Sql, userId: string): Promise<void> {
  await db.deleteFrom('lesson_progress').where('user_id', '=', userId).execute();
}
