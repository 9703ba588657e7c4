import { NEW_RATING, type Rating, REPEAT_WINDOW_MS, rateGame } from '../../competition/index.js';
import { absentSeat, type BySeat, hasResult, type Match, peopleIn } from '../../match/index.js';
import type { StoredMatch } from '../../store/matches.js';
import { withPauses } from '../../store/pauses.js';
import {
  deleteRatedGame,
  insertRatedGame,
  loadRatedGame,
  lockPool,
  lockRating,
  type PlayerRating,
  type Pool,
  ratedGamesAfter,
  ratedGamesOf,
  type StoredRatedGame,
  saveRating,
  updateRatedGame,
} from '../../store/ratings.js';
import type { Sql } from '../../store/tables.js';
import type { App } from '../app.js';

export type { StoredRatedGame } from '../../store/ratings.js';

/** An organiser's ruling and a no-show say nothing of anyone's strength. */
function counts(match: Match): boolean {
  return match.terms.rated && hasResult(match) && match.outcome?.by !== 'ruling' && absentSeat(match) === null;
}

function poolOf({ match, place }: StoredMatch): Pool | null {
  return match.terms.rated && place.guildId ? { guildId: place.guildId, rule: match.terms.variant.rule } : null;
}

export async function rateMatch(sql: Sql, stored: StoredMatch): Promise<void> {
  const { match } = stored;
  const pool = poolOf(stored);
  const people = peopleIn(match);
  if (!pool || !counts(match) || people.length < 2) return;

  const rows: PlayerRating[] = [];
  for (const player of people.toSorted()) {
    rows[people.indexOf(player)] = await lockRating(sql, { ...pool, player, rating: NEW_RATING, games: 0 });
  }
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
  await insertRatedGame(sql, { ...pool, ...game, matchId: stored.id, players: [people[0], people[1]], before, after });
  for (const [seat, row] of rows.entries())
    await saveRating(sql, { ...row, rating: after[seat], games: row.games + 1 });
}

/** Leaves every rating as it would be had the game never been played, by rating again each later game that it touched. */
export async function unrateMatch(sql: Sql, stored: StoredMatch): Promise<void> {
  const pool = poolOf(stored);
  const rows = pool ? await lockPool(sql, pool) : [];
  const annulled = await loadRatedGame(sql, stored.id);
  if (!annulled) return;
  await deleteRatedGame(sql, stored.id);

  const repaired = new Map<string, Rating>();
  const note = (players: BySeat<string>, ratings: BySeat<Rating>): void => {
    for (const [seat, player] of players.entries()) repaired.set(player, ratings[seat]);
  };
  note(annulled.players, annulled.before);
  for await (const game of ratedGamesAfter(sql, annulled, annulled.at)) {
    const { players } = game;
    if (!players.some((player) => repaired.has(player))) continue;
    const wasRepeat = players.every((id) => annulled.players.includes(id)) && game.at - annulled.at < REPEAT_WINDOW_MS;
    const again = { ...game, earlierGames: game.earlierGames - Number(wasRepeat) };
    const before = [repaired.get(players[0]) ?? game.before[0], repaired.get(players[1]) ?? game.before[1]] as const;
    const after = rateGame(...before, again);
    await updateRatedGame(sql, { ...again, before, after });
    note(players, after);
  }

  for await (const row of withPauses(rows)) {
    const rating = repaired.get(row.player);
    const games = row.games - Number(annulled.players.includes(row.player));
    if (rating) await saveRating(sql, { ...row, rating, games });
  }
}

export async function ratingChangeOf(app: App, { id, match }: StoredMatch): Promise<StoredRatedGame | null> {
  return counts(match) ? loadRatedGame(app.database.sql, id) : null;
}
