import { dropServersDiscards } from './chat/discards.js';
import { deletePostings } from './chat/postings.js';
import { type StoredMatch, storedMatchOf } from './matches.js';
import type { Sql } from './tables.js';

const SEATS = ['player0', 'player1'] as const;
const BATCH = 200;

/** Every game and challenge that names the person, oldest first. */
export async function allMatchesOf(db: Sql, player: string): Promise<StoredMatch[]> {
  const rows = await db
    .selectFrom('matches')
    .selectAll()
    .where((where) => where.or(SEATS.map((seat) => where(seat, '=', player))))
    .execute();
  return rows.map(storedMatchOf).sort((a, b) => a.match.createdAt - b.match.createdAt);
}

/** Up to `limit` of them from each seat. A search for each keeps both databases on the player's indexes. */
export async function someMatchesOf(db: Sql, player: string, limit: number): Promise<StoredMatch[]> {
  const matches: StoredMatch[] = [];
  for (const seat of SEATS) {
    const theirs = db.selectFrom('matches').selectAll().where(seat, '=', player);
    matches.push(...(await theirs.orderBy('phase').orderBy('ended_at').limit(limit).execute()).map(storedMatchOf));
  }
  return matches;
}

export async function eraseMatches(db: Sql, ids: readonly string[]): Promise<void> {
  for (let start = 0; start < ids.length; start += BATCH) {
    const batch = ids.slice(start, start + BATCH);
    await db.deleteFrom('matches').where('id', 'in', batch).execute();
    await db.deleteFrom('rated_games').where('match_id', 'in', batch).execute();
  }
}

export async function eraseProfile(db: Sql, player: string): Promise<void> {
  await db.deleteFrom('users').where('id', '=', player).execute();
}

/**
 * Erases a part of a server's data, and returns true once none is left.
 * A game begun after `removedAt`, outside a tournament, came through someone's own install, and stays.
 */
export async function eraseServerPart(
  db: Sql,
  guildId: string,
  removedAt: number,
  removeMatches: (ids: readonly string[]) => Promise<void>,
): Promise<boolean> {
  const ofServer = db.selectFrom('tournaments').select('id').where('guild_id', '=', guildId);
  const tournament = await ofServer.limit(1).executeTakeFirst();
  if (tournament) {
    await db.deleteFrom('tournaments').where('id', '=', tournament.id).execute();
    for (const kind of ['event', 'news']) await deletePostings(db, kind, [tournament.id]);
    await db.deleteFrom('entrants').where('tournament_id', '=', tournament.id).execute();
    const pairings = await db
      .deleteFrom('pairings')
      .where('tournament_id', '=', tournament.id)
      .returning('match_id')
      .execute();
    await removeMatches(pairings.flatMap(({ match_id }) => match_id ?? []));
    return false;
  }

  const matches = await db
    .selectFrom('matches')
    .select('id')
    .where('guild_id', '=', guildId)
    .where('created_at', '<=', removedAt)
    .limit(BATCH)
    .execute();
  await removeMatches(matches.map(({ id }) => id));
  if (matches.length === BATCH) return false;

  for (const table of ['rated_games', 'ratings', 'rating_pools', 'carried_ratings'] as const) {
    await db.deleteFrom(table).where('guild_id', '=', guildId).execute();
  }
  await dropServersDiscards(db, guildId);
  await db.deleteFrom('guilds').where('id', '=', guildId).execute();
  return true;
}
