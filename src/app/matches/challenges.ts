import { randomInt } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { newMatch, type Seating, type Terms } from '../../match/index.js';
import { COLORS, type Color, type Seat } from '../../rules/index.js';
import { challengesBy, openChallengesIn, runningMatchesOf, type StoredMatch } from '../../store/matches.js';
import type { Sql } from '../../store/tables.js';
import { loadProfiles } from '../../store/users.js';
import type { App, Asker } from '../app.js';
import { type CommitRefusal, commit, createMatch } from './commit.js';
import { LIMITS, type LimitRefusal } from './limits.js';

export type ChallengeRefusal =
  LimitRefusal | { readonly refused: 'self-challenge' | 'not-taking-challenges' | 'rated-color' | 'rated-from' };

export interface ChallengeRequest {
  /** Null leaves the challenge open to anyone. */
  readonly opponent: string | null;
  readonly color: Color | 'random';
  readonly terms: Terms;
  readonly wantsThread: boolean;
}

export function seating(challenger: string, opponent: string | null, color: Color | 'random'): Seating {
  const seat = (color === 'random' ? randomInt(2) : Number(color === 'white')) as Seat;
  return {
    players: seat === 0 ? [challenger, opponent] : [opponent, challenger],
    challenger: seat,
    seatsDrawn: color === 'random',
  };
}

export async function challenge(
  app: App,
  asker: Asker,
  request: ChallengeRequest,
): Promise<StoredMatch | ChallengeRefusal> {
  const { opponent, color, terms } = request;
  if (asker.userId === opponent) return { refused: 'self-challenge' };
  if (terms.rated && color !== 'random') return { refused: 'rated-color' };
  if (terms.rated && terms.from) return { refused: 'rated-from' };
  return app.database.write((sql) => openChallenge(app, sql, asker, request, seating(asker.userId, opponent, color)));
}

export async function openChallenge(
  app: App,
  sql: Sql,
  asker: Asker,
  { opponent, terms, wantsThread }: Omit<ChallengeRequest, 'color'>,
  seats: Seating,
  parentId: string | null = null,
): Promise<StoredMatch | ChallengeRefusal> {
  const { userId: challenger, place } = asker;
  const now = app.clock.now();
  const [invited] = await loadProfiles(sql, opponent ? [opponent] : []);
  if (invited && !invited.settings.challenges) return { refused: 'not-taking-challenges' };

  const made = (await challengesBy(sql, challenger)).map(({ match }) => match);
  const open = made.filter(({ phase }) => phase === 'challenge');
  const repeats = made.filter(
    ({ players, createdAt }) => players.includes(opponent) && now - createdAt < LIMITS.repeatWindowMs,
  );
  if (open.length >= LIMITS.openChallenges) return { refused: 'too-many-challenges', most: LIMITS.openChallenges };
  if (opponent && repeats.length >= LIMITS.repeatChallenges)
    return { refused: 'challenge-repeated', most: LIMITS.repeatChallenges };
  const match = newMatch('challenge', terms, seats, now);
  return (
    (await checkGameLimit(sql, challenger)) ??
    createMatch(app, sql, { match, place, wantsThread, parentId }, asker.origin)
  );
}

/** The longest-waiting open challenge here that would give the asker just the game that they ask for. */
export async function matchingChallenge(
  { database }: App,
  { userId, place }: Asker,
  { opponent, color, terms }: ChallengeRequest,
): Promise<StoredMatch | null> {
  if (opponent !== null) return null;
  const fits = ({ match }: StoredMatch): boolean =>
    match.players.includes(null) &&
    !match.players.includes(userId) &&
    isDeepStrictEqual(match.terms, terms) &&
    (color === 'random' || (!match.seatsDrawn && COLORS[match.challenger] !== color));
  return (await openChallengesIn(database.sql, place.channelId)).findLast(fits) ?? null;
}

export async function checkGameLimit(sql: Sql, player: string): Promise<LimitRefusal | null> {
  const running = await runningMatchesOf(sql, player);
  return running.length >= LIMITS.runningGames ? { refused: 'too-many-running', most: LIMITS.runningGames } : null;
}

export async function acceptChallenge(
  app: App,
  asker: Asker,
  stored: StoredMatch,
): Promise<StoredMatch | CommitRefusal | LimitRefusal> {
  const full = await checkGameLimit(app.database.sql, asker.userId);
  return full ?? commit(app, stored, { type: 'accept', player: asker.userId }, asker.origin);
}
