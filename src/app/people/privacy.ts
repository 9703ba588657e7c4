import { wasGiven } from '../../competition/index.js';
import { writeTimeControl } from '../../match/index.js';
import { allMatchesOf } from '../../store/erasure.js';
import type { StoredMatch } from '../../store/matches.js';
import { ratedGamesOf, ratingsOf } from '../../store/ratings.js';
import { loadProfiles } from '../../store/users.js';
import type { App } from '../app.js';

const dateOf = (ms: number | null): string | null => (ms === null ? null : new Date(ms).toISOString());

function exportedGame({ id, place, match }: StoredMatch): object {
  const { terms, phase, players, acts, outcome } = match;
  const { variant, time, ...rest } = terms;
  return {
    id,
    server: place.guildId,
    channel: place.channelId,
    ...variant,
    clock: writeTimeControl(time),
    ...rest,
    phase,
    players,
    moves: acts,
    outcome,
    createdAt: dateOf(match.createdAt),
    endedAt: dateOf(match.endedAt),
  };
}

/** All that is stored about a person, as plain data. */
export async function exportPerson(app: App, player: string): Promise<object> {
  const { sql } = app.database;
  const ratings: object[] = [];
  for (const held of await ratingsOf(sql, [player])) {
    const rated = await ratedGamesOf(sql, held, player);
    const history = rated.map(({ matchId, players, after }) => ({
      game: matchId,
      rating: after[players.indexOf(player)].rating,
    }));
    const start = rated[0]?.before[rated[0].players.indexOf(player)] ?? held.rating;
    const startingRating = wasGiven(start) ? { rating: start.rating, at: dateOf(start.at) } : null;
    const { guildId: server, rule, rating } = held;
    ratings.push({ server, rule, ...rating, at: dateOf(rating.at), startingRating, history });
  }
  const [profile] = await loadProfiles(sql, [player]);
  const games = (await allMatchesOf(sql, player)).map(exportedGame);
  const data = { ...profile, games, ratings };
  for (const part of app.parts) Object.assign(data, await part.exportPerson?.(app, player));
  return data;
}
