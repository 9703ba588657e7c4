import type { Outcome } from '../../competition/index.js';
import type { Action } from '../../match/index.js';
import { loadMatch } from '../../store/matches.js';
import { loadEntrants, loadTournament, runningPairings, savePairing } from '../../store/tournaments.js';
import type { App } from '../app.js';
import { commit } from '../matches/commit.js';
import { scheduleFor, type Transaction } from './changes.js';
import { isPairedIn, rulesOf, type StoredEntrant, type StoredPairing, type StoredTournament } from './tournament.js';

/** Enters a player's running games as lost, where `loses` says so, and has them stopped. */
export async function forfeitGames(
  { sql }: Transaction,
  tournament: StoredTournament,
  seed: number,
  loses: (pairing: StoredPairing) => boolean | Promise<boolean>,
): Promise<void> {
  for (const pairing of await runningPairings(sql, tournament.id)) {
    if (pairing.outcome !== null || !isPairedIn(pairing, seed) || !(await loses(pairing))) continue;
    const outcome = pairing.first === seed ? 'second-by-forfeit' : 'first-by-forfeit';
    await savePairing(sql, tournament.id, { ...pairing, outcome });
    await scheduleFor(sql, tournament, 'stop-games');
  }
}

/** Where every fixture is open at once, those that a leaver has not begun are their later rounds. */
export async function forfeitUnbegun(tx: Transaction, tournament: StoredTournament, seed: number): Promise<void> {
  if (rulesOf(tournament).pace !== 'at-once') return;
  await forfeitGames(tx, tournament, seed, async ({ first, matchId }) => {
    const stored = await loadMatch(tx.sql, matchId ?? '');
    return stored?.match.actedAt[first === seed ? 0 : 1] === null;
  });
}

/** What ends a running game so that it shows this outcome. */
export function rulingOf(outcome: Outcome): Action {
  if (outcome === 'double-forfeit') return { type: 'rule', winner: null, why: outcome };
  if (outcome === 'unfinished') return { type: 'rule', winner: null, why: 'deadline' };
  if (outcome === 'annulled' || outcome === 'bye') return { type: 'abort' };
  return { type: 'rule', winner: outcome === 'draw' ? null : outcome.startsWith('first') ? 0 : 1 };
}

function stopOf(tournament: StoredTournament, pairing: StoredPairing, entrants: StoredEntrant[]): Action | null {
  const { outcome } = pairing;
  if (outcome === null) return tournament.phase === 'cancelled' ? { type: 'abort' } : null;
  // A fast game that outlasts its arena is nearly over, and may as well be played out.
  if (outcome === 'unfinished' && rulesOf(tournament).pace === 'rolling') return null;
  const ruling = rulingOf(outcome);
  if (ruling.type !== 'rule' || ruling.winner === null) return ruling;
  const loser = entrants.find(({ seed }) => seed === (ruling.winner === 0 ? pairing.second : pairing.first));
  return loser?.status === 'removed' ? ruling : { ...ruling, why: 'forfeit' };
}

/**
 * Ends the games of a cancelled tournament, and those whose outcome is entered already.
 * It is a job because a game's row must be locked before its tournament's.
 */
export async function stopGames(app: App, id: string): Promise<void> {
  const { sql } = app.database;
  const tournament = await loadTournament(sql, id);
  if (!tournament) return;
  const entrants = await loadEntrants(sql, id);
  for (const pairing of await runningPairings(sql, id)) {
    const stop = stopOf(tournament, pairing, entrants);
    const stored = stop && (await loadMatch(sql, pairing.matchId ?? ''));
    if (stop && stored) await commit(app, stored, stop);
  }
}
