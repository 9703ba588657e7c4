import type { Flag, PlaceColumns } from './columns.js';

export interface ImportsTable {
  id: string;
  /** Who imported it. Nobody else may open it. */
  user_id: string;
  /** JSON: each game's rule, size, moves, variations, result and players' names. */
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
  /** Where just one day is missing before that streak, the one before it, which solving that day would join on. */
  streak_before_gap: number;
  /** The last two days whose solutions they asked to see. */
  revealed_day: number;
  revealed_before: number;
}

/** The running games between people that are past their opening. */
export interface LivePositionsTable {
  match_id: string;
  /** As `positionKey` gives it. */
  position_key: string;
}

export interface AnalysesTable extends PlaceColumns {
  id: string;
  version: number;
  /** An `AnalysisState` as JSON. */
  state: string;
  /** Who opened it. Null once their data is erased. */
  owner_id: string | null;
  is_private: Flag;
  /** The game that it studies, if that was played here. */
  match_id: string | null;
  used_at: number;
  /** What its owner keeps it under. A board with a name never lapses. */
  name: string | null;
}

/** Who has written a comment on which board, so that their words can be found without reading every board. */
export interface AnalysisAuthorsTable {
  analysis_id: string;
  user_id: string;
}

export interface PuzzleRatingsTable {
  user_id: string;
  /** A `Rating` as JSON. */
  rating: string;
}

/** A row for each puzzle that a person has met. */
export interface PuzzleProgressTable {
  user_id: string;
  puzzle: number;
  /** The day whose puzzle it was last played as. */
  day: number | null;
  /** The moves that were judged right, with their answers, as `writeTree` writes them. */
  lines: string;
  /** Its first outcome has gone into their rating. */
  is_rated: Flag;
  met_at: number;
}

/** Where a server gets the day's puzzle. */
export interface PuzzlePlacesTable extends PlaceColumns {
  guild_id: string;
  /** When a manager stopped it. */
  stopped_day: number | null;
}

export interface PuzzleSolversTable {
  guild_id: string;
  day: number;
  user_id: string;
}

/** A private message in chat that waits for a review. */
export interface ReviewRequestsTable {
  id: string;
  user_id: string;
  /** JSON: which review, and how to reach the message. */
  request: string;
}

export interface LessonProgressTable {
  user_id: string;
  /** Where the person stopped: a lesson's name, and the number of one of its positions, from 0. */
  lesson: string;
  exercise: number;
  /** The names of the lessons that they have finished, with spaces between. */
  finished: string;
}

export interface StudyTables {
  imports: ImportsTable;
  reviews: ReviewsTable;
  review_requests: ReviewRequestsTable;
  live_positions: LivePositionsTable;
  analyses: AnalysesTable;
  analysis_authors: AnalysisAuthorsTable;
  puzzle_streaks: PuzzleStreaksTable;
  puzzle_ratings: PuzzleRatingsTable;
  puzzle_progress: PuzzleProgressTable;
  puzzle_places: PuzzlePlacesTable;
  puzzle_solvers: PuzzleSolversTable;
  lesson_progress: LessonProgressTable;
}
