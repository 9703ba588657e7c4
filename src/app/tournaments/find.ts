import { isKnockedOut, isPairedIn, rulesOf } from '../../competition/index.js';
import { normalizeTyped } from '../../rules/index.js';
import { loadEntrants, loadTournament, tournamentIdsEnteredBy, tournamentsIn } from '../../store/tournaments.js';
import type { App, Viewer } from '../app.js';
import { readId } from '../matches/lookup.js';
import { loadFull, type StoredTournament } from './tournament.js';

const MOST_LISTED = 100;

/** What a command is looking for. */
export interface Purpose {
  fits(tournament: StoredTournament): boolean;
  /** One that fits in another channel comes before one here that does not. */
  readonly reachesOut?: boolean;
  /** One that the viewer has entered comes before any other. */
  readonly prefersOwn?: boolean;
  /** Where none fits, one that has finished comes before one that has not begun. */
  readonly needsGames?: boolean;
}

/** The server's, the open ones first and then the latest. */
export async function listTournaments(app: App, { place }: Viewer): Promise<StoredTournament[]> {
  return place.guildId ? tournamentsIn(app.database.sql, place.guildId, MOST_LISTED) : [];
}

/** Another server's is not found. */
export async function findTournament(app: App, viewer: Viewer, typedId: string): Promise<StoredTournament | null> {
  const tournament = await loadTournament(app.database.sql, readId(typedId));
  return tournament?.place.guildId === viewer.place.guildId ? tournament : null;
}

/** The next of a series, still waiting for its day. */
export const isNextOfSeries = ({ phase, series }: StoredTournament): boolean =>
  phase === 'sign-up' && (series?.number ?? 1) > 1;

/** One that was cancelled comes last, so that it does not hide one with results. */
function latestOf(among: readonly StoredTournament[], needsGames = false): StoredTournament[] {
  const isWaiting = (one: StoredTournament): boolean => (needsGames ? one.phase === 'sign-up' : isNextOfSeries(one));
  const lateness = (one: StoredTournament): number => (one.phase === 'cancelled' ? 2 : Number(isWaiting(one)));
  return among.toSorted((a, b) => lateness(a) - lateness(b)).slice(0, 1);
}

const nameKey = (name: string): string => normalizeTyped(name).replace(/\s+/g, ' ').trim();

/**
 * What a command may mean by an id, a name or nothing: those that fit, this channel's if it names none.
 * Failing that it is the latest, so that the answer can say why that one will not do.
 */
export async function tournamentsMeant(
  app: App,
  viewer: Viewer,
  typed: string | undefined,
  { fits, reachesOut, prefersOwn, needsGames }: Purpose,
): Promise<StoredTournament[]> {
  const byId = typed !== undefined && (await findTournament(app, viewer, typed));
  if (byId) return [byId];
  const all = (await listTournaments(app, viewer)).filter(
    ({ name }) => typed === undefined || (name && nameKey(name) === nameKey(typed)),
  );
  const here = typed === undefined ? all.filter(({ place }) => place.channelId === viewer.place.channelId) : [];
  const entered = prefersOwn ? await tournamentIdsEnteredBy(app.database.sql, viewer.userId) : [];
  const isOwn = (tournament: StoredTournament): boolean => fits(tournament) && entered.includes(tournament.id);
  const choices = [
    here.filter(isOwn),
    all.filter(isOwn),
    here.filter(fits),
    reachesOut ? all.filter(fits) : [],
    latestOf(here, needsGames),
    all.filter(fits),
    latestOf(all, needsGames),
  ];
  return choices.find((found) => found.length > 0) ?? [];
}

/** Whether a tournament that is under way may still give the player a game. */
export async function awaitsGame({ database: { sql } }: App, tournamentId: string, player: string): Promise<boolean> {
  const tournament = await loadTournament(sql, tournamentId);
  if (tournament?.phase !== 'running') return false;
  const own = (await loadEntrants(sql, tournamentId)).find((entrant) => entrant.player === player);
  if (own?.status !== 'playing') return false;
  const { pace, eliminates, gamesInRound } = rulesOf(tournament);
  if (eliminates) return !isKnockedOut(await loadFull(sql, tournament), own.seed);
  if (pace === 'rolling' || tournament.round < (tournament.rounds ?? 0)) return true;
  const { pairings } = await loadFull(sql, tournament);
  const last = pairings.filter((pairing) => pairing.round === tournament.round && isPairedIn(pairing, own.seed));
  return last.some(({ matchId }) => matchId) && last.length < gamesInRound(tournament.games);
}
