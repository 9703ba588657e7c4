import { hasResult, penalised, step } from '../../match/index.js';
import { isRefusal, RULES } from '../../rules/index.js';
import { loadMatch, lockMatch, type StoredMatch } from '../../store/matches.js';
import { latestRatedMatchIds } from '../../store/ratings.js';
import { latestScoredIn } from '../../store/results.js';
import type { Sql } from '../../store/tables.js';
import { tournamentsIn } from '../../store/tournaments.js';
import { loadProfiles, savePenalty } from '../../store/users.js';
import type { App, Asker, Viewer } from '../app.js';
import { jobEnds } from '../jobs/steps.js';
import { saveChange } from '../matches/commit.js';
import { maySee, readId } from '../matches/lookup.js';
import { voidPairing } from '../tournaments/scores.js';
import { poolJob, queueTask } from './pool-tasks.js';
import { poolOf } from './ratings.js';

const SUGGESTED = 25;
const TOURNAMENTS_SUGGESTED = 5;

export interface AnnulRefusal {
  readonly refused: 'needs-manager' | 'no-such-game' | 'nothing-to-annul';
}

/** The server's latest rated games and tournament games, which are the ones most worth annulling. */
export async function latestResults(
  { database: { sql } }: App,
  { place: { guildId } }: Viewer,
): Promise<StoredMatch[]> {
  if (!guildId) return [];
  const ids: string[] = [];
  for (const rule of RULES) ids.push(...(await latestRatedMatchIds(sql, { guildId, rule }, SUGGESTED)));
  const tournaments = (await tournamentsIn(sql, guildId, SUGGESTED)).filter(({ round }) => round > 0);
  for (const { id } of tournaments.slice(0, TOURNAMENTS_SUGGESTED))
    ids.push(...(await latestScoredIn(sql, id, SUGGESTED)));
  const games: StoredMatch[] = [];
  for (const id of new Set(ids)) {
    const stored = await loadMatch(sql, id);
    if (stored && hasResult(stored.match)) games.push(stored);
  }
  return games.sort((a, b) => (b.match.endedAt ?? 0) - (a.match.endedAt ?? 0));
}

async function takeResultAway(app: App, sql: Sql, id: string): Promise<StoredMatch | AnnulRefusal> {
  const stored = await lockMatch(sql, id);
  if (!stored) return { refused: 'no-such-game' };
  const { match } = stored;
  const next = step(match, { type: 'annul' }, app.clock.now());
  if (isRefusal(next) || (match.phase !== 'running' && !hasResult(match))) return { refused: 'nothing-to-annul' };
  await saveChange(app, sql, stored, next);
  if (match.phase === 'running') return stored;

  await voidPairing(app, sql, stored);
  const pool = poolOf(stored);
  if (pool) await queueTask(sql, pool, { kind: 'annul', matchId: id }, app.clock.now());
  const loser = penalised(match);
  const [profile] = await loadProfiles(sql, loser ? [loser] : []);
  if (profile?.penalty?.matchId === id) await savePenalty(sql, { ...profile, penalty: null });
  return stored;
}

export interface Annulled {
  readonly id: string;
  /** Later games are rated again in steps. False if that is still under way. */
  ratingsMended(): Promise<boolean>;
}

/** Takes a game's result away, with all that followed from it. A running game ends. */
export async function annul(app: App, asker: Asker, typedId: string): Promise<Annulled | AnnulRefusal> {
  if (!asker.isManager || !asker.place.guildId) return { refused: 'needs-manager' };
  const found = await loadMatch(app.database.sql, readId(typedId));
  // A manager's reach ends at their own server, even for a game that they played elsewhere.
  if (!found || found.place.guildId !== asker.place.guildId || !maySee(found, asker))
    return { refused: 'no-such-game' };
  const stored = await app.database.write((sql) => takeResultAway(app, sql, found.id));
  if (isRefusal(stored)) return stored;
  app.jobs.wake();
  const pool = poolOf(stored);
  return { id: stored.id, ratingsMended: async () => !pool || jobEnds(app, poolJob(pool)) };
}
