import type { Match } from '../match/index.js';
import { BETWEEN_PEOPLE } from './matches.js';
import type { Sql } from './tables.js';

/** A server's finished games between people, the latest first. */
export async function latestGamesIn(db: Sql, guildId: string, limit: number): Promise<Match[]> {
  const rows = await db
    .selectFrom('matches')
    .select('state')
    .where('guild_id', '=', guildId)
    .where('ended_at', '>', 0)
    .where(BETWEEN_PEOPLE)
    .orderBy('ended_at', 'desc')
    .limit(limit)
    .execute();
  return rows.map(({ state }) => JSON.parse(state) as Match);
}

/** The ids of a tournament's games that have ended, the last round first. */
export async function latestScoredIn(db: Sql, tournamentId: string, limit: number): Promise<string[]> {
  const rows = await db
    .selectFrom('pairings')
    .select('match_id')
    .where('tournament_id', '=', tournamentId)
    .where('match_id', 'is not', null)
    .where('outcome', 'is not', null)
    .orderBy('round', 'desc')
    .limit(limit)
    .execute();
  return rows.flatMap(({ match_id }) => match_id ?? []);
}
