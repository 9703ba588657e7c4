/** A player's `Forecast` in one game. The trees are as `writeTreeMoves` writes them. */
export interface ForecastsTable {
  match_id: string;
  player: string;
  tried: string;
  saved: string;
  played: string;
}

export interface ForecastTables {
  forecasts: ForecastsTable;
}
