export interface ImportsTable {
  id: string;
  /** Who imported it. Nobody else may open it. */
  user_id: string;
  /** JSON: each game's rule, size, moves and players' names. */
  games: string;
  expires_at: number;
}

export interface ReviewsTable {
  /** A hash of the rule, size and moves, so that equal games share one review. */
  id: string;
  /** The game that it is kept for. Null for an imported record, whose review expires instead. */
  match_id: string | null;
  /** A `Review` as JSON. It names nobody. */
  review: string;
  expires_at: number | null;
}

/** Days are counted in UTC, from 1970. */
export interface PuzzleStreaksTable {
  user_id: string;
  /** The last day whose puzzle they solved, and how many days in a row that made. */
  solved_day: number;
  streak: number;
  best_streak: number;
  /** The last day whose solution they asked to see. */
  revealed_day: number;
}

export interface StudyTables {
  imports: ImportsTable;
  reviews: ReviewsTable;
  puzzle_streaks: PuzzleStreaksTable;
}
