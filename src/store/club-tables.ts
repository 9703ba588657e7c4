import type { EntrantStatus, Outcome } from '../competition/index.js';
import type { Rule } from '../rules/index.js';
import type { Flag } from './columns.js';

export interface RatingsTable {
  guild_id: string;
  rule: Rule;
  player_id: string;
  rating: number;
  deviation: number;
  volatility: number;
  rated_at: number;
  games: number;
}

/** What a rated game did to two ratings, which is all that rating it again needs. */
export interface RatedGamesTable {
  match_id: string;
  guild_id: string;
  rule: Rule;
  /** Rises from each of a player's games to their next. */
  rated_at: number;
  /** Someone whose data was deleted leaves a random alias here. */
  player0: string;
  player1: string;
  score: 1 | 0.5 | 0;
  earlier_games: number;
  /** Each a pair of `Rating`s as JSON. */
  ratings_before: string;
  ratings_after: string;
}

export interface TournamentsTable {
  id: string;
  /** A `StoredTournament` as JSON. The other columns repeat parts of it, to be searched by. */
  state: string;
  guild_id: string;
  organiser_id: string | null;
  is_open: Flag;
  created_at: number;
  /** Null for one that is open or was cancelled. */
  finished_at: number | null;
}

export interface EntrantsTable {
  tournament_id: string;
  seed: number;
  /** Null once the person's data is deleted. */
  player_id: string | null;
  status: EntrantStatus;
  /** In a row. */
  absences: number;
  checked_in: Flag;
  has_moved: Flag;
}

export interface PairingsTable {
  tournament_id: string;
  round: number;
  board: number;
  first_seed: number;
  second_seed: number | null;
  outcome: Outcome | null;
  before_void: Outcome | null;
  match_id: string | null;
}

export interface ClubSettingsTable {
  guild_id: string;
  /** A `ClubSettings` as JSON. */
  settings: string;
}

/** Who has been given a champion's role, so that it can be taken back. */
export interface ChampionsTable {
  guild_id: string;
  role_id: string;
  player_id: string;
}

export interface RatingPoolsTable {
  guild_id: string;
  rule: Rule;
  /** The `RatingTask`s that are still to do, as JSON. */
  tasks: string;
}

/** It has rows only while games are being rated again. */
export interface CarriedRatingsTable {
  guild_id: string;
  rule: Rule;
  player_id: string;
  /** A `Rating` as JSON. */
  rating: string;
}

export interface ClubTables {
  club_settings: ClubSettingsTable;
  champions: ChampionsTable;
  ratings: RatingsTable;
  rated_games: RatedGamesTable;
  tournaments: TournamentsTable;
  entrants: EntrantsTable;
  pairings: PairingsTable;
  rating_pools: RatingPoolsTable;
  carried_ratings: CarriedRatingsTable;
}
