import { endsLesson, following, type LessonAttempt, startOf } from '../../lessons/attempt.js';
import { LESSON_NAMES, type LessonName } from '../../lessons/lessons.js';
import { deleteLessonProgress, loadLessonProgress, saveLessonProgress } from '../../store/lessons.js';
import type { Sql } from '../../store/tables.js';
import type { App, Part, Viewer } from '../app.js';

export interface Progress {
  /** The position to go on with. Null once every lesson is finished, unless one is being taken again. */
  readonly next: LessonAttempt | null;
  readonly finished: readonly LessonName[];
}

async function readProgress(sql: Sql, userId: string): Promise<Progress> {
  const row = await loadLessonProgress(sql, userId);
  const finished = LESSON_NAMES.filter((name) => row?.finished.split(' ').includes(name));
  const at = (LESSON_NAMES as readonly string[]).indexOf(row?.lesson ?? '');
  if (row && at >= 0 && row.exercise > 0) return { next: startOf(LESSON_NAMES[at], row.exercise), finished };
  const lesson = [...LESSON_NAMES.slice(Math.max(at, 0)), ...LESSON_NAMES].find((name) => !finished.includes(name));
  return { next: lesson ? startOf(lesson) : null, finished };
}

export const progressOf = (app: App, { userId }: Viewer): Promise<Progress> => readProgress(app.database.sql, userId);

function saveProgress(app: App, userId: string, { lesson, index }: LessonAttempt, ended?: LessonName): Promise<void> {
  return app.database.write(async (sql) => {
    const { finished } = await readProgress(sql, userId);
    const names = LESSON_NAMES.filter((name) => name === ended || finished.includes(name));
    await saveLessonProgress(sql, { user_id: userId, lesson, exercise: index, finished: names.join(' ') });
  });
}

export async function openLesson(app: App, { userId }: Viewer, lesson: LessonName): Promise<LessonAttempt> {
  await saveProgress(app, userId, startOf(lesson));
  return startOf(lesson);
}

/** The position was solved or skipped. */
export function passExercise(app: App, { userId }: Viewer, attempt: LessonAttempt): Promise<void> {
  const next = following(attempt) ?? startOf(LESSON_NAMES[0]);
  return saveProgress(app, userId, next, endsLesson(attempt) ? attempt.lesson : undefined);
}

export const LESSON_PROGRESS: Part = {
  exportPerson: async ({ database }, player) => ({
    lessons: (await loadLessonProgress(database.sql, player)) ?? null,
  }),
  erasePerson: (_app, sql, player) => deleteLessonProgress(sql, player),
};
