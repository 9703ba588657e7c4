import { nextStep, type Pairing, standings } from '../../competition/index.js';
import { newMatch } from '../../match/index.js';
import { savePairing } from '../../store/tournaments.js';
import type { App } from '../app.js';
import { createMatch } from '../matches/commit.js';
import { alarmOf, changeTournament, followUp, scheduleFor, type Transaction, withTournament } from './changes.js';
import { close } from './open.js';
import { keepAppointment, rollCall } from './start.js';
import {
  competitionOf,
  type FullTournament,
  loadFull,
  type News,
  playerAt,
  rulesOf,
  type StoredPairing,
  type StoredTournament,
} from './tournament.js';

/** A longer list of fixtures would call each player many times over. */
const MOST_FIXTURES_LISTED = 45;

async function startGame(
  { app, sql }: Transaction,
  full: FullTournament,
  first: number,
  second: number | null,
): Promise<string> {
  const { terms, place, rooms } = full.tournament;
  const players = [playerAt(full, first), playerAt(full, second)] as const;
  const match = newMatch('running', terms, { players, challenger: 0, seatsDrawn: false }, app.clock.now());
  return (await createMatch(app, sql, { match, place, wantsThread: rooms })).id;
}

/** Pairings and their games commit together, so a round is never half started. */
async function enter(tx: Transaction, full: FullTournament, pairings: readonly Pairing[]): Promise<StoredPairing[]> {
  const boards = new Map(full.pairings.map(({ round, board }) => [round, board]));
  const entered: StoredPairing[] = [];
  for (const { round, outcome, ...seeds } of pairings) {
    const [first, second] = [Number(seeds.first), seeds.second === null ? null : Number(seeds.second)];
    const matchId = outcome === null ? await startGame(tx, full, first, second) : null;
    const pairing = { round, board: (boards.get(round) ?? 0) + 1, first, second, outcome, matchId };
    boards.set(round, pairing.board);
    await savePairing(tx.sql, full.tournament.id, pairing);
    entered.push(pairing);
  }
  return entered;
}

async function finish(
  tx: Transaction,
  tournament: StoredTournament,
  cutShort: StoredTournament['cutShort'],
): Promise<StoredTournament> {
  const table = standings(competitionOf(await loadFull(tx.sql, tournament)), { final: true });
  const final = { at: tx.app.clock.now(), standings: table };
  return close(tx, tournament, { phase: 'finished', cutShort, final }, [{ kind: 'standings' }]);
}

function pairingNews(tournament: StoredTournament, entered: readonly StoredPairing[], round: number): News {
  const { pace } = rulesOf(tournament);
  if (pace === 'at-once' && entered.length > MOST_FIXTURES_LISTED) return rollCall('league-begun');
  const ofRound = round > tournament.round ? 'new-round' : 'next-games';
  const listed = pace === 'rounds' ? entered.filter((pairing) => pairing.round === round) : entered;
  return {
    kind: 'pairings',
    of: ({ rounds: ofRound, 'at-once': 'fixtures', rolling: 'next-games' } as const)[pace],
    boards: listed.map((pairing) => [pairing.round, pairing.board]),
  };
}

/**
 * Looks at what follows from a change to a locked tournament's field or results: it ends now, or waits, or has games to
 * start after its break. Only the alarm starts them, and says so with `isDue`.
 */
export async function carryOn(tx: Transaction, tournament: StoredTournament, isDue = false): Promise<StoredTournament> {
  if (tournament.phase !== 'running') return changeTournament(tx, tournament);
  const full = await loadFull(tx.sql, tournament);
  const step = nextStep(competitionOf(full));
  const round = step.pairings.at(-1)?.round ?? tournament.round;
  if (step.next !== 'play') {
    await enter(tx, full, step.pairings);
    return step.next === 'end' ? finish(tx, tournament, step.early) : changeTournament(tx, tournament, { next: null });
  }
  if (isDue) {
    const news = pairingNews(tournament, await enter(tx, full, step.pairings), round);
    return changeTournament(tx, tournament, { round: Math.max(round, tournament.round), next: null }, [news]);
  }
  const { next, breakMs } = tournament;
  const isRolling = rulesOf(tournament).pace === 'rolling';
  // The games of a tie follow one another with no break. A break that has begun is not begun again.
  const isTie = !isRolling && round === tournament.round;
  const isInBreak = next !== null && (isRolling || next.round > tournament.round);
  const at = isTie ? tx.app.clock.now() : isInBreak ? next.at : tx.app.clock.now() + breakMs;
  return changeTournament(tx, tournament, { next: { round, at } });
}

async function meetDeadline(tx: Transaction, tournament: StoredTournament): Promise<StoredTournament> {
  const { sql } = tx;
  const unfinished = (await loadFull(sql, tournament)).pairings.filter(({ outcome }) => outcome === null);
  for (const pairing of unfinished) await savePairing(sql, tournament.id, { ...pairing, outcome: 'unfinished' });
  await scheduleFor(sql, tournament, 'stop-games');
  return finish(tx, tournament, unfinished.length > 0 ? 'deadline' : null);
}

/** Does whatever the tournament's alarm was set for. */
export async function ringAlarm(app: App, id: string): Promise<void> {
  await withTournament(app, id, async (tx, tournament) => {
    const now = app.clock.now();
    if ((alarmOf(tournament) ?? Number.POSITIVE_INFINITY) > now) await followUp(tx, tournament, tournament);
    else if (tournament.phase === 'sign-up') await keepAppointment(tx, tournament);
    else if (tournament.endsAt !== null && tournament.endsAt <= now) await meetDeadline(tx, tournament);
    else await carryOn(tx, tournament, true);
  });
}
