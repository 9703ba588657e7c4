import { DAY, MINUTE } from '../../match/index.js';
import type { Sql } from '../../store/tables.js';
import { loadProfiles, type Profile, savePenalty } from '../../store/users.js';
import type { App } from '../app.js';

const TIME_TO_CONCEDE = MINUTE;
const CAP_LIFE = DAY;

export interface PenaltyRefusal {
  readonly refused: 'no-penalty' | 'conceded-late';
}

/** The cap needs no job: it is on whenever a time to concede ran out less than a day ago. */
export function wearsCap({ penalty, capUntil }: Profile, now: number): boolean {
  const dueAt = penalty?.dueAt ?? Number.POSITIVE_INFINITY;
  return now < (capUntil ?? 0) || (dueAt <= now && now < dueAt + CAP_LIFE);
}

export async function imposePenalty(sql: Sql, loser: string, matchId: string, now: number): Promise<void> {
  const [profile] = await loadProfiles(sql, [loser]);
  const dueAt = profile.penalty?.dueAt;
  // A new loss does not take off a cap that is being worn.
  const capUntil = dueAt && dueAt <= now ? dueAt + CAP_LIFE : profile.capUntil;
  await savePenalty(sql, { ...profile, capUntil, penalty: { matchId, dueAt: null } });
}

/** Starts the time to concede, if it has not started. Returns its end, or null if it was not ours to start. */
export function startPenaltyTime(app: App, player: string, matchId: string): Promise<number | null> {
  return app.database.write(async (sql) => {
    const [profile] = await loadProfiles(sql, [player]);
    if (profile.penalty?.matchId !== matchId || profile.penalty.dueAt !== null) return null;
    const dueAt = app.clock.now() + TIME_TO_CONCEDE;
    await savePenalty(sql, { ...profile, penalty: { matchId, dueAt } });
    return dueAt;
  });
}

export function checkPenalty({ penalty }: Profile, matchId: string, now: number): PenaltyRefusal | null {
  if (penalty?.matchId !== matchId) return { refused: 'no-penalty' };
  return penalty.dueAt !== null && penalty.dueAt <= now ? { refused: 'conceded-late' } : null;
}

export function concede(app: App, player: string, matchId: string): Promise<PenaltyRefusal | null> {
  return app.database.write(async (sql) => {
    const [profile] = await loadProfiles(sql, [player]);
    const refusal = checkPenalty(profile, matchId, app.clock.now());
    if (!refusal) await savePenalty(sql, { ...profile, penalty: null });
    return refusal;
  });
}
