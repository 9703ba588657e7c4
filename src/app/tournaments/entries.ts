import { MAX_PLAYERS } from '../../competition/index.js';
import type { Sql } from '../../store/tables.js';
import {
  deleteEntrant,
  isOpen,
  loadEntrants,
  type StoredEntrant,
  type StoredTournament,
  saveEntrant,
} from '../../store/tournaments.js';
import type { App } from '../app.js';
import { scheduleFor, withTournament } from './changes.js';
import { isInField } from './sheet.js';

export interface EntryRefusal {
  readonly refused:
    | 'no-such-tournament'
    | 'tournament-over'
    | 'tournament-full'
    | 'already-entered'
    | 'not-entered'
    | 'entry-closed'
    | 'last-round'
    | 'was-removed';
}

/** Someone who withdrew may come back in either format, and a newcomer may join a Swiss late. */
export function joinTournament(app: App, id: string, player: string): Promise<StoredTournament | EntryRefusal> {
  return withTournament(app, id, async (sql, tournament): Promise<StoredTournament | EntryRefusal> => {
    if (!isOpen(tournament)) return { refused: 'tournament-over' };
    const entrants = await loadEntrants(sql, id);
    const own = entrants.find((entrant) => entrant.player === player);
    if (own?.status === 'playing') return { refused: 'already-entered' };
    if (own && own.status !== 'withdrawn') return { refused: 'was-removed' };
    if (tournament.phase === 'running') {
      if (!own && tournament.format !== 'swiss') return { refused: 'entry-closed' };
      if (tournament.round === tournament.rounds) return { refused: 'last-round' };
    }
    if (!own && entrants.filter(isInField).length >= MAX_PLAYERS) return { refused: 'tournament-full' };

    const seed = own?.seed ?? (entrants.at(-1)?.seed ?? 0) + 1;
    await saveEntrant(sql, id, { seed, player, status: 'playing', absences: 0 });
    await scheduleFor(sql, tournament, 'sign-up');
    return tournament;
  });
}

/** A game that is under way goes on. */
export function leaveTournament(app: App, id: string, player: string): Promise<StoredTournament | EntryRefusal> {
  return withTournament(app, id, async (sql, tournament): Promise<StoredTournament | EntryRefusal> => {
    if (!isOpen(tournament)) return { refused: 'tournament-over' };
    const own = (await loadEntrants(sql, id)).find((entrant) => entrant.player === player);
    if (own?.status !== 'playing') return { refused: 'not-entered' };
    await withdraw(sql, tournament, own);
    return tournament;
  });
}

/** Before the start it leaves no trace. After it, the entrant's results stay. */
export async function withdraw(sql: Sql, tournament: StoredTournament, entrant: StoredEntrant): Promise<void> {
  const isPlaying = tournament.phase === 'running' && entrant.status === 'playing';
  if (tournament.phase === 'sign-up') await deleteEntrant(sql, tournament.id, entrant.seed);
  else await saveEntrant(sql, tournament.id, { ...entrant, status: isPlaying ? 'withdrawn' : entrant.status });
  if (isOpen(tournament)) await scheduleFor(sql, tournament, 'sign-up');
}
