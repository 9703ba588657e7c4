// A typed command names no game, so it is taken only for one that its sender has in sight.
import { DAY, SECOND, seatOf } from '../../match/index.js';
import { isRefusal } from '../../rules/index.js';
import { matchesPlayedSince, type StoredMatch } from '../../store/matches.js';
import type { App, Viewer } from '../app.js';
import { byUrgency, findMatch, isPlayedIn } from './lookup.js';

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

const isRunning = ({ match }: StoredMatch): boolean => match.phase === 'running';

const lastActiveAt = ({ match }: StoredMatch): number =>
  match.endedAt ?? Math.max(match.createdAt, ...match.actedAt.map((at) => at ?? 0));

async function whyNone({ database, clock }: App, viewer: Viewer): Promise<NoGame> {
  const games = await matchesPlayedSince(database.sql, viewer.userId, clock.now() - DAY);
  const here = games.filter((game) => isPlayedIn(game, viewer.place.channelId));
  const last = here.sort((a, b) => lastActiveAt(b) - lastActiveAt(a)).at(0)?.match;
  const seat = last && seatOf(last, viewer.userId);
  if (last?.clock.leftMs[seat ?? 0] === 0) return { refused: 'too-late' };
  if (last?.pause) return { refused: 'between-games' };
  return { refused: games.some(isRunning) ? 'no-game-here' : 'no-game' };
}

/** The game that is named, or else the viewer's in this channel. */
export async function gamesMeant(app: App, viewer: Viewer, { id, narrow }: GameSearch): Promise<MeantGames | NoGame> {
  if (id !== undefined) {
    const named = await findMatch(app, viewer, id);
    return isRefusal(named) ? named : { games: [named], isSure: true };
  }
  const games = await matchesPlayedSince(app.database.sql, viewer.userId, app.clock.now() - JUST_ENDED_MS);
  const here = games.filter((game) => isPlayedIn(game, viewer.place.channelId));
  const running = here.filter(isRunning);
  if (running.length === 0) return whyNone(app, viewer);
  const preferred = narrow?.(running) ?? [];
  const likely = preferred.length > 0 ? preferred : running;
  // Whatever has happened since in another of their games here is what they may be answering.
  if (likely.length === 1 && lastActiveAt(likely[0]) === Math.max(...here.map(lastActiveAt)))
    return { games: likely, isSure: true };
  return { games: byUrgency(likely.length > 1 ? likely : running, viewer.userId), isSure: false };
}
