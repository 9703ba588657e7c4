import { deadlineOf, isAgainstComputer, seatOf, waitsOn } from '../../match/index.js';
import { normalizeTyped } from '../../rules/index.js';
import {
  finishedMatchesOf,
  loadMatch,
  openChallengesOf,
  runningMatchesIn,
  runningMatchesOf,
  type StoredMatch,
} from '../../store/matches.js';
import type { App, Viewer } from '../app.js';

export function isPlayedIn({ place, parentId }: StoredMatch, channelId: string): boolean {
  return place.channelId === channelId || parentId === channelId;
}

/** Its players see a game anywhere. Others see it in its channel, and once it is over, anywhere in its server. */
export function maySee(stored: StoredMatch, { userId, place }: Viewer): boolean {
  if (seatOf(stored.match, userId) !== null || isPlayedIn(stored, place.channelId)) return true;
  return stored.match.phase === 'over' && place.guildId !== null && stored.place.guildId === place.guildId;
}

/** An id as people type or paste it, or pick it from a suggestion, where it comes first. */
export const readId = (typed: string): string => normalizeTyped(typed).match(/[a-z0-9]+/)?.[0] ?? '';

/** A game that the viewer may not see is not found, so that its existence stays private too. */
export async function findMatch(
  app: App,
  viewer: Viewer,
  typedId: string,
): Promise<StoredMatch | { refused: 'no-such-game' }> {
  const stored = await loadMatch(app.database.sql, readId(typedId));
  return stored && maySee(stored, viewer) ? stored : { refused: 'no-such-game' };
}

/** The nearest deadline first. A game against the computer has none, and comes last. */
function byDeadline(games: readonly StoredMatch[]): StoredMatch[] {
  return games
    .map((game) => ({
      game,
      at: isAgainstComputer(game.match.terms) ? Number.MAX_VALUE : (deadlineOf(game.match) ?? 0),
    }))
    .sort((a, b) => a.at - b.at)
    .map(({ game }) => game);
}

/** The games in which someone waits for the player's move or answer, in every server and DM, by deadline. */
export async function waitingGamesOf(app: App, player: string): Promise<StoredMatch[]> {
  const games = await runningMatchesOf(app.database.sql, player);
  return byDeadline(games.filter(({ match }) => !isAgainstComputer(match.terms) && waitsOn(match, player)));
}

/** By deadline, those that await the player first. */
export function byUrgency(games: readonly StoredMatch[], player: string): StoredMatch[] {
  const waiting = new Set(games.filter(({ match }) => waitsOn(match, player)));
  return [...byDeadline([...waiting]), ...byDeadline(games.filter((game) => !waiting.has(game)))];
}

/** The player's running games that the viewer may see, by urgency. */
export async function runningGamesOf(app: App, viewer: Viewer, player: string): Promise<StoredMatch[]> {
  const games = (await runningMatchesOf(app.database.sql, player)).filter((game) => maySee(game, viewer));
  return byUrgency(games, player);
}

/** The challenges that the player made or was sent, as far as the viewer may see them. */
export async function challengesOf(app: App, viewer: Viewer, player: string): Promise<StoredMatch[]> {
  return (await openChallengesOf(app.database.sql, player)).filter((stored) => maySee(stored, viewer));
}

export function runningGamesHere(app: App, { place }: Viewer): Promise<StoredMatch[]> {
  return runningMatchesIn(app.database.sql, place.channelId);
}

/** The player's finished games that the viewer may see, the latest first. */
export function finishedGamesOf(
  app: App,
  viewer: Viewer,
  player: string,
  limit: number,
  offset = 0,
): Promise<StoredMatch[]> {
  return finishedMatchesOf(
    app.database.sql,
    player,
    { offset, limit },
    player === viewer.userId ? undefined : viewer.place,
  );
}
