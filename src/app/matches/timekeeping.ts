import { actingPlayer } from '../../match/index.js';
import { isRefusal } from '../../rules/index.js';
import { scheduleJobs } from '../../store/jobs.js';
import { deleteMatch, loadMatch, lockMatch, updateDisplay } from '../../store/matches.js';
import { loadProfiles } from '../../store/users.js';
import type { App } from '../app.js';
import { commit } from './commit.js';
import { clockDueAt, jobFor } from './jobs.js';

export async function tickMatch(app: App, id: string): Promise<void> {
  const { database } = app;
  const stored = await loadMatch(database.sql, id);
  if (!stored) return;
  if (stored.match.phase === 'closed' && (clockDueAt(stored.match) ?? 0) <= Date.now()) {
    return database.write((sql) => deleteMatch(sql, id));
  }
  const ticked = await commit(app, stored, { type: 'tick' }, 'job');
  if (isRefusal(ticked) || ticked.version !== stored.version) return;
  // Nothing was due after all, so no commit has scheduled the next look.
  await database.write(async (sql) => {
    const current = await lockMatch(sql, id);
    const dueAt = current && clockDueAt(current.match);
    if (current && dueAt !== null) await scheduleJobs(sql, [jobFor(current, 'clock', dueAt)]);
  });
}

export async function remind(app: App, id: string): Promise<void> {
  const { database, poster } = app;
  const stored = await loadMatch(database.sql, id);
  const player = stored && actingPlayer(stored.match);
  if (!stored || !player || stored.match.clock.reminders === 0) return;
  const [{ settings }] = await loadProfiles(database.sql, [player]);
  const reminderId = settings.reminders ? await poster.remind(stored) : null;
  if (!reminderId) return;

  const outdated = await database.write(async (sql) => {
    const current = await lockMatch(sql, id);
    if (current?.match.turn !== stored.match.turn) return reminderId;
    await updateDisplay(sql, id, { reminder_id: reminderId });
    return current.reminderId === reminderId ? null : current.reminderId;
  });
  if (outdated) poster.remove(stored.place, outdated);
}
