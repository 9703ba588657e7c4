import { normalizeTyped } from '../../rules/index.js';
import { loadTournament, type StoredTournament, type TournamentPhase, tournamentsIn } from '../../store/tournaments.js';
import type { App, Viewer } from '../app.js';
import { readId } from '../matches/lookup.js';
import { loadSheet, type Sheet } from './sheet.js';

const MOST_LISTED = 100;

export const sheetOf = (app: App, tournament: StoredTournament): Promise<Sheet> =>
  loadSheet(app.database.sql, tournament);

/** The server's, the open ones first and then the latest. */
export async function listTournaments(app: App, { place }: Viewer): Promise<StoredTournament[]> {
  return place.guildId ? tournamentsIn(app.database.sql, place.guildId, MOST_LISTED) : [];
}

/** By id or by name. Another server's is not found. */
export async function findTournament(app: App, viewer: Viewer, typed: string): Promise<StoredTournament | null> {
  const byId = await loadTournament(app.database.sql, readId(typed));
  if (byId?.place.guildId === viewer.place.guildId) return byId;
  const wanted = normalizeTyped(typed).trim();
  return (await listTournaments(app, viewer)).find(({ name }) => name && normalizeTyped(name) === wanted) ?? null;
}

/**
 * What a command that names none may mean: those in one of `phases`, this channel's if it has any.
 * Failing that it is the latest, so that the answer can say why that one will not do.
 */
export async function likelyTournaments(
  app: App,
  viewer: Viewer,
  phases: readonly TournamentPhase[],
): Promise<StoredTournament[]> {
  const all = await listTournaments(app, viewer);
  const here = all.filter(({ place }) => place.channelId === viewer.place.channelId);
  const fits = ({ phase }: StoredTournament): boolean => phases.includes(phase);
  const choices = [here.filter(fits), here.slice(0, 1), all.filter(fits), all.slice(0, 1)];
  return choices.find((found) => found.length > 0) ?? [];
}
