// `Ping me`: who is mentioned when someone seeks a game in a channel.
import { isOpenChallenge, MINUTE, peopleIn } from '../../match/index.js';
import {
  deletePingRequest,
  insertPingRequest,
  notePings,
  pingRequestsIn,
  pingRequestsOf,
  resetIgnoredPings,
} from '../../store/lobby.js';
import type { Sql } from '../../store/tables.js';
import type { App, RowChange, StoredMatch, Viewer } from '../app.js';

export const PINGS = {
  /** Between two pings of one person, in any channels. */
  gapMs: 30 * MINUTE,
  /** After this many in a row, the request ends. */
  mostIgnored: 5,
  /** As many mentions as fit beside a challenge's own text. The others come first the next time. */
  mostPeople: 40,
} as const;

export async function askForPings(
  { database }: App,
  { userId: player, place }: Viewer,
): Promise<{ refused: 'needs-server' } | null> {
  const { guildId: guild_id, channelId: channel_id } = place;
  if (!guild_id) return { refused: 'needs-server' };
  await database.write(async (sql) => {
    const pinged_at = Math.max(0, ...(await pingRequestsOf(sql, player)).map((other) => other.pinged_at));
    await insertPingRequest(sql, { channel_id, player, guild_id, pinged_at, match_id: null, ignored: 0 });
  });
  return null;
}

export function stopPings({ database }: App, { userId, place }: Viewer): Promise<void> {
  return database.write((sql) => deletePingRequest(sql, place.channelId, userId));
}

/** Whether the viewer is pinged here. Someone who comes to look has not ignored their pings, even if they are too late. */
export async function renewPings({ database }: App, { userId, place }: Viewer): Promise<boolean> {
  const request = (await pingRequestsOf(database.sql, userId)).find(({ channel_id }) => channel_id === place.channelId);
  if (request?.ignored) await database.write((sql) => resetIgnoredPings(sql, place.channelId, userId));
  return request !== undefined;
}

/** Whom an open challenge mentions, for as long as it waits. */
export async function peoplePingedBy({ database }: App, { id, match, place }: StoredMatch): Promise<string[]> {
  if (!isOpenChallenge(match)) return [];
  const requests = await pingRequestsIn(database.sql, place.channelId);
  return requests.filter(({ match_id }) => match_id === id).map(({ player }) => player);
}

async function choosePinged(sql: Sql, stored: StoredMatch): Promise<void> {
  const { match, place } = stored;
  const quietSince = match.createdAt - PINGS.gapMs;
  const due: string[] = [];
  for (const { player, pinged_at, ignored } of await pingRequestsIn(sql, place.channelId)) {
    if (pinged_at > quietSince || match.players.includes(player)) continue;
    if (ignored >= PINGS.mostIgnored) await deletePingRequest(sql, place.channelId, player);
    else due.push(player);
  }
  await notePings(sql, stored, due.slice(0, PINGS.mostPeople), quietSince);
}

/** A new open challenge pings people. Making or taking one ends a run of ignored pings. */
export async function followChallenge(sql: Sql, { before, after }: RowChange<StoredMatch>): Promise<void> {
  const isMade = !before && isOpenChallenge(after.match);
  const isTaken = before && isOpenChallenge(before.match) && after.match.phase === 'running';
  if (!isMade && !isTaken) return;
  for (const player of peopleIn(after.match)) await resetIgnoredPings(sql, after.place.channelId, player);
  if (isMade) await choosePinged(sql, after);
}
