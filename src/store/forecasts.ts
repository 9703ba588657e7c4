import type { Forecast } from '../match/index.js';
import { type Move, readActs, readTree, writeActs, writeTreeMoves } from '../rules/index.js';
import { upsert } from './insert.js';
import { prepared } from './prepared.js';
import type { ForecastsTable, Sql } from './tables.js';

const forecastIn = ({ tried, saved, played }: ForecastsTable): Forecast => ({
  tried: readTree(tried),
  saved: readTree(saved),
  played: readActs(played) as Move[],
});

const selectOfMatch = prepared((db, id: string) => db.selectFrom('forecasts').selectAll().where('match_id', '=', id));

/** By player. */
export async function loadForecasts(db: Sql, matchId: string): Promise<Map<string, Forecast>> {
  return new Map((await selectOfMatch(db, matchId)).rows.map((row) => [row.player, forecastIn(row)]));
}

/** By game. */
export async function forecastsOf(db: Sql, player: string): Promise<Map<string, Forecast>> {
  const rows = await db.selectFrom('forecasts').selectAll().where('player', '=', player).execute();
  return new Map(rows.map((row) => [row.match_id, forecastIn(row)]));
}

/** The match must be locked. An empty forecast leaves no row. */
export async function storeForecast(db: Sql, matchId: string, player: string, forecast: Forecast): Promise<void> {
  const key = { match_id: matchId, player };
  const { tried, saved, played } = forecast;
  const values = { tried: writeTreeMoves(tried), saved: writeTreeMoves(saved), played: writeActs(played) };
  if (Object.values(values).some(Boolean))
    return upsert(db, 'forecasts', ['match_id', 'player'], { ...key, ...values });
  await db
    .deleteFrom('forecasts')
    .where((where) => where.and(key))
    .execute();
}

export async function eraseForecasts(db: Sql, by: 'match_id' | 'player', id: string): Promise<void> {
  await db.deleteFrom('forecasts').where(by, '=', id).execute();
}
