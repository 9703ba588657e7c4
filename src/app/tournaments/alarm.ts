import { type Happening, isCheckingIn } from '../../competition/index.js';
import { type Outage, SECOND } from '../../match/index.js';
import { lastHeartbeat, shardKeyOf } from '../../store/shards.js';
import type { Sql } from '../../store/tables.js';
import { lockTournament, openTournaments } from '../../store/tournaments.js';
import type { App } from '../app.js';
import { SILENCE_MS } from '../matches/outages.js';
import { carryOut, seedingRatings } from './carry-out.js';
import { scheduleFor, withTournament } from './changes.js';
import type { StoredTournament } from './tournament.js';

const shardOf = (app: App, { place }: StoredTournament): number => shardKeyOf(place.guildId) % app.shardCount;

/** Does whatever the tournament's alarm was set for. During a silence it waits, since that time may be given back. */
export async function ringAlarm(app: App, id: string): Promise<void> {
  await withTournament(app, id, async (tx, tournament) => {
    const now = app.clock.now();
    const heardAt = await lastHeartbeat(tx.sql, { id: shardOf(app, tournament), count: app.shardCount });
    if (now - (heardAt ?? now) > SILENCE_MS) await scheduleFor(tx.sql, tournament, 'round', now + SECOND / 4);
    else await carryOut(tx, tournament, { type: 'alarm', ratings: await seedingRatings(tx, tournament) });
  });
}

/** Tells the shard's tournaments of an outage, or of a system clock that was put back from `from` to `to`. */
export async function tellOfLostTime(app: App, sql: Sql, shard: number, outage: Outage): Promise<void> {
  const byMs = outage.from - outage.to;
  const happening: Happening = byMs > 0 ? { type: 'clock-put-back', byMs } : { type: 'outage', outage };
  for (const open of await openTournaments(sql)) {
    const isTimed = open.next !== null || open.endsAt !== null || isCheckingIn(open, outage.to);
    const tournament = isTimed && shardOf(app, open) === shard && (await lockTournament(sql, open.id));
    if (tournament) await carryOut({ app, sql }, tournament, happening);
  }
}
