// A lobby is the challenges that wait in one server, or in one chat where the bot is no member.
import { isDeepStrictEqual } from 'node:util';
import { deadlineOf, isAgainstComputer, isOpenChallenge, seatOf, step, type Terms } from '../../match/index.js';
import { isRefusal, otherSeat } from '../../rules/index.js';
import { challengesOnServer, withLobbyLocked } from '../../store/lobby.js';
import { loadMatch, openChallengesIn, runningMatchesOf } from '../../store/matches.js';
import type { Sql } from '../../store/tables.js';
import type { App, Asker, StoredMatch } from '../app.js';
import {
  acceptChallenge,
  type ChallengeRefusal,
  checkGameLimit,
  openChallenge,
  seating,
} from '../matches/challenges.js';
import { type CommitRefusal, saveChange } from '../matches/commit.js';
import type { LimitRefusal } from '../matches/limits.js';
import type { Setup } from '../people/settings.js';

export interface Seeker extends Asker {
  /** The server, where it has added the bot. */
  readonly serverId: string | null;
  /** Asked of that server's other channels. */
  canSee(channelId: string): boolean;
}

export interface Lobby {
  /** What the seeker could accept, the longest-waiting first. */
  readonly offered: readonly StoredMatch[];
  /** The seeker's own open challenges. */
  readonly own: readonly StoredMatch[];
  /** The seeker's games against people here in which they have still to act, the latest first. */
  readonly newGames: readonly StoredMatch[];
}

const termsOf = ({ variant, time }: Setup): Terms => ({
  variant,
  time,
  rated: false,
  dunce: false,
  level: null,
  tournamentId: null,
});

async function readLobby({ clock }: App, sql: Sql, seeker: Seeker): Promise<Lobby> {
  const { userId, serverId, place } = seeker;
  const isInSight = ({ place: { guildId, channelId } }: StoredMatch): boolean =>
    channelId === place.channelId || (serverId !== null && guildId === serverId && seeker.canSee(channelId));
  const waiting = (await (serverId ? challengesOnServer(sql, serverId) : openChallengesIn(sql, place.channelId)))
    .filter((stored) => isInSight(stored) && (deadlineOf(stored.match) ?? 0) > clock.now())
    .sort((a, b) => a.match.createdAt - b.match.createdAt);
  const isOwn = ({ match }: StoredMatch): boolean => match.players[match.challenger] === userId;
  const isInvited = ({ match }: StoredMatch): boolean =>
    (match.players[otherSeat(match.challenger)] ?? userId) === userId;
  const isNew = ({ match, place: { guildId, channelId } }: StoredMatch): boolean =>
    (serverId ? guildId === serverId : channelId === place.channelId) &&
    !isAgainstComputer(match.terms) &&
    match.actedAt[seatOf(match, userId) ?? 0] === null;
  return {
    offered: waiting.filter((stored) => !isOwn(stored) && isInvited(stored)),
    own: waiting.filter((stored) => isOwn(stored) && isOpenChallenge(stored.match)),
    newGames: (await runningMatchesOf(sql, userId))
      .filter(isNew)
      .sort((a, b) => b.match.clock.since - a.match.clock.since),
  };
}

export const lobbyOf = (app: App, seeker: Seeker): Promise<Lobby> => readLobby(app, app.database.sql, seeker);

/** Null where the challenge has been answered since it was read. */
async function answer(
  app: App,
  sql: Sql,
  { userId, origin }: Asker,
  stored: StoredMatch,
  type: 'accept' | 'cancel',
): Promise<StoredMatch | null> {
  const next = step(stored.match, { type, player: userId }, app.clock.now());
  return isRefusal(next) ? null : saveChange(app, sql, stored, next, origin);
}

/**
 * Takes the longest-waiting open challenge on these terms, or else leaves the seeker with one of their own.
 * `newGamesSeen` is how many new games they had as they last looked. With one more, they have what they ask for.
 */
export function seekGame(
  app: App,
  seeker: Seeker,
  setup: Setup,
  newGamesSeen: number,
): Promise<StoredMatch | ChallengeRefusal> {
  const { userId, serverId, place } = seeker;
  const terms = termsOf(setup);
  const isOnTerms = ({ match }: StoredMatch): boolean => isDeepStrictEqual(match.terms, terms);

  async function seek(sql: Sql): Promise<StoredMatch | ChallengeRefusal> {
    const { offered, own, newGames } = await readLobby(app, sql, seeker);
    if (newGames.length > newGamesSeen && isOnTerms(newGames[0])) return newGames[0];
    const full = await checkGameLimit(sql, userId);
    if (full) return full;
    for (const waiting of offered.filter((stored) => isOpenChallenge(stored.match) && isOnTerms(stored))) {
      const started = await answer(app, sql, seeker, waiting, 'accept');
      if (!started) continue;
      // They asked for one game.
      for (const needless of own.filter(isOnTerms)) await answer(app, sql, seeker, needless, 'cancel');
      return started;
    }
    const request = { opponent: null, terms, wantsThread: setup.wantsThread };
    return own.find(isOnTerms) ?? openChallenge(app, sql, seeker, request, seating(userId, null, 'random'));
  }
  // Two people who seek at once must find each other's challenge.
  return app.database.write((sql) => withLobbyLocked(sql, serverId ?? place.channelId, () => seek(sql)));
}

/** Accepts a challenge that the lobby offers. Asking again gives the game that it became. */
export async function takeChallenge(
  app: App,
  seeker: Seeker,
  id: string,
): Promise<StoredMatch | CommitRefusal | LimitRefusal> {
  const offered = (await lobbyOf(app, seeker)).offered.find((stored) => stored.id === id);
  const taken = offered ? await acceptChallenge(app, seeker, offered) : ({ refused: 'challenge-closed' } as const);
  if (!isRefusal(taken)) return taken;
  const stored = await loadMatch(app.database.sql, id);
  return stored?.match.phase === 'running' && seatOf(stored.match, seeker.userId) !== null ? stored : taken;
}
