import { deadlineOf, isAgainstComputer } from '../../match/index.js';
import { hastenJob, scheduleJobs } from '../../store/jobs.js';
import { lockMatch, unendedMatchesAfter } from '../../store/matches.js';
import { pruneOutages, shardKeyOf } from '../../store/shards.js';
import type { Sql } from '../../store/tables.js';
import type { App } from '../app.js';
import { rest } from '../jobs/steps.js';
import { saveChange } from './commit.js';

/** Between two games' ticks after an outage, which leaves room for play among the boards that they correct. */
const TICK_GAP_MS = 50;
const PAGE = 100;

export function scheduleGivingBack(sql: Sql, shard: number, dueAt: number): Promise<void> {
  return scheduleJobs(sql, [{ kind: 'give-back', subject: String(shard), shardKey: shard, dueAt }]);
}

/** A clock that was last read in the future would stand still until then. */
function rewind(app: App, id: string): Promise<void> {
  return app.database.write(async (sql) => {
    const stored = await lockMatch(sql, id);
    const now = app.clock.now();
    if (!stored || stored.match.clock.since <= now) return;
    const { match } = stored;
    const unseenSince = stored.unseenSince === null ? null : now;
    const pausedAt = match.clock.pausedAt === undefined ? undefined : now;
    const clock = { ...match.clock, since: now, pausedAt };
    await saveChange(app, sql, { ...stored, unseenSince }, { ...match, clock });
  });
}

/** After an outage or a step of the system clock: has each of the shard's games read its clock, the most pressed first. */
export async function giveTimeBack(app: App, shard: string): Promise<void> {
  const { database } = app;
  const games: { id: string; dueAt: number }[] = [];
  let oldestReading = app.clock.now();
  for (let afterId = '', isWhole = false; !isWhole; await rest()) {
    const page = await unendedMatchesAfter(database.sql, afterId, PAGE);
    for (const { id, match, place } of page.filter(({ match }) => match.phase === 'running')) {
      oldestReading = Math.min(oldestReading, match.clock.since);
      if (shardKeyOf(place.guildId) % app.shardCount !== Number(shard)) continue;
      if (match.clock.since > app.clock.now()) await rewind(app, id);
      else if (!isAgainstComputer(match.terms)) games.push({ id, dueAt: deadlineOf(match) ?? 0 });
    }
    isWhole = page.length < PAGE;
    afterId = page.at(-1)?.id ?? '';
  }

  games.sort((a, b) => a.dueAt - b.dueAt);
  for (let start = 0; start < games.length; start += PAGE, await rest()) {
    await database.writeUnflushed(async (sql) => {
      for (const [index, { id }] of games.slice(start, start + PAGE).entries())
        await hastenJob(sql, id, 'clock', app.clock.now() + (start + index) * TICK_GAP_MS);
    });
  }
  await database.writeUnflushed((sql) => pruneOutages(sql, oldestReading));
}
