import type { Rule } from '../rules/index.js';
import type { Flag } from './columns.js';

/** A person's `EvenProgress` under one rule set. */
export interface EvenProgressTable {
  player: string;
  rule: Rule;
  step: number;
  stride: number;
  run: number;
}

/** A game against the level `even`. */
export interface EvenGamesTable {
  match_id: string;
  step: number;
  counts: Flag;
  /** The person's step before and after the result, where it moved. */
  moved_from: number | null;
  moved_to: number | null;
}

export interface EvenTables {
  even_standings: EvenProgressTable;
  even_games: EvenGamesTable;
}
