import { setTimeout as sleep } from 'node:timers/promises';
import type pg from 'pg';
import { DatabaseSetupError, type Shards } from './driver.js';
import { PING_EVERY_MS } from './postgres-session.js';

/** A holder that has asked nothing for this long has lost its machine or its network. */
const DEAD_AFTER_MS = 5 * PING_EVERY_MS;
const LOOK_EVERY_MS = 250;
/** A shard's lock is `count * PER_COUNT + id`. Lock 0 lets one process look and take at a time. */
const PER_COUNT = 100_000;
const SPACE = "(hashtext('gomoku shards ' || current_schema()) & 2147483647)";

interface Holder {
  readonly pid: number;
  readonly key: number;
  /** Null where it belongs to another role. */
  readonly active: string | null;
  readonly silent_ms: number | null;
}

const divisorOf = (a: number, b: number): number => (b === 0 ? a : divisorOf(b, a % b));

/** Whether some server is on both, whatever their counts. */
function overlaps({ ids, count }: Shards, key: number): boolean {
  const common = divisorOf(count, Math.floor(key / PER_COUNT));
  return ids.some((id) => id % common === (key % PER_COUNT) % common);
}

/** Takes the shards if nobody has them, and otherwise gives who does. */
async function tryToTake(client: pg.Client, shards: Shards): Promise<Holder[]> {
  await client.query(`begin; select pg_advisory_xact_lock(${SPACE}, 0)`);
  const { rows } = await client.query<Holder>(
    `select pid, objid::int as key, state_change::text as active,
            (extract(epoch from clock_timestamp() - state_change) * 1000)::float8 as silent_ms
     from pg_locks left join pg_stat_activity using (pid)
     where locktype = 'advisory' and objsubid = 2 and classid::int = ${SPACE} and objid <> 0
       and database = (select oid from pg_database where datname = current_database())`,
  );
  const rivals = rows.filter(({ key }) => overlaps(shards, key));
  const keys = rivals.length === 0 ? shards.ids.map((id) => shards.count * PER_COUNT + id) : [];
  await client.query(`select pg_advisory_lock(${SPACE}, key) from unnest($1::int[]) as key`, [keys]);
  await client.query('commit');
  return rivals;
}

/** Holds the shards for as long as the connection lasts. Throws if a living process has any of them. */
export async function takeShards(client: pg.Client, shards: Shards): Promise<void> {
  const firstSeen = new Map<number, string | null>();
  for (;;) {
    const rivals = await tryToTake(client, shards);
    if (rivals.length === 0) return;
    for (const { pid, key, active, silent_ms } of rivals) {
      if (firstSeen.has(pid) && (active === null || active !== firstSeen.get(pid))) throw refusal(key);
      firstSeen.set(pid, active);
      if ((silent_ms ?? 0) > DEAD_AFTER_MS) await client.query('select pg_terminate_backend($1)', [pid]);
    }
    await sleep(LOOK_EVERY_MS);
  }
}

function refusal(key: number): DatabaseSetupError {
  const count = Math.floor(key / PER_COUNT);
  const held = count === 1 ? 'every shard' : `shard ${key % PER_COUNT} of ${count}`;
  return new DatabaseSetupError(
    `Gomoku is already running on this PostgreSQL database, with ${held}. Stop that one first, or give each process the same SHARD_COUNT and its own SHARDS.`,
  );
}
