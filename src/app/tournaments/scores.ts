import type { Outcome } from '../../competition/index.js';
import { absentSeat, hasResult, type Match } from '../../match/index.js';
import type { StoredMatch } from '../../store/matches.js';
import type { Sql } from '../../store/tables.js';
import {
  loadEntrants,
  loadPairings,
  lockTournament,
  type News,
  pairingOfMatch,
  type StoredEntrant,
  type StoredTournament,
  saveEntrant,
  savePairing,
} from '../../store/tournaments.js';
import type { App } from '../app.js';
import { changeTournament } from './changes.js';
import { BREAK_MS } from './sheet.js';

const ABSENCES_TO_WITHDRAW = 2;

function outcomeOf(match: Match): Outcome {
  const winner = match.outcome?.winner ?? null;
  if (winner === null) return hasResult(match) ? 'draw' : 'annulled';
  const side = winner === 0 ? 'first' : 'second';
  return match.outcome?.by === 'ruling' || absentSeat(match) !== null ? `${side}-by-forfeit` : side;
}

/** Someone whose opponent never opened had no chance to show up, so their count stays as it was. */
function withAttendance(entrant: StoredEntrant, match: Match, seat: number): StoredEntrant {
  if (absentSeat(match) !== seat) return match.actedAt[seat] === null ? entrant : { ...entrant, absences: 0 };
  const absences = entrant.absences + 1;
  const isOut = entrant.status === 'playing' && absences >= ABSENCES_TO_WITHDRAW;
  return { ...entrant, absences, status: isOut ? 'withdrawn' : entrant.status };
}

/** Enters a game that has just ended, and closes the round if it was the last. */
export async function scoreMatch(app: App, sql: Sql, { id, match }: StoredMatch): Promise<void> {
  const tournament = match.terms.tournamentId === null ? null : await lockTournament(sql, match.terms.tournamentId);
  const pairing = tournament?.phase === 'running' && (await pairingOfMatch(sql, id));
  if (!tournament || !pairing) return;
  // An organiser's result is entered before it ends the game.
  if (pairing.outcome === null) await savePairing(sql, tournament.id, { ...pairing, outcome: outcomeOf(match) });

  const news: News[] = [];
  let playing = 0;
  for (const entrant of await loadEntrants(sql, tournament.id)) {
    const seat = [pairing.first, pairing.second].indexOf(entrant.seed);
    const next = seat < 0 ? entrant : withAttendance(entrant, match, seat);
    if (next.absences !== entrant.absences) await saveEntrant(sql, tournament.id, next);
    if (next.status !== entrant.status) news.push({ kind: 'absent', seed: next.seed });
    if (next.status === 'playing') playing++;
  }

  const round = await loadPairings(sql, tournament.id, tournament.round);
  if (round.some(({ outcome }) => outcome === null)) await changeTournament(app, sql, tournament, {}, news);
  else if (playing < 2 || tournament.round === tournament.rounds) await finish(app, sql, tournament, news);
  else
    await changeTournament(app, sql, tournament, { nextRoundAt: Date.now() + BREAK_MS }, [
      ...news,
      { kind: 'standings' },
    ]);
}

export async function finish(
  app: App,
  sql: Sql,
  tournament: StoredTournament,
  news: readonly News[] = [],
): Promise<void> {
  await changeTournament(app, sql, tournament, { phase: 'finished', nextRoundAt: null }, [
    ...news,
    { kind: 'standings' },
  ]);
}

/** Changes what a game scores. A finished tournament announces its winner again. */
export async function correctPairing(
  app: App,
  sql: Sql,
  tournamentId: string,
  matchId: string,
  outcome: Outcome,
): Promise<void> {
  const tournament = await lockTournament(sql, tournamentId);
  const pairing = await pairingOfMatch(sql, matchId);
  if (!tournament || !pairing || pairing.outcome === outcome) return;
  await savePairing(sql, tournamentId, { ...pairing, outcome });
  if (tournament.phase === 'finished') await finish(app, sql, tournament);
}
