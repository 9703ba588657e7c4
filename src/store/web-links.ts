import { flag } from './columns.js';
import { prepared } from './prepared.js';
import type { LiveLinksTable, Sql } from './tables.js';

/** What a live board shows. */
export interface Board {
  readonly kind: LiveLinksTable['kind'];
  readonly id: string;
}

/** Stands for one person on one board. */
export interface Link {
  readonly hash: string;
  readonly userId: string;
  readonly isManager: boolean;
  readonly board: Board;
  readonly language: string;
  readonly launchedIn: string | null;
  readonly expiresAt: number;
}

function linkOf(row: LiveLinksTable): Link {
  return {
    hash: row.hash,
    userId: row.user_id,
    isManager: row.is_manager === 1,
    board: { kind: row.kind, id: row.subject },
    language: row.language,
    launchedIn: row.launched_in,
    expiresAt: row.expires_at,
  };
}

export async function insertLink(db: Sql, link: Link, now: number): Promise<void> {
  await db
    .insertInto('live_links')
    .values({
      hash: link.hash,
      user_id: link.userId,
      is_manager: flag(link.isManager),
      kind: link.board.kind,
      subject: link.board.id,
      language: link.language,
      launched_in: link.launchedIn,
      created_at: now,
      expires_at: link.expiresAt,
      watched_until: 0,
    })
    .execute();
}

const selectLink = prepared((db, hash: string) => db.selectFrom('live_links').selectAll().where('hash', '=', hash));

export async function loadLink(db: Sql, hash: string): Promise<Link | null> {
  const [row] = (await selectLink(db, hash)).rows;
  return row ? linkOf(row) : null;
}

/** The latest first. */
export async function linksOf(db: Sql, userId: string): Promise<Link[]> {
  const query = db.selectFrom('live_links').selectAll().where('user_id', '=', userId).orderBy('created_at', 'desc');
  return (await query.execute()).map(linkOf);
}

export async function deleteLinks(db: Sql, hashes: readonly string[]): Promise<void> {
  if (hashes.length > 0) await db.deleteFrom('live_links').where('hash', 'in', hashes).execute();
}

export const setWatchedUntil = prepared((db, hash: string, watched_until: number) =>
  db.updateTable('live_links').set({ watched_until }).where('hash', '=', hash),
);

const selectWatched = prepared((db, userId: string, matchId: string, now: number) =>
  db
    .selectFrom('live_links')
    .select('hash')
    .where('user_id', '=', userId)
    .where('subject', '=', matchId)
    .where('watched_until', '>', now)
    .limit(1),
);

export async function isWatched(db: Sql, userId: string, matchId: string, now: number): Promise<boolean> {
  return (await selectWatched(db, userId, matchId, now)).rows.length > 0;
}
