import { seatOf, statusOf } from '../../match/index.js';
import { loadMatch, runningMatchesOf, type StoredMatch } from '../../store/matches.js';
import type { App } from '../app.js';
import { maySee } from '../matches/lookup.js';
import { gamesOfSeries } from '../matches/series.js';
import { awaitsGame } from '../tournaments/find.js';
import { type Link, storeLink } from './links.js';

/** What follows a finished game, for a player or a spectator. */
export type Sequel =
  | { readonly kind: 'none' | 'may-ask' | 'awaited' }
  /** A rematch that the player has asked for, one that they are invited to, or a game that has begun. */
  | { readonly kind: 'asked' | 'invited' | 'ready'; readonly next: StoredMatch };

/** A later game of a match counts while the pause after it lasts. */
const isUnderWay = ({ match }: StoredMatch): boolean => match.phase === 'running' || match.pause !== undefined;

/** A rematch can be played where the spectator may not look. */
async function sequelToWatch(app: App, userId: string, stored: StoredMatch): Promise<Sequel> {
  const next = (await gamesOfSeries(app.database.sql, stored)).find(isUnderWay);
  return next && maySee(next, { userId, place: stored.place }) ? { kind: 'ready', next } : { kind: 'none' };
}

export async function sequelOf(app: App, player: string, stored: StoredMatch): Promise<Sequel> {
  const { match } = stored;
  const { sql } = app.database;
  const { tournamentId } = match.terms;
  if (match.phase !== 'over') return { kind: 'none' };
  if (match.pause) return { kind: 'awaited' };
  const seat = seatOf(match, player);
  if (seat === null) return sequelToWatch(app, player, stored);
  if (tournamentId) {
    const next = (await runningMatchesOf(sql, player)).find((game) => game.match.terms.tournamentId === tournamentId);
    if (next) return { kind: 'ready', next };
    return { kind: (await awaitsGame(app, tournamentId, player)) ? 'awaited' : 'none' };
  }

  const games = await gamesOfSeries(sql, stored);
  const next = games.find(isUnderWay) ?? games.find((game) => game.match.phase === 'challenge');
  if (!next) return { kind: statusOf((games[0] ?? stored).match, seat).actions.rematch ? 'may-ask' : 'none' };
  if (isUnderWay(next)) return { kind: 'ready', next };
  return { kind: seatOf(next.match, player) === next.match.challenger ? 'asked' : 'invited', next };
}

/** What the opponent has done to the rematch that was open in `earlier`, if they have closed it. */
export async function rematchClosedSince(app: App, earlier: Sequel): Promise<'declined' | 'withdrawn' | undefined> {
  if (earlier.kind !== 'asked' && earlier.kind !== 'invited') return undefined;
  const by = (await loadMatch(app.database.sql, earlier.next.id))?.match.outcome?.by;
  if (earlier.kind === 'asked') return by === 'declined' ? by : undefined;
  return by === 'cancelled' ? 'withdrawn' : undefined;
}

/** The secret of a link to the game that follows. It ends when `link` does, so a stolen link cannot be kept alive. */
export async function linkToSequel(app: App, link: Link, stored: StoredMatch): Promise<string | null> {
  const sequel = await sequelOf(app, link.userId, stored);
  return sequel.kind === 'ready' ? storeLink(app, { ...link, board: { kind: 'match', id: sequel.next.id } }) : null;
}
