import { pairRound } from '../../competition/index.js';
import { newMatch } from '../../match/index.js';
import { isRefusal } from '../../rules/index.js';
import { loadMatch } from '../../store/matches.js';
import type { Sql } from '../../store/tables.js';
import { loadEntrants, loadPairings, loadTournament, type News, savePairing } from '../../store/tournaments.js';
import type { App } from '../app.js';
import { commit, createMatch } from '../matches/commit.js';
import { changeTournament, scheduleFor, withTournament } from './changes.js';
import { finish } from './scores.js';
import { competitionOf, loadSheet, PAIRINGS_PAGE, playerAt, type Sheet } from './sheet.js';

/** The pairings and their games commit together, so a round is never half started. */
export async function startRound(app: App, id: string): Promise<void> {
  await withTournament(app, id, async (sql, tournament) => {
    const { phase, nextRoundAt } = tournament;
    if (phase !== 'running' || nextRoundAt === null) return;
    if (nextRoundAt > Date.now()) return scheduleFor(sql, tournament, 'round', nextRoundAt);
    await pairNext(app, sql, await loadSheet(sql, tournament));
  });
}

async function pairNext(app: App, sql: Sql, sheet: Sheet): Promise<void> {
  const { tournament } = sheet;
  const paired = tournament.round === tournament.rounds ? null : pairRound(competitionOf(sheet));
  if (!paired || isRefusal(paired)) return finish(app, sql, tournament);

  const round = tournament.round + 1;
  for (const [index, { outcome, ...seeds }] of paired.entries()) {
    const [first, second] = [Number(seeds.first), seeds.second === null ? null : Number(seeds.second)];
    const matchId = outcome === null ? await startGame(app, sql, sheet, first, second) : null;
    await savePairing(sql, tournament.id, { round, board: index + 1, first, second, outcome, matchId });
  }
  // After withdrawals, a round robin's round may be all forfeits, and nobody need wait for it.
  if (paired.every(({ outcome }) => outcome !== null)) {
    await changeTournament(app, sql, tournament, { round, nextRoundAt: Date.now() });
    return;
  }
  const pages = Math.ceil(paired.length / PAIRINGS_PAGE);
  const news = Array.from({ length: pages }, (_, page): News => ({ kind: 'pairings', round, page }));
  await changeTournament(app, sql, tournament, { round, nextRoundAt: null }, news);
}

async function startGame(app: App, sql: Sql, sheet: Sheet, first: number, second: number | null): Promise<string> {
  const { terms, place, threads } = sheet.tournament;
  const players = [playerAt(sheet, first), playerAt(sheet, second)] as const;
  const match = newMatch('running', terms, { players, challenger: 0, seatsDrawn: false }, Date.now());
  return (await createMatch(app, sql, { match, place, wantsRoom: threads }, null)).id;
}

/**
 * Ends the games of a cancelled tournament, and those of removed players.
 * It is a job because a game's row must be locked before its tournament's.
 */
export async function stopGames(app: App, id: string): Promise<void> {
  const { sql } = app.database;
  const tournament = await loadTournament(sql, id);
  if (!tournament) return;
  const removed = (await loadEntrants(sql, id)).filter(({ status }) => status === 'removed');
  for (const { first, second, outcome, matchId } of await loadPairings(sql, id, tournament.round)) {
    const isOut = [first, second].map((seed) => removed.some((entrant) => entrant.seed === seed));
    const isVoid = tournament.phase === 'cancelled' || (isOut[0] && isOut[1]);
    const stored = outcome === null && matchId && (isVoid || isOut.includes(true)) && (await loadMatch(sql, matchId));
    if (stored) await commit(app, stored, isVoid ? { type: 'abort' } : { type: 'rule', winner: isOut[0] ? 1 : 0 });
  }
}
