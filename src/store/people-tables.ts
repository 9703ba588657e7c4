import type { Rule } from '../rules/index.js';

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

export interface PeopleTables {
  rating_pools: RatingPoolsTable;
  carried_ratings: CarriedRatingsTable;
}
