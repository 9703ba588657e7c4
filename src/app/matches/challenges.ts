import { randomInt } from 'node:crypto';
import { hasResult, isPerson, newMatch, type Seating, seatOf, type Terms } from '../../match/index.js';
import { type Color, otherSeat, type Seat } from '../../rules/index.js';
import { challengesBy, runningMatchesOf, type StoredMatch } from '../../store/matches.js';
import type { Sql } from '../../store/tables.js';
import { loadProfiles } from '../../store/users.js';
import type { App, Asker } from '../app.js';
import { type CommitRefusal, commit, createMatch } from './commit.js';
import { LIMITS, type LimitRefusal } from './limits.js';

export type ChallengeRefusal =
  | LimitRefusal
  | { readonly refused: 'self-challenge' | 'not-taking-challenges' | 'rated-color' | 'no-rematch' | 'rematch-open' };

export interface ChallengeRequest {
  /** Null leaves the challenge open to anyone. */
  readonly opponent: string | null;
  readonly color: Color | 'random';
  readonly terms: Terms;
  readonly wantsRoom: boolean;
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
  return openChallenge(app, asker, request, seating(asker.userId, opponent, color));
}

function openChallenge(
  app: App,
  asker: Asker,
  request: Omit<ChallengeRequest, 'color'>,
  seats: Seating,
): Promise<StoredMatch | ChallengeRefusal> {
  const { opponent, terms, wantsRoom } = request;
  const { userId: challenger, place } = asker;
  return app.database.write(async (sql): Promise<StoredMatch | ChallengeRefusal> => {
    const now = Date.now();
    const [invited] = await loadProfiles(sql, opponent ? [opponent] : []);
    if (invited && !invited.settings.challenges) return { refused: 'not-taking-challenges' };

    const made = (await challengesBy(sql, challenger)).map(({ match }) => match);
    const open = made.filter(({ phase }) => phase === 'challenge');
    const repeats = made.filter(
      ({ players, createdAt }) => players.includes(opponent) && now - createdAt < LIMITS.repeatWindowMs,
    );
    if (seats.rematchOf && open.some(({ rematchOf }) => rematchOf === seats.rematchOf))
      return { refused: 'rematch-open' };
    if (open.length >= LIMITS.openChallenges) return { refused: 'too-many-challenges', most: LIMITS.openChallenges };
    if (opponent && repeats.length >= LIMITS.repeatChallenges)
      return { refused: 'challenge-repeated', most: LIMITS.repeatChallenges };
    const full = await checkRoomForGame(sql, challenger);
    return full ?? createMatch(app, sql, { match: newMatch('challenge', terms, seats, now), place, wantsRoom }, asker);
  });
}

export async function checkRoomForGame(sql: Sql, player: string): Promise<LimitRefusal | null> {
  const running = await runningMatchesOf(sql, player);
  return running.length >= LIMITS.runningGames ? { refused: 'too-many-running', most: LIMITS.runningGames } : null;
}

export async function acceptChallenge(
  app: App,
  asker: Asker,
  stored: StoredMatch,
): Promise<StoredMatch | CommitRefusal | LimitRefusal> {
  const full = await checkRoomForGame(app.database.sql, asker.userId);
  return full ?? commit(app, stored, { type: 'accept', player: asker.userId }, asker);
}

/** A new challenge with the seats swapped. If the opponent has already asked for it, the game starts. */
export async function rematch(
  app: App,
  asker: Asker,
  { id, match }: StoredMatch,
): Promise<StoredMatch | CommitRefusal | ChallengeRefusal> {
  const player = asker.userId;
  const seat = seatOf(match, player);
  if (seat === null) return { refused: 'not-a-player' };
  const opponent = match.players[otherSeat(seat)];
  if (match.phase !== 'over' || match.terms.tournamentId || !isPerson(opponent)) return { refused: 'no-rematch' };

  const theirs = await challengesBy(app.database.sql, opponent);
  const waiting = theirs.find((other) => other.match.rematchOf === id && other.match.phase === 'challenge');
  if (waiting) return acceptChallenge(app, asker, waiting);

  // Aborting a rated game and asking again must not be a way to pick a seat.
  const color = match.terms.rated && !hasResult(match) ? 'random' : seat === 0 ? 'white' : 'black';
  const request = { opponent, terms: match.terms, wantsRoom: false };
  return openChallenge(app, asker, request, { ...seating(player, opponent, color), rematchOf: id });
}
