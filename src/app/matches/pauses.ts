// A game's clock stands while its players cannot move, as in a server's outage or a locked thread.
import { hasRunningClock } from '../../match/index.js';
import { isRefusal } from '../../rules/index.js';
import { hastenJob } from '../../store/jobs.js';
import { lockMatch, type StoredMatch } from '../../store/matches.js';
import type { App } from '../app.js';
import { saveChange } from './commit.js';
import { judge } from './outages.js';

/** Stops the clock as of `from`. It runs again once its job finds that the game can be played. */
export function pauseClock(app: App, id: string, from: number): Promise<void> {
  return app.database.write(async (sql) => {
    const stored = await lockMatch(sql, id);
    if (!stored || !hasRunningClock(stored.match)) return;
    const { clock } = stored.match;
    const pausedAt = Math.max(from, clock.since);
    if (pausedAt < (clock.pausedAt ?? Number.POSITIVE_INFINITY))
      await saveChange(app, sql, stored, { ...stored.match, clock: { ...clock, pausedAt } });
  });
}

export function resumeClock(app: App, id: string): Promise<void> {
  return app.database.write(async (sql) => {
    const stored = await lockMatch(sql, id);
    if (!stored) return;
    const ticked = await judge(app, sql, stored, { type: 'tick' });
    if (!isRefusal(ticked))
      await saveChange(app, sql, stored, { ...ticked, clock: { ...ticked.clock, pausedAt: undefined } });
  });
}

/** Has these games find out at once whether they can be played again. */
export async function recheckPaused(app: App, games: readonly StoredMatch[]): Promise<void> {
  const paused = games.filter(({ match }) => match.clock.pausedAt !== undefined);
  if (paused.length === 0) return;
  await app.database.write(async (sql) => {
    for (const { id } of paused) await hastenJob(sql, id, 'clock', app.clock.now());
  });
  app.jobs.wake();
}
