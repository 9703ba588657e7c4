import type { Language } from '../i18n/index.js';
import type { TimeControl } from '../match/index.js';
import type { Variant } from '../rules/index.js';
import { prepared } from './prepared.js';
import type { Sql } from './tables.js';

export interface GuildSettings {
  readonly variant?: Variant;
  readonly time?: TimeControl;
  readonly threads?: boolean;
  /** Of what all can see. */
  readonly language?: Language;
}

export const givesThreads = ({ threads = false }: GuildSettings): boolean => threads;

const selectSettings = prepared((db, id: string) => db.selectFrom('guilds').select('settings').where('id', '=', id));

export async function loadGuildSettings(db: Sql, id: string | null): Promise<GuildSettings> {
  const row = id && (await selectSettings(db, id)).rows[0];
  return row ? (JSON.parse(row.settings) as GuildSettings) : {};
}

export async function saveGuildSettings(db: Sql, id: string, settings: GuildSettings): Promise<void> {
  const columns = { settings: JSON.stringify(settings) };
  await db
    .insertInto('guilds')
    .values({ id, ...columns })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(columns))
    .execute();
}
