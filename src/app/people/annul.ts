import { hasResult, penalised, step } from '../../match/index.js';
import { isRefusal, RULES } from '../../rules/index.js';
import { loadMatch, lockMatch, type StoredMatch } from '../../store/matches.js';
import { latestRatedMatchIds } from '../../store/ratings.js';
import { loadProfiles, savePenalty } from '../../store/users.js';
import type { App, Viewer } from '../app.js';
import { saveChange } from '../matches/commit.js';
import { maySee, readId } from '../matches/lookup.js';
import { correctPairing } from '../tournaments/scores.js';
import { unrateMatch } from './ratings.js';

const SUGGESTED = 25;

export interface AnnulRefusal {
  readonly refused: 'no-such-game' | 'nothing-to-annul';
}

/** A manager's reach ends at their own server, even for a game that they played elsewhere. */
export async function findAnnullable(app: App, viewer: Viewer, typedId: string): Promise<StoredMatch | AnnulRefusal> {
  const stored = await loadMatch(app.database.sql, readId(typedId));
  if (!stored || stored.place.guildId !== viewer.place.guildId || !maySee(stored, viewer)) {
    return { refused: 'no-such-game' };
  }
  return stored.match.phase === 'running' || hasResult(stored.match) ? stored : { refused: 'nothing-to-annul' };
}

/** The server's latest rated games, which are the ones most worth annulling. */
export async function latestResults(
  { database: { sql } }: App,
  { place: { guildId } }: Viewer,
): Promise<StoredMatch[]> {
  const games: StoredMatch[] = [];
  for (const rule of RULES) {
    for (const id of guildId ? await latestRatedMatchIds(sql, { guildId, rule }, SUGGESTED) : []) {
      const stored = await loadMatch(sql, id);
      if (stored) games.push(stored);
    }
  }
  return games.sort((a, b) => (b.match.endedAt ?? 0) - (a.match.endedAt ?? 0));
}

/** Takes a game's result away, with all that followed from it. A running game ends. */
export async function annul(app: App, id: string): Promise<AnnulRefusal | null> {
  const refusal = await app.database.write(async (sql): Promise<AnnulRefusal | null> => {
    const stored = await lockMatch(sql, id);
    if (!stored) return { refused: 'no-such-game' };
    const { match } = stored;
    const next = step(match, { type: 'annul' }, Date.now());
    if (isRefusal(next)) return { refused: 'nothing-to-annul' };
    await saveChange(app, sql, stored, next);
    if (match.phase === 'running') return null;

    if (match.terms.tournamentId) await correctPairing(app, sql, match.terms.tournamentId, id, 'annulled');
    await unrateMatch(sql, stored);
    const loser = penalised(match);
    const [profile] = await loadProfiles(sql, loser ? [loser] : []);
    if (profile?.penalty?.matchId === id) await savePenalty(sql, { ...profile, penalty: null });
    return null;
  });
  app.jobs.wake();
  return refusal;
}
