import { startingRating } from '../../competition/index.js';
import type { Rule } from '../../rules/index.js';
import { DEFAULT_VARIANT } from '../../rules/index.js';
import { loadGuildSettings } from '../../store/guilds.js';
import { lockPool } from '../../store/rating-work.js';
import { deleteRating, ratingsIn, saveRating } from '../../store/ratings.js';
import type { App, Asker } from '../app.js';

export const STARTING_RATINGS = { least: 100, most: 3500 };

export interface StartingRatingRequest {
  readonly player: string;
  /** Without one, the player starts as anyone does. */
  readonly rating?: number;
  /** By default the server's. */
  readonly rule?: Rule;
}

export interface StartingRatingRefusal {
  readonly refused: 'needs-manager' | 'bad-rating' | 'already-rated';
}

/** Says where someone with no rated game in a pool starts. Gives the pool's rule set. */
export async function setStartingRating(
  app: App,
  { isManager, place: { guildId } }: Asker,
  { player, rating, rule }: StartingRatingRequest,
): Promise<{ readonly rule: Rule } | StartingRatingRefusal> {
  if (!isManager || !guildId) return { refused: 'needs-manager' };
  if (rating !== undefined && (rating < STARTING_RATINGS.least || rating > STARTING_RATINGS.most)) {
    return { refused: 'bad-rating' };
  }
  return app.database.write(async (sql) => {
    const pool = { guildId, rule: rule ?? ((await loadGuildSettings(sql, guildId)).variant ?? DEFAULT_VARIANT).rule };
    await lockPool(sql, pool);
    const [held] = await ratingsIn(sql, pool, [player]);
    if (held?.games > 0) return { refused: 'already-rated' };
    if (rating === undefined) await deleteRating(sql, pool, player);
    else await saveRating(sql, { ...pool, player, rating: startingRating(rating, app.clock.now()), games: 0 });
    return { rule: pool.rule };
  });
}
