import type { Outage } from '../../match/index.js';
import type { StoredMatch } from '../../store/matches.js';
import { lastHeartbeat, outagesSince, shardKeyOf } from '../../store/shards.js';
import type { Sql } from '../../store/tables.js';
import type { App } from '../app.js';

/** A longer silence is an outage even where the connection seemed to hold: a dead line, a sleeping laptop, a lost database. */
export const SILENCE_MS = 4000;

export interface Hearing {
  /** The times since the match's clock was last read that count against nobody. */
  readonly outages: readonly Outage[];
  /** The last sign of life from its shard. */
  readonly heardAt: number | null;
}

export async function hearingOf(app: App, sql: Sql, stored: StoredMatch, now: number): Promise<Hearing> {
  const { match, place, unseenSince } = stored;
  if (match.phase !== 'running') return { outages: [], heardAt: null };
  const key = shardKeyOf(place.guildId);
  // In this order, a gap that is recorded in between is seen twice rather than not at all.
  const heardAt = await lastHeartbeat(sql, { id: key % app.shardCount, count: app.shardCount });
  const outages = await outagesSince(sql, key, match.clock.since);
  if (heardAt !== null && now - heardAt > SILENCE_MS) outages.push({ from: heardAt, to: now });
  if (unseenSince !== null) outages.push({ from: unseenSince, to: now });
  return { outages, heardAt };
}
