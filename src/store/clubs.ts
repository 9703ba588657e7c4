import type { ChampionsTable } from './club-tables.js';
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

export async function saveClubSettings(db: Sql, guildId: string, club: ClubSettings): Promise<void> {
  const settings = JSON.stringify(club);
  await db
    .insertInto('club_settings')
    .values({ guild_id: guildId, settings })
    .onConflict((conflict) => conflict.column('guild_id').doUpdateSet({ settings }))
    .execute();
}

export function championsBy(db: Sql, column: 'guild_id' | 'player_id', id: string): Promise<Champion[]> {
  return db.selectFrom('champions').selectAll().where(column, '=', id).execute();
}

export async function insertChampion(db: Sql, champion: Champion): Promise<void> {
  await db
    .insertInto('champions')
    .values(champion)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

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
