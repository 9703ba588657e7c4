// Plain JavaScript, since the bot under test loads it too.
import { writeHeartbeat } from '../../dist/src/store/shards.js';

/** Advances the app's clock as if its connected shards had gone on beating, so that the time is no outage. */
export function advanceConnected({ clock, database, heartbeat, shardCount }, ms) {
  return database.write(async (sql) => {
    for (const id of heartbeat.shards) await writeHeartbeat(sql, { id, count: shardCount }, clock.now() + ms);
    clock.advance(ms);
  });
}

/** Resolves once every job that is due, or that follows from one at once, has ended. */
export async function runDueJobs({ heartbeat, jobs }) {
  await heartbeat.beat();
  jobs.wake();
  await jobs.idle();
}
