// How forecasts follow their games. `trying.ts` has what a person does with them.
import {
  type Action,
  actingPlayer,
  afterMoves,
  allowsForecasts,
  FORECAST_LIMITS,
  type Forecast,
  gameIn,
  linesOf,
  NO_FORECAST,
  type PlayerId,
} from '../../match/index.js';
import { type Line, writeActs } from '../../rules/index.js';
import { eraseForecasts, forecastsOf, loadForecasts, storeForecast } from '../../store/forecasts.js';
import type { StoredMatch } from '../../store/matches.js';
import type { Sql } from '../../store/tables.js';
import type { App, Origin, Part, RowChange } from '../app.js';

export const BY_FORECAST: Origin = { via: 'app', isForecast: true };

async function forecastsIn(sql: Sql, { id, match }: StoredMatch): Promise<Map<PlayerId, Forecast>> {
  return allowsForecasts(match.terms) ? loadForecasts(sql, id) : new Map();
}

/** The saved answer to the move that has just been played, if there is one. */
export async function forecastAnswer(sql: Sql, stored: StoredMatch): Promise<Action | null> {
  const player = actingPlayer(stored.match);
  if (player === null) return null;
  const answer = (await forecastsIn(sql, stored)).get(player)?.saved.children[0];
  return answer ? { type: 'play', player, acts: [answer.data] } : null;
}

/** For an answer that the rules refuse. The turn is then the player's own to play. */
export async function dropAnswer(sql: Sql, { id, match }: StoredMatch): Promise<void> {
  await storeForecast(sql, id, actingPlayer(match) ?? '', NO_FORECAST);
}

/** By player, what was played for them since they last acted. These moves are on the board, so anyone may know. */
export async function playedByForecasts(app: App, stored: StoredMatch): Promise<Map<PlayerId, Line>> {
  const forecasts = [...(await forecastsIn(app.database.sql, stored))];
  return new Map(forecasts.flatMap(([player, { played }]) => (played.length > 0 ? [[player, played] as const] : [])));
}

async function followGame(_: App, sql: Sql, { before, after, origin }: RowChange<StoredMatch>): Promise<void> {
  if (before?.match.phase !== 'running' || before.match.turn === after.match.turn) return;
  for (const [player, forecast] of await forecastsIn(sql, after)) {
    const { length } = gameIn(before.match).position.moves;
    const moves = gameIn(after.match).position.moves.slice(length);
    let { played } = forecast;
    if (actingPlayer(before.match) === player && before.match.acts !== after.match.acts) {
      const isAnswer = origin.via === 'app' && origin.isForecast;
      played = isAnswer ? [...played, ...moves].slice(-FORECAST_LIMITS.answersInLine) : [];
    }
    const isTakeback = after.match.acts.length < before.match.acts.length;
    const left = after.match.phase === 'running' ? afterMoves(forecast, moves) : NO_FORECAST;
    await storeForecast(sql, after.id, player, isTakeback ? NO_FORECAST : { ...left, played });
  }
}

export const FORECASTS: Part = {
  matchChanged: followGame,

  async matchesErased(_, sql, ids) {
    for (const id of ids) await eraseForecasts(sql, 'match_id', id);
  },

  async exportPerson({ database: { sql } }, player) {
    const plans = [...(await forecastsOf(sql, player))].map(([game, { tried, saved, played }]) => ({
      game,
      tried: linesOf(tried).map(writeActs),
      saved: linesOf(saved).map(writeActs),
      played: writeActs(played),
    }));
    return { plans };
  },

  erasePerson: (_, sql, player) => eraseForecasts(sql, 'player', player),
};
