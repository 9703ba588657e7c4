import { deletePuzzleRowsOf, puzzleRowsOf } from '../../store/puzzles.js';
import type { Part } from '../app.js';
import { eraseDailyPuzzle, turnDay } from './daily.js';

export const PUZZLES: Part = {
  jobs: { 'daily-puzzle': { run: turnDay, slots: 4 } },
  exportPerson: ({ database }, player) => puzzleRowsOf(database.sql, player),
  erasePerson: (_app, sql, player) => deletePuzzleRowsOf(sql, player),
  eraseServer: eraseDailyPuzzle,
};
