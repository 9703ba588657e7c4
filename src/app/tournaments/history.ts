import { setImmediate } from 'node:timers/promises';
import {
  isInField,
  type Period,
  readPeriod,
  type SeasonRow,
  type StandingsRow,
  seasonTable,
  USUAL_SEASON_MS,
} from '../../competition/index.js';
import { loadMatch, type StoredMatch } from '../../store/matches.js';
import { loadEntrants, tournamentsFinishedIn } from '../../store/tournaments.js';
import type { App, Viewer } from '../app.js';
import { checkPace, type PaceRefusal } from '../pace.js';
import { listTournaments } from './find.js';
import { type FullTournament, withEntrants } from './tournament.js';

/** Years of a daily event. */
const MOST_IN_SEASON = 2000;

export type Summary = Pick<FullTournament, 'tournament' | 'entrants'>;

/** The server's events: those that are coming or under way, and then the latest. */
export async function eventsOf(app: App, viewer: Viewer): Promise<Summary[]> {
  const events: Summary[] = [];
  for (const tournament of await listTournaments(app, viewer)) {
    events.push({ tournament, entrants: (await loadEntrants(app.database.sql, tournament.id)).filter(isInField) });
  }
  return events;
}

export interface Season {
  readonly period: Period;
  readonly events: number;
  /** By player. */
  readonly table: readonly SeasonRow[];
}

export function periodOf(typed: string | undefined, now: number): Period | { readonly refused: 'unreadable-period' } {
  return typed === undefined ? { from: now - USUAL_SEASON_MS, to: now } : readPeriod(typed, now);
}

/** Over the server's events that finished in the period. */
export async function seasonOf({ database: { sql } }: App, { place }: Viewer, period: Period): Promise<Season> {
  const finished = await tournamentsFinishedIn(sql, place.guildId ?? '', period, MOST_IN_SEASON);
  const events: StandingsRow[][] = [];
  for (const { id, final } of finished) {
    const placings = withEntrants(final?.standings ?? [], await loadEntrants(sql, id));
    events.push(placings.flatMap((placing) => (placing.player ? { ...placing, id: placing.player } : [])));
    await setImmediate();
  }
  return { period, events: finished.length, table: seasonTable(events) };
}

/** Reads every finished game, in the order of the pairings. A running game stays its players' own. */
export function finishedGamesIn(
  app: App,
  { userId }: Viewer,
  { pairings }: FullTournament,
): AsyncGenerator<StoredMatch> | PaceRefusal {
  async function* read(): AsyncGenerator<StoredMatch> {
    for (const { matchId } of pairings) {
      const stored = matchId && (await loadMatch(app.database.sql, matchId));
      if (stored && stored.match.phase === 'over') yield stored;
      // SQLite answers without yielding, and there may be thousands.
      await setImmediate();
    }
  }
  return checkPace(app, userId, 'exports') ?? read();
}
