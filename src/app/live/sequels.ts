import { ANONYMOUS, isPerson, seatOf } from '../../match/index.js';
import { challengesBy, runningMatchesOf, type StoredMatch } from '../../store/matches.js';
import type { App } from '../app.js';
import { type Link, storeLink } from './links.js';

/** What follows a finished game, for one of its players. */
export type Sequel =
  | { readonly kind: 'none' | 'may-ask' | 'awaited' }
  /** A rematch that the player has asked for, one that they are invited to, or a game that has begun. */
  | { readonly kind: 'asked' | 'invited' | 'ready'; readonly next: StoredMatch };

export async function sequelOf(app: App, player: string, { id, match }: StoredMatch): Promise<Sequel> {
  const { sql } = app.database;
  const { tournamentId } = match.terms;
  if (match.phase !== 'over' || seatOf(match, player) === null) return { kind: 'none' };
  const next = (await runningMatchesOf(sql, player)).find((other) =>
    tournamentId ? other.match.terms.tournamentId === tournamentId : other.match.rematchOf === id,
  );
  if (next) return { kind: 'ready', next };
  if (tournamentId) return { kind: 'awaited' };

  for (const challenger of match.players.filter(isPerson)) {
    const open = (await challengesBy(sql, challenger)).find(
      (other) => other.match.rematchOf === id && other.match.phase === 'challenge',
    );
    if (open) return { kind: challenger === player ? 'asked' : 'invited', next: open };
  }
  return { kind: match.players.includes(ANONYMOUS) ? 'none' : 'may-ask' };
}

/** The secret of a link to the game that follows. It ends when `link` does, so a stolen link cannot be kept alive. */
export async function linkToSequel(app: App, link: Link, stored: StoredMatch): Promise<string | null> {
  const sequel = await sequelOf(app, link.userId, stored);
  return sequel.kind === 'ready' ? storeLink(app, { ...link, board: { kind: 'match', id: sequel.next.id } }) : null;
}
