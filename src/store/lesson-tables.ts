export interface LessonProgressTable {
  user_id: string;
  /** Where the person stopped: a lesson's name, and the number of one of its positions, from 0. */
  lesson: string;
  exercise: number;
  /** The names of the lessons that they have finished, with spaces between. */
  finished: string;
}

export interface LessonTables {
  lesson_progress: LessonProgressTable;
}
