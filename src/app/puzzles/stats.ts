import type { App, Viewer } from '../app.js';
import { puzzleRatingOf } from './rating.js';
import { type Streak, streakOf } from './streak.js';

export interface PuzzleStats {
  readonly rating: number;
  readonly streak: Streak;
}

export async function puzzleStatsOf(app: App, { userId }: Viewer): Promise<PuzzleStats> {
  const { rating } = await puzzleRatingOf(app.database.sql, userId);
  return { rating: Math.round(rating), streak: await streakOf(app, userId) };
}
