import type { Kysely } from 'kysely';
import { gameOf, isPoint, positionKey, readActs, type Variant } from '../../rules/index.js';

interface Tables {
  matches: { id: string; state: string };
  live_positions: { match_id: string; position_key: string };
}

/** As much of match format 1 as a key needs. */
interface Match {
  readonly phase: string;
  readonly terms: { readonly variant: Variant; readonly level: string | null };
  readonly acts: string;
}

const FEWEST_STONES = 10;

function keyOf({ phase, terms, acts }: Match): string | null {
  if (phase !== 'running' || terms.level !== null) return null;
  const { moves } = gameOf(terms.variant, readActs(acts)).position;
  return moves.filter(isPoint).length < FEWEST_STONES ? null : positionKey(moves);
}

/** Migration 005 gave each unended match an empty key. Those that have not moved since get theirs, or lose the row. */
export async function up(db: Kysely<Tables>): Promise<void> {
  const unkeyed = db.selectFrom('live_positions').select('match_id').where('position_key', '=', '');
  for (const { id, state } of await db
    .selectFrom('matches')
    .select(['id', 'state'])
    .where('id', 'in', unkeyed)
    .execute()) {
    const key = keyOf(JSON.parse(state) as Match);
    if (key) await db.updateTable('live_positions').set({ position_key: key }).where('match_id', '=', id).execute();
  }
  await db.deleteFrom('live_positions').where('position_key', '=', '').execute();
}
