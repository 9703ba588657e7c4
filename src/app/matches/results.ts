import { penalised } from '../../match/index.js';
import type { StoredMatch } from '../../store/matches.js';
import type { Sql } from '../../store/tables.js';
import type { App, RowChange } from '../app.js';
import { imposePenalty } from '../people/penalties.js';
import { rateMatch } from '../people/ratings.js';
import { scoreMatch } from '../tournaments/scores.js';

/** Whatever else a game's end changes, committed together with it. */
export async function settleResult(
  app: App,
  sql: Sql,
  { before, after: stored }: RowChange<StoredMatch>,
): Promise<void> {
  if (stored.match.phase !== 'over' || before?.match.phase === 'over') return;
  await scoreMatch(app, sql, stored);
  await rateMatch(sql, stored);
  const loser = penalised(stored.match);
  if (loser) await imposePenalty(sql, loser, stored.id, app.clock.now());
}
