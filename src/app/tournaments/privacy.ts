import { isOpen } from '../../competition/index.js';
import { championsBy } from '../../store/clubs.js';
import type { Sql } from '../../store/tables.js';
import {
  loadEntrants,
  loadTournament,
  lockTournament,
  tournamentIdsEnteredBy,
  tournamentsBy,
} from '../../store/tournaments.js';
import type { App } from '../app.js';
import { carryOut } from './carry-out.js';
import { changeTournament } from './changes.js';
import { barredHash } from './entries.js';

async function tournamentIdsOf(sql: Sql, player: string): Promise<string[]> {
  const organised = (await tournamentsBy(sql, player)).map(({ id }) => id);
  return [...new Set([...organised, ...(await tournamentIdsEnteredBy(sql, player))])].sort();
}

export async function exportTournaments({ database: { sql } }: App, player: string): Promise<object> {
  const tournaments: object[] = [];
  for (const id of await tournamentIdsOf(sql, player)) {
    const tournament = await loadTournament(sql, id);
    if (!tournament) continue;
    const { name, place, format, phase, organiser } = tournament;
    const entry = (await loadEntrants(sql, id)).find((entrant) => entrant.player === player) ?? null;
    tournaments.push({ id, name, server: place.guildId, format, phase, isOrganiser: organiser === player, entry });
  }
  const held = await championsBy(sql, 'player_id', player);
  return { tournaments, championRoles: held.map(({ guild_id, role_id }) => ({ server: guild_id, role: role_id })) };
}

/** Withdraws the person from one tournament, which then forgets them. False once they are in none. */
export async function eraseFromATournament(app: App, sql: Sql, player: string): Promise<boolean> {
  const [id] = await tournamentIdsOf(sql, player);
  const tournament = id && (await lockTournament(sql, id));
  if (!tournament) return false;
  const tx = { app, sql };
  const entrant = (await loadEntrants(sql, id)).find((other) => other.player === player);
  const staysOut = isOpen(tournament) && (entrant?.status === 'removed' || entrant?.status === 'barred');
  const changed = await changeTournament(tx, tournament, {
    organiser: tournament.organiser === player ? null : tournament.organiser,
    // A mention typed into a name is an id too.
    name: tournament.name?.replaceAll(player, '…') ?? null,
    barredHashes: [...tournament.barredHashes, ...(staysOut ? [barredHash(tournament, player)] : [])],
  });
  await carryOut(tx, changed, { type: 'forget', player });
  return true;
}
