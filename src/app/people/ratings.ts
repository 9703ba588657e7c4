import { NEW_RATING, REPEAT_WINDOW_MS, rateGame } from '../../competition/index.js';
import { absentSeat, hasResult, isEarlyDraw, type Match, peopleIn } from '../../match/index.js';
import type { StoredMatch } from '../../store/matches.js';
import { lockPool } from '../../store/rating-work.js';
import {
  loadRatedGame,
  type Pool,
  ratedGamesOf,
  ratingsIn,
  type StoredRatedGame,
  saveRatedGames,
  saveRating,
} from '../../store/ratings.js';
import type { Sql } from '../../store/tables.js';
import type { App } from '../app.js';

export type { StoredRatedGame } from '../../store/ratings.js';

/** An organiser's ruling, a no-show and a draw before any real play say nothing of anyone's strength. */
function counts(match: Match): boolean {
  return hasResult(match) && match.outcome?.by !== 'ruling' && absentSeat(match) === null && !isEarlyDraw(match);
}

export function poolOf({ match, place }: StoredMatch): Pool | null {
  return match.terms.rated && place.guildId ? { guildId: place.guildId, rule: match.terms.variant.rule } : null;
}

export async function rateMatch(sql: Sql, stored: StoredMatch): Promise<void> {
  const { match } = stored;
  const pool = poolOf(stored);
  const people = peopleIn(match);
  if (!pool || !counts(match) || people.length < 2) return;

  await lockPool(sql, pool);
  const held = await ratingsIn(sql, pool, people);
  const rows = people.map(
    (player) => held.find((row) => row.player === player) ?? { ...pool, player, rating: NEW_RATING, games: 0 },
  );
  const before = [rows[0].rating, rows[1].rating] as const;
  const at = Math.max(match.endedAt ?? 0, before[0].at + 1, before[1].at + 1);
  const recent = await ratedGamesOf(sql, pool, people[0], { after: at - REPEAT_WINDOW_MS });
  const winner = match.outcome?.winner;
  const game = {
    at,
    score: winner === 0 ? 1 : winner === 1 ? 0 : 0.5,
    earlierGames: recent.filter(({ players }) => players.includes(people[1])).length,
  } as const;
  const after = rateGame(...before, game);
  await saveRatedGames(sql, [{ ...pool, ...game, matchId: stored.id, players: [people[0], people[1]], before, after }]);
  for (const [seat, row] of rows.entries())
    await saveRating(sql, { ...row, rating: after[seat], games: row.games + 1 });
}

export async function ratingChangeOf(app: App, { id, match }: StoredMatch): Promise<StoredRatedGame | null> {
  return match.terms.rated && hasResult(match) ? loadRatedGame(app.database.sql, id) : null;
}
