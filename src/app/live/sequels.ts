import { ANONYMOUS, seatOf } from '../../match/index.js';
import { runningMatchesOf, type StoredMatch } from '../../store/matches.js';
import type { App } from '../app.js';
import { gamesOfSeries } from '../matches/series.js';
import { awaitsGame } from '../tournaments/find.js';
import { type Link, storeLink } from './links.js';

/** What follows a finished game, for one of its players. */
export type Sequel =
  | { readonly kind: 'none' | 'may-ask' | 'awaited' }
  /** A rematch that the player has asked for, one that they are invited to, or a game that has begun. */
  | { readonly kind: 'asked' | 'invited' | 'ready'; readonly next: StoredMatch };

export async function sequelOf(app: App, player: string, stored: StoredMatch): Promise<Sequel> {
  const { match } = stored;
  const { sql } = app.database;
  const { tournamentId } = match.terms;
  if (match.phase !== 'over' || seatOf(match, player) === null) return { kind: 'none' };
  if (tournamentId) {
    const next = (await runningMatchesOf(sql, player)).find((game) => game.match.terms.tournamentId === tournamentId);
    if (next) return { kind: 'ready', next };
    return { kind: (await awaitsGame(app, tournamentId, player)) ? 'awaited' : 'none' };
  }

  const next = (await gamesOfSeries(sql, stored)).find((game) => game.match.outcome === null);
  if (next?.match.phase === 'running') return { kind: 'ready', next };
  if (next) return { kind: seatOf(next.match, player) === next.match.challenger ? 'asked' : 'invited', next };
  return { kind: match.players.includes(ANONYMOUS) ? 'none' : 'may-ask' };
}

/** The secret of a link to the game that follows. It ends when `link` does, so a stolen link cannot be kept alive. */
export async function linkToSequel(app: App, link: Link, stored: StoredMatch): Promise<string | null> {
  const sequel = await sequelOf(app, link.userId, stored);
  return sequel.kind === 'ready' ? storeLink(app, { ...link, board: { kind: 'match', id: sequel.next.id } }) : null;
}
