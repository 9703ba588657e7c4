import type { ChampionsTable } from './club-tables.js';
import { insertIfNew, upsert } from './insert.js';
import type { Sql } from './tables.js';

/** Only what a manager has set. */
export interface ClubSettings {
  /** Its members may run any of the server's events. */
  readonly organiserRole?: string;
  /** Only they and managers may create one. */
  readonly organisersOnly?: boolean;
  readonly championRole?: string;
}

export type Champion = Readonly<ChampionsTable>;

export async function loadClubSettings(db: Sql, guildId: string): Promise<ClubSettings> {
  const row = await db
    .selectFrom('club_settings')
    .select('settings')
    .where('guild_id', '=', guildId)
    .executeTakeFirst();
  return row ? (JSON.parse(row.settings) as ClubSettings) : {};
}

export function saveClubSettings(db: Sql, guildId: string, club: ClubSettings): Promise<void> {
  return upsert(db, 'club_settings', ['guild_id'], { guild_id: guildId, settings: JSON.stringify(club) });
}

export function championsBy(db: Sql, column: 'guild_id' | 'player_id', id: string): Promise<Champion[]> {
  return db.selectFrom('champions').selectAll().where(column, '=', id).execute();
}

export const insertChampion = (db: Sql, champion: Champion): Promise<boolean> => insertIfNew(db, 'champions', champion);

export async function deleteChampions(db: Sql, like: Champion | Pick<Champion, 'player_id'>): Promise<void> {
  await db
    .deleteFrom('champions')
    .where((row) => row.and(like))
    .execute();
}

export async function deleteClub(db: Sql, guildId: string): Promise<void> {
  await db.deleteFrom('club_settings').where('guild_id', '=', guildId).execute();
  await db.deleteFrom('champions').where('guild_id', '=', guildId).execute();
}
