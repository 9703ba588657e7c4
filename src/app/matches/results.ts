import { penalised } from '../../match/index.js';
import type { StoredMatch } from '../../store/matches.js';
import type { Sql } from '../../store/tables.js';
import { imposePenalty } from '../people/penalties.js';
import { rateMatch } from '../people/ratings.js';
import { scoreMatch } from '../tournaments/scores.js';

/** Whatever else a game's end changes, committed together with it. */
export async function settleResult(sql: Sql, stored: StoredMatch): Promise<StoredMatch> {
  await scoreMatch(sql, stored);
  await rateMatch(sql, stored);
  const loser = penalised(stored.match);
  if (loser) await imposePenalty(sql, loser, stored.id);
  return stored;
}
