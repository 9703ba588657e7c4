// A typed command names no game, so it is taken only for one that its sender has in sight.
import { DAY, type Match, SECOND, seatOf } from '../../match/index.js';
import { isRefusal } from '../../rules/index.js';
import { matchesEndedSince, type StoredMatch } from '../../store/matches.js';
import type { App, Viewer } from '../app.js';
import { findMatch, isPlayedIn, runningGamesOf } from './lookup.js';

/** A command that comes this soon after a game's end may have been meant for that game. */
const JUST_ENDED_MS = 20 * SECOND;

export interface GameSearch {
  /** As given in the `game` option. */
  readonly id: string | undefined;
  /** The likely ones among several games. None leaves them all. */
  narrow?(games: readonly StoredMatch[]): StoredMatch[];
}

export interface MeantGames {
  readonly games: readonly StoredMatch[];
  /** There is just one, and no doubt of it. */
  readonly isSure: boolean;
}

type NoGame = { readonly refused: 'no-such-game' | 'no-game' | 'no-game-here' | 'too-late' | 'between-games' };

async function lastEndedHere(app: App, { userId, place }: Viewer, withinMs: number): Promise<Match | undefined> {
  const ended = await matchesEndedSince(app.database.sql, userId, app.clock.now() - withinMs);
  return ended.find((game) => isPlayedIn(game, place.channelId))?.match;
}

async function whyNone(app: App, viewer: Viewer, playsElsewhere: boolean): Promise<NoGame> {
  const last = await lastEndedHere(app, viewer, DAY);
  const seat = last && seatOf(last, viewer.userId);
  if (last?.clock.leftMs[seat ?? 0] === 0) return { refused: 'too-late' };
  if (last?.pause) return { refused: 'between-games' };
  return { refused: playsElsewhere ? 'no-game-here' : 'no-game' };
}

const lastActiveAt = ({ match }: StoredMatch): number =>
  Math.max(match.createdAt, ...match.actedAt.map((at) => at ?? 0));

/** The game that is named, or else the viewer's in this channel. */
export async function gamesMeant(app: App, viewer: Viewer, { id, narrow }: GameSearch): Promise<MeantGames | NoGame> {
  if (id !== undefined) {
    const named = await findMatch(app, viewer, id);
    return isRefusal(named) ? named : { games: [named], isSure: true };
  }
  const running = await runningGamesOf(app, viewer, viewer.userId);
  const here = running.filter((game) => isPlayedIn(game, viewer.place.channelId));
  if (here.length === 0) return whyNone(app, viewer, running.length > 0);
  const preferred = narrow?.(here) ?? [];
  const likely = preferred.length > 0 ? preferred : here;
  if (likely.length > 1) return { games: likely, isSure: false };

  // Whatever has happened since in another of their games here is what they may be answering.
  const endedAt = (await lastEndedHere(app, viewer, JUST_ENDED_MS))?.endedAt ?? 0;
  const isSure = Math.max(endedAt, ...here.map(lastActiveAt)) === lastActiveAt(likely[0]);
  return { games: isSure ? likely : here, isSure };
}
