import { type Action, type Match, type MatchRefusal, type Outage, step } from '../../match/index.js';
import type { StoredMatch } from '../../store/matches.js';
import { lastHeartbeat, outagesSince, shardKeyOf } from '../../store/shards.js';
import type { Sql } from '../../store/tables.js';
import type { App } from '../app.js';

/** A longer gap between heartbeats is an outage even where the connection held: a sleeping laptop, a lost database. */
export const SILENCE_MS = 4000;

/** The times since the match's clock was last read that count against nobody. */
export async function outagesOf(app: App, sql: Sql, stored: StoredMatch, now: number): Promise<Outage[]> {
  const { match, place, unseenSince } = stored;
  if (match.phase !== 'running') return [];
  const key = shardKeyOf(place.guildId);
  // In this order, a gap that is recorded in between is seen twice rather than not at all.
  const beatAt = await lastHeartbeat(sql, { id: key % app.shardCount, count: app.shardCount });
  const outages = await outagesSince(sql, key, match.clock.since);
  if (beatAt !== null && now - beatAt > SILENCE_MS) outages.push({ from: beatAt, to: now });
  if (unseenSince !== null) outages.push({ from: unseenSince, to: now });
  if (match.clock.pausedAt !== undefined) outages.push({ from: match.clock.pausedAt, to: now });
  return outages;
}

/** What the action would make of the match at this moment. Nothing is stored. */
export async function judge(app: App, sql: Sql, stored: StoredMatch, action: Action): Promise<Match | MatchRefusal> {
  const now = app.clock.now();
  return step(stored.match, action, now, await outagesOf(app, sql, stored, now));
}
