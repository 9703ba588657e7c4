// Trying moves in a running game, and saving them as a forecast. Each is the asker's own, and no change is published.
import {
  actingPlayer,
  allowsForecasts,
  checkLimits,
  FORECAST_LIMITS,
  type Forecast,
  type ForecastLimitRefusal,
  gameIn,
  isPastOpening,
  NO_FORECAST,
  seatOf,
  toSave,
  withTried,
} from '../../match/index.js';
import { countMoves, deleteBranch, isRefusal, type Line, type MoveRefusal } from '../../rules/index.js';
import { loadForecasts, storeForecast } from '../../store/forecasts.js';
import { lockMatch, type StoredMatch } from '../../store/matches.js';
import type { Sql } from '../../store/tables.js';
import type { App, Viewer } from '../app.js';
import { checkPace, type PaceRefusal } from '../pace.js';
import { checkLine } from '../study/lines.js';

/** A game, and the asker's forecast as it is in that turn. */
export interface Trying {
  readonly stored: StoredMatch;
  readonly forecast: Forecast;
}

export type TryingRefusal =
  | ForecastLimitRefusal
  | MoveRefusal
  | PaceRefusal
  | {
      readonly refused:
        | 'no-such-game'
        | 'not-a-player'
        | 'not-started'
        | 'game-over'
        | 'stale'
        | 'no-trying'
        | 'forecast-in-opening'
        | 'forecast-empty';
    };

type Tried = Promise<Trying | TryingRefusal>;

async function readTrying(sql: Sql, player: string, id: string): Tried {
  const stored = await lockMatch(sql, id);
  if (!stored) return { refused: 'no-such-game' };
  const { match } = stored;
  if (seatOf(match, player) === null) return { refused: 'not-a-player' };
  if (match.phase !== 'running') return { refused: match.phase === 'over' ? 'game-over' : 'not-started' };
  if (!allowsForecasts(match.terms)) return { refused: 'no-trying' };
  return { stored, forecast: (await loadForecasts(sql, id)).get(player) ?? NO_FORECAST };
}

/** The match is locked for it, so that no move comes between the game and the forecast. */
export function openTrying(app: App, { userId }: Viewer, id: string): Tried {
  return app.database.writeUnflushed((sql) => readTrying(sql, userId, id));
}

/** It holds only for the turn of `seen`. */
async function change(
  app: App,
  { userId }: Viewer,
  seen: StoredMatch,
  edit: (forecast: Forecast) => Forecast | TryingRefusal,
): Tried {
  return app.database.write(async (sql): Tried => {
    const trying = await readTrying(sql, userId, seen.id);
    if (isRefusal(trying)) return trying;
    if (trying.stored.match.turn !== seen.match.turn) return { refused: 'stale' };
    const forecast = edit(trying.forecast);
    if (isRefusal(forecast)) return forecast;
    await storeForecast(sql, seen.id, userId, forecast);
    return { ...trying, forecast };
  });
}

function withLine({ match }: StoredMatch, forecast: Forecast, line: Line): Forecast | TryingRefusal {
  const { moves } = gameIn(match).position;
  const illegal = checkLine({ ...match.terms.variant, moves: [...moves, ...line] }, moves.length);
  if (illegal) return illegal;
  const tried = withTried(forecast.tried, line);
  const most = FORECAST_LIMITS.triedMoves;
  return countMoves(tried) > most ? { refused: 'too-many-tried', most } : { ...forecast, tried };
}

/** `line` starts at the game's position, and has both sides' moves. */
export async function tryLine(app: App, asker: Viewer, seen: StoredMatch, line: Line): Tried {
  const tooFast = checkPace(app, asker.userId, 'boardMoves');
  return tooFast ?? change(app, asker, seen, (forecast) => withLine(seen, forecast, line));
}

/** Forgets the line's last move and all that was tried after it. What is saved stays until it is saved again. */
export function deleteTried(app: App, asker: Viewer, seen: StoredMatch, line: Line): Tried {
  return change(app, asker, seen, (forecast) => ({ ...forecast, tried: deleteBranch(forecast.tried, line) }));
}

/**
 * Saves the tried lines in place of what was saved, with `line` as the one that was tried last.
 * On the asker's own turn it plays nothing, and holds if they then play the line's first move.
 */
export function saveForecast(app: App, asker: Viewer, seen: StoredMatch, line: Line = []): Tried {
  return change(app, asker, seen, (before) => {
    if (!isPastOpening(seen.match)) return { refused: 'forecast-in-opening' };
    const forecast = withLine(seen, before, line);
    if (isRefusal(forecast)) return forecast;
    const saved = toSave(forecast.tried, actingPlayer(seen.match) === asker.userId);
    if (saved.children.length === 0) return { refused: 'forecast-empty' };
    return checkLimits(saved) ?? { ...forecast, saved };
  });
}

/** The tried lines go too, or the next save would bring them back. It holds in any turn, since it can play nothing. */
export function dropForecast(app: App, { userId }: Viewer, id: string): Tried {
  return app.database.write(async (sql): Tried => {
    const trying = await readTrying(sql, userId, id);
    if (isRefusal(trying)) return trying;
    const forecast = { ...NO_FORECAST, played: trying.forecast.played };
    await storeForecast(sql, id, userId, forecast);
    return { ...trying, forecast };
  });
}
