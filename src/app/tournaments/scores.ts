import type { Happening } from '../../competition/index.js';
import type { StoredMatch } from '../../store/matches.js';
import type { Sql } from '../../store/tables.js';
import { lockTournament } from '../../store/tournaments.js';
import type { App } from '../app.js';
import { carryOut } from './carry-out.js';

async function tellTournament(app: App, sql: Sql, { match }: StoredMatch, happening: Happening): Promise<void> {
  const tournament = match.terms.tournamentId && (await lockTournament(sql, match.terms.tournamentId));
  if (tournament) await carryOut({ app, sql }, tournament, happening);
}

/** Enters a game that has just ended, with all that follows from it. */
export const scoreMatch = (app: App, sql: Sql, stored: StoredMatch): Promise<void> =>
  tellTournament(app, sql, stored, { type: 'game-over', game: stored.id, match: stored.match });

/** Takes a finished game's points away. Its match must be locked. */
export const voidPairing = (app: App, sql: Sql, stored: StoredMatch): Promise<void> =>
  tellTournament(app, sql, stored, { type: 'void', game: stored.id });
