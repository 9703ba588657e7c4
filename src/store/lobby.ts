import { sql } from 'kysely';
import { insertIfNew } from './insert.js';
import { type StoredMatch, storedMatchOf } from './matches.js';
import type { PingRequestsTable, Sql } from './tables.js';

export type PingRequest = Readonly<PingRequestsTable>;

/** Runs `work` once no other transaction is at work in this lobby. The row's key is the lock, so none has to stay. */
export async function withLobbyLocked<T>(db: Sql, id: string, work: () => Promise<T>): Promise<T> {
  await db.insertInto('lobby_locks').values({ id }).execute();
  const outcome = await work();
  await db.deleteFrom('lobby_locks').where('id', '=', id).execute();
  return outcome;
}

export async function challengesOnServer(db: Sql, guildId: string): Promise<StoredMatch[]> {
  const ofServer = db.selectFrom('matches').selectAll().where('guild_id', '=', guildId);
  // Spelled as the partial index has it.
  return (await ofServer.where('phase', '=', sql.lit('challenge')).execute()).map(storedMatchOf);
}

/** Stores when the bot joined a server. False if that, or a later time, is stored already. */
export async function noteJoinedAt(db: Sql, guildId: string, joinedAt: number): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('guilds')
    .set({ joined_at: joinedAt })
    .where('id', '=', guildId)
    .where((where) => where('joined_at', 'is', null).or('joined_at', '<', joinedAt))
    .executeTakeFirst();
  return numUpdatedRows > 0n;
}

export function pingRequestsOf(db: Sql, player: string): Promise<PingRequest[]> {
  return db.selectFrom('ping_requests').selectAll().where('player', '=', player).execute();
}

/** Those who were pinged longest ago first. */
export function pingRequestsIn(db: Sql, channelId: string): Promise<PingRequest[]> {
  const inChannel = db.selectFrom('ping_requests').selectAll().where('channel_id', '=', channelId);
  return inChannel.orderBy('pinged_at').orderBy('player').execute();
}

export async function insertPingRequest(db: Sql, request: PingRequest): Promise<void> {
  await insertIfNew(db, 'ping_requests', request);
}

export async function deletePingRequest(db: Sql, channelId: string, player: string): Promise<void> {
  await db.deleteFrom('ping_requests').where('channel_id', '=', channelId).where('player', '=', player).execute();
}

/** Notes a ping for each of the players, but for any whom another channel has pinged since `quietSince`. */
export async function notePings(
  db: Sql,
  { id, place, match }: StoredMatch,
  players: readonly string[],
  quietSince: number,
): Promise<void> {
  if (players.length === 0) return;
  const due = await db
    .updateTable('ping_requests')
    .set({ pinged_at: match.createdAt })
    .where('player', 'in', players)
    .where('pinged_at', '<=', quietSince)
    .returning('player')
    .execute();
  const pinged = due.map(({ player }) => player);
  if (pinged.length === 0) return;
  await db
    .updateTable('ping_requests')
    .set((row) => ({ match_id: id, ignored: row('ignored', '+', 1) }))
    .where('channel_id', '=', place.channelId)
    .where('player', 'in', pinged)
    .execute();
}

export async function resetIgnoredPings(db: Sql, channelId: string, player: string): Promise<void> {
  const request = db.updateTable('ping_requests').where('channel_id', '=', channelId).where('player', '=', player);
  await request.set({ ignored: 0 }).execute();
}

export async function erasePingRequests(db: Sql, column: 'player' | 'guild_id', id: string): Promise<void> {
  await db.deleteFrom('ping_requests').where(column, '=', id).execute();
}
