import type { Hint } from '../../engine/index.js';
import {
  actingPlayer,
  COMPUTER,
  DAY,
  ended,
  gameIn,
  givenMoves,
  isAgainstComputer,
  newMatch,
  peopleIn,
  seatOf,
  type Terms,
} from '../../match/index.js';
import { type Color, isPoint, isRefusal, type Move, type Variant, writeActs } from '../../rules/index.js';
import { loadMatch, runningMatchesOf, type StoredMatch } from '../../store/matches.js';
import type { App, Asker } from '../app.js';
import { checkPace, type PaceRefusal } from '../pace.js';
import { checkFairPlay, type FairPlayRefusal } from '../study/fair-play.js';
import { checkGameLimit, seating } from './challenges.js';
import { type CommitRefusal, commit, createMatch } from './commit.js';
import { OPPONENTS, type Opponent, strengthIn } from './even.js';
import type { LimitRefusal } from './limits.js';
import { isPlayedIn } from './lookup.js';
import { seatedAfter } from './series.js';
import { checkTurn } from './turns.js';

const IDLE_LIFE = 7 * DAY;

export interface ComputerRequest {
  readonly level: Opponent;
  readonly variant: Variant;
  readonly color: Color | 'random';
  readonly dunce: boolean;
  /** Legal and undecided under `variant`, whose opening is then the free one. */
  readonly from?: readonly Move[] | undefined;
  readonly wantsThread?: boolean;
}

/** A person has one game against the computer in a channel, and this one is in the way of another. */
export interface Clash {
  readonly existing: StoredMatch;
  readonly request: ComputerRequest;
}

export const levelOf = ({ level }: Terms): Opponent => OPPONENTS.find((known) => known === level) ?? 'beginner';

/** A game against the computer on the terms of another match. */
export function onTermsOf({ match, wantsThread }: StoredMatch, color: ComputerRequest['color']): ComputerRequest {
  const { terms } = match;
  const from = terms.from ? gameIn(match).position.moves.slice(0, givenMoves(match)) : undefined;
  return { level: levelOf(terms), variant: terms.variant, color, dunce: terms.dunce, from, wantsThread };
}

function termsOf({ level, variant, dunce, from }: ComputerRequest): Terms {
  const time = { kind: 'per-move', baseMs: IDLE_LIFE } as const;
  return {
    variant,
    time,
    rated: false,
    dunce,
    level,
    tournamentId: null,
    ...(from?.length && { from: writeActs(from) }),
  };
}

export async function startComputerGame(
  app: App,
  asker: Asker,
  request: ComputerRequest,
  after?: { readonly last: StoredMatch; readonly parentId: string | null },
): Promise<StoredMatch | Clash | LimitRefusal | FairPlayRefusal> {
  const { color, from, wantsThread = false } = request;
  const { userId: player, place } = asker;
  const unfair = from && (await checkFairPlay(app, player, from));
  if (unfair) return unfair;
  const started = await app.database.write(async (sql) => {
    const running = await runningMatchesOf(sql, player);
    const existing = running.find((game) => isAgainstComputer(game.match.terms) && isPlayedIn(game, place.channelId));
    if (existing) return { existing, request };
    const seats = seating(player, COMPUTER, color);
    const match = newMatch(
      'running',
      termsOf(request),
      after ? seatedAfter(after.last, seats) : seats,
      app.clock.now(),
    );
    const full = await checkGameLimit(sql, player);
    return full ?? createMatch(app, sql, { match, place, wantsThread, parentId: after?.parentId }, asker.origin);
  });
  app.jobs.wake();
  return started;
}

/** Keeps a request for a day, as a closed challenge that `onTermsOf` reads back. */
export function putAside(app: App, { userId, place }: Asker, request: ComputerRequest): Promise<StoredMatch> {
  const now = app.clock.now();
  const asked = newMatch('challenge', termsOf(request), seating(userId, COMPUTER, request.color), now);
  const match = ended(asked, { by: 'cancelled', winner: null }, now);
  return app.database.write((sql) =>
    createMatch(app, sql, { match, place, wantsThread: request.wantsThread ?? false }),
  );
}

export async function playComputerTurn(app: App, id: string): Promise<void> {
  const stored = await loadMatch(app.database.sql, id);
  if (!stored || actingPlayer(stored.match) !== COMPUTER) return;
  const { match } = stored;
  const { variant, acts } = gameIn(match);
  const chosen = await app.engine.act({
    variant,
    acts,
    level: await strengthIn(app, stored),
    owner: peopleIn(match)[0],
  });
  const played = await commit(app, stored, { type: 'play', player: COMPUTER, acts: chosen, turn: match.turn });
  // The person may take back or resign while the computer thinks. Any other refusal is a bug.
  if (isRefusal(played) && !['stale', 'game-over', 'too-late', 'no-such-game'].includes(played.refused)) {
    throw new Error(`The computer's move was refused: ${played.refused}`);
  }
}

/** Ends the asker's game against the computer with no result. One that has ended already is left as it is. */
export async function abandonComputerGame(
  app: App,
  { userId }: Asker,
  stored: StoredMatch,
): Promise<{ refused: 'not-a-player' } | null> {
  if (!isAgainstComputer(stored.match.terms) || seatOf(stored.match, userId) === null)
    return { refused: 'not-a-player' };
  await commit(app, stored, { type: 'abort' });
  return null;
}

/** Refuses at once, or gives the search, which takes a moment. */
export async function askForHint(
  app: App,
  asker: Asker,
  stored: StoredMatch,
  turn?: number,
): Promise<
  | { search(): Promise<Hint | FairPlayRefusal> }
  | CommitRefusal
  | FairPlayRefusal
  | PaceRefusal
  | { refused: 'no-hints' }
> {
  if (!isAgainstComputer(stored.match.terms)) return { refused: 'no-hints' };
  const { variant, acts, position } = gameIn(stored.match);
  const search = async (): Promise<Hint | FairPlayRefusal> => {
    const hint = await app.engine.hint({ variant, acts, owner: asker.userId });
    return (await checkFairPlay(app, asker.userId, [...position.moves, ...hint.acts.filter(isPoint)])) ?? hint;
  };
  return (
    (await checkTurn(app, asker, stored, turn)) ??
    checkPace(app, asker.userId, 'engine') ??
    (await checkFairPlay(app, asker.userId, position.moves)) ?? { search }
  );
}
