import { DAY } from '../../match/index.js';
import { eraseServerPart } from '../../store/erasure.js';
import { cancelJobs, scheduleJobs } from '../../store/jobs.js';
import { loadMembership, memberServers, saveMembership } from '../../store/membership.js';
import { type Shard, shardKeyOf } from '../../store/shards.js';
import type { Sql } from '../../store/tables.js';
import type { App } from '../app.js';
import { removeMatches } from '../matches/commit.js';

const KEPT_FOR_MS = 30 * DAY;
const JOB = 'erase-server';

const scheduleErasure = (sql: Sql, id: string, dueAt: number): Promise<void> =>
  scheduleJobs(sql, [{ kind: JOB, subject: id, shardKey: shardKeyOf(id), dueAt }]);

async function noteMember(sql: Sql, applicationId: string, id: string): Promise<void> {
  await saveMembership(sql, id, { removed_at: null, application_id: applicationId });
  await cancelJobs(sql, id, [JOB]);
}

async function noteRemoved(sql: Sql, id: string, now: number): Promise<void> {
  await saveMembership(sql, id, { removed_at: now });
  await scheduleErasure(sql, id, now + KEPT_FOR_MS);
}

export async function serverJoined({ database }: App, applicationId: string, id: string): Promise<void> {
  const known = await loadMembership(database.sql, id);
  if (known?.removed_at === null && known.application_id === applicationId) return;
  await database.write((sql) => noteMember(sql, applicationId, id));
}

export function serverLeft({ clock, database }: App, id: string): Promise<void> {
  return database.write((sql) => noteRemoved(sql, id, clock.now()));
}

/**
 * A login lists all the shard's servers, those in an outage too, and so shows what changed while the bot was away.
 * It says nothing of the servers that another application was in, as when a host starts with the wrong token.
 */
export async function serversListed(
  app: App,
  applicationId: string,
  shard: Shard,
  ids: readonly string[],
): Promise<void> {
  const [known, listed] = [new Set(await memberServers(app.database.sql, applicationId, shard)), new Set(ids)];
  const joined = ids.filter((id) => !known.has(id));
  const left = [...known].filter((id) => !listed.has(id));
  if (joined.length + left.length === 0) return;
  await app.database.write(async (sql) => {
    for (const id of joined) await noteMember(sql, applicationId, id);
    for (const id of left) await noteRemoved(sql, id, app.clock.now());
  });
}

/** A part at a time, so that a large server does not hold up everyone's moves. */
export function eraseServer(app: App, id: string): Promise<void> {
  return app.database.write(async (sql) => {
    const since = (await loadMembership(sql, id))?.removed_at;
    if (!since) return;
    const dueAt = since + KEPT_FOR_MS;
    const isDone =
      dueAt <= app.clock.now() && (await eraseServerPart(sql, id, since, (ids) => removeMatches(app, sql, ids)));
    if (isDone) for (const part of app.parts) await part.eraseServer?.(app, sql, id);
    else await scheduleErasure(sql, id, Math.max(dueAt, app.clock.now()));
  });
}
