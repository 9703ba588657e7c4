import { type ClubSettings, loadClubSettings, saveClubSettings } from '../../store/clubs.js';
import type { Sql } from '../../store/tables.js';
import { loadEntrants, tournamentsFinishedIn } from '../../store/tournaments.js';
import type { App, Asker } from '../app.js';
import { type StoredTournament, winnersOf } from './tournament.js';

/** Of the latest events, how many are looked through for one that had a winner. */
const LOOKED_BACK = 20;

function isClubOrganiser({ isManager, roleIds }: Asker, { organiserRole }: ClubSettings): boolean {
  return isManager || (organiserRole !== undefined && roleIds.includes(organiserRole));
}

export async function mayCreate(sql: Sql, asker: Asker, guildId: string): Promise<boolean> {
  const club = await loadClubSettings(sql, guildId);
  return !club.organisersOnly || isClubOrganiser(asker, club);
}

export async function mayOrganise(sql: Sql, asker: Asker, { organiser, place }: StoredTournament): Promise<boolean> {
  if (asker.place.guildId !== place.guildId) return false;
  return organiser === asker.userId || isClubOrganiser(asker, await loadClubSettings(sql, place.guildId));
}

/** A setting that is given as undefined is cleared. */
export async function changeClub(
  app: App,
  { isManager, place: { guildId } }: Asker,
  changes: ClubSettings,
): Promise<ClubSettings | { readonly refused: 'needs-manager' }> {
  if (!isManager || guildId === null) return { refused: 'needs-manager' };
  return app.database.write(async (sql) => {
    const club = { ...(await loadClubSettings(sql, guildId)), ...changes };
    await saveClubSettings(sql, guildId, club);
    return club;
  });
}

/** Who won the server's latest event that anyone won. */
export async function latestWinners(
  { database: { sql } }: App,
  guildId: string,
): Promise<{ tournament: StoredTournament; players: string[] } | null> {
  const ever = { from: 0, to: Number.MAX_SAFE_INTEGER };
  for (const tournament of await tournamentsFinishedIn(sql, guildId, ever, LOOKED_BACK)) {
    const winners = winnersOf({ tournament, entrants: await loadEntrants(sql, tournament.id) });
    if (winners.length > 0) return { tournament, players: winners.flatMap(({ player }) => player ?? []) };
  }
  return null;
}
