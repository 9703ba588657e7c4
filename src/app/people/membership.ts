import { DAY } from '../../match/index.js';
import { eraseServerPart } from '../../store/erasure.js';
import { cancelJobs, scheduleJobs } from '../../store/jobs.js';
import { memberServers, removedAt, saveRemovedAt } from '../../store/membership.js';
import { type Shard, shardKeyOf } from '../../store/shards.js';
import type { Sql } from '../../store/tables.js';
import type { App } from '../app.js';
import { removeMatches } from '../matches/commit.js';

const KEPT_FOR_MS = 30 * DAY;
const JOB = 'erase-server';

const scheduleErasure = (sql: Sql, id: string, dueAt: number): Promise<void> =>
  scheduleJobs(sql, [{ kind: JOB, subject: id, shardKey: shardKeyOf(id), dueAt }]);

async function noteMember(sql: Sql, id: string): Promise<void> {
  await saveRemovedAt(sql, id, null);
  await cancelJobs(sql, id, [JOB]);
}

async function noteRemoved(sql: Sql, id: string): Promise<void> {
  await saveRemovedAt(sql, id, Date.now());
  await scheduleErasure(sql, id, Date.now() + KEPT_FOR_MS);
}

export async function serverJoined({ database }: App, id: string): Promise<void> {
  if ((await removedAt(database.sql, id)) !== null) await database.write((sql) => noteMember(sql, id));
}

export function serverLeft({ database }: App, id: string): Promise<void> {
  return database.write((sql) => noteRemoved(sql, id));
}

/** A login lists all the shard's servers, those in an outage too, and so shows what changed while the bot was away. */
export async function serversListed({ database }: App, shard: Shard, ids: readonly string[]): Promise<void> {
  const [known, listed] = [new Set(await memberServers(database.sql, shard)), new Set(ids)];
  const joined = ids.filter((id) => !known.has(id));
  const left = [...known].filter((id) => !listed.has(id));
  if (joined.length + left.length === 0) return;
  await database.write(async (sql) => {
    for (const id of joined) await noteMember(sql, id);
    for (const id of left) await noteRemoved(sql, id);
  });
}

/** A part at a time, so that a large server does not hold up everyone's moves. */
export function eraseServer(app: App, id: string): Promise<void> {
  return app.database.write(async (sql) => {
    const since = await removedAt(sql, id);
    if (!since) return;
    const dueAt = since + KEPT_FOR_MS;
    const isDone =
      dueAt <= app.clock.now() && (await eraseServerPart(sql, id, since, (ids) => removeMatches(app, sql, ids)));
    if (isDone) for (const part of app.parts) await part.eraseServer?.(app, sql, id);
    else await scheduleErasure(sql, id, Math.max(dueAt, app.clock.now()));
  });
}
