import { isDeepStrictEqual } from 'node:util';
import { type Outcome, standings } from '../../competition/index.js';
import { absentSeat, hasResult, isSlow, type Match, MINUTE } from '../../match/index.js';
import { otherSeat, type Seat } from '../../rules/index.js';
import type { StoredMatch } from '../../store/matches.js';
import type { Sql } from '../../store/tables.js';
import { loadEntrants, lockTournament, pairingOfMatch, saveEntrant, savePairing } from '../../store/tournaments.js';
import type { App } from '../app.js';
import { changeTournament, type Transaction } from './changes.js';
import { forfeitUnbegun } from './forfeits.js';
import { carryOn } from './rounds.js';
import {
  competitionOf,
  loadFull,
  type News,
  rulesOf,
  type StoredEntrant,
  type StoredTournament,
} from './tournament.js';

/** Someone who loses on time after so long a silence has walked away. */
const SILENCE_MS = 3 * MINUTE;

function outcomeOf(match: Match): Outcome {
  const winner = match.outcome?.winner ?? null;
  if (winner === null) return hasResult(match) ? 'draw' : 'annulled';
  const side = winner === 0 ? 'first' : 'second';
  return match.outcome?.by === 'ruling' || absentSeat(match) !== null ? `${side}-by-forfeit` : side;
}

function walkedAway({ outcome, actedAt, endedAt, terms }: Match, seat: Seat): boolean {
  if (outcome?.by !== 'time' || outcome.winner !== otherSeat(seat)) return false;
  return isSlow(terms.time) || (endedAt ?? 0) - Math.max(actedAt[0] ?? 0, actedAt[1] ?? 0) >= SILENCE_MS;
}

/** Someone whose opponent never opened had no chance to show up, so their count stays as it was. */
function withAttendance(tournament: StoredTournament, entrant: StoredEntrant, match: Match, seat: Seat): StoredEntrant {
  const { pace, absencesToWithdraw } = rulesOf(tournament);
  const isAbsent = absentSeat(match) === seat || (pace === 'rolling' && walkedAway(match, seat));
  if (!isAbsent) return match.actedAt[seat] === null ? entrant : { ...entrant, absences: 0 };
  const absences = entrant.absences + 1;
  const isOut = entrant.status === 'playing' && absences >= absencesToWithdraw;
  return { ...entrant, absences, status: isOut ? 'withdrawn' : entrant.status };
}

/** Enters a game that has just ended, with all that follows from it. */
export async function scoreMatch(app: App, sql: Sql, { id, match }: StoredMatch): Promise<void> {
  const tournament = match.terms.tournamentId === null ? null : await lockTournament(sql, match.terms.tournamentId);
  const pairing = tournament?.phase === 'running' && (await pairingOfMatch(sql, id));
  if (!tournament || !pairing) return;
  // A ruling is entered before it ends the game.
  if (pairing.outcome === null) await savePairing(sql, tournament.id, { ...pairing, outcome: outcomeOf(match) });

  const tx = { app, sql };
  const news: News[] = [];
  for (const entrant of await loadEntrants(sql, tournament.id)) {
    const seat = entrant.seed === pairing.first ? 0 : entrant.seed === pairing.second ? 1 : null;
    const next = seat === null ? entrant : withAttendance(tournament, entrant, match, seat);
    if (next.absences !== entrant.absences) await saveEntrant(sql, tournament.id, next);
    if (next.status === entrant.status) continue;
    news.push({ kind: 'absent', seed: next.seed });
    await forfeitUnbegun(tx, tournament, next.seed);
  }
  await carryOn(tx, news.length > 0 ? await changeTournament(tx, tournament, {}, news) : tournament);
}

/** Follows a change to what a game scores. A finished tournament whose standings it alters announces them again. */
export async function rescore(tx: Transaction, tournament: StoredTournament): Promise<StoredTournament> {
  const { final } = tournament;
  if (!final) return carryOn(tx, tournament);
  const table = standings(competitionOf(await loadFull(tx.sql, tournament)), { final: true });
  const news: News[] = isDeepStrictEqual(table, final.standings) ? [] : [{ kind: 'standings' }];
  return changeTournament(tx, tournament, { final: { ...final, standings: table } }, news);
}

/** Changes what a finished game scores. Its match must be locked. */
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
  await rescore({ app, sql }, tournament);
}
