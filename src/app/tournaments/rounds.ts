import { nextStep, type Pairing, standings } from '../../competition/index.js';
import { newMatch } from '../../match/index.js';
import { savePairing } from '../../store/tournaments.js';
import type { App } from '../app.js';
import { createMatch } from '../matches/commit.js';
import { alarmOf, changeTournament, type Desk, followUp, scheduleFor, withTournament } from './changes.js';
import { close } from './open.js';
import {
  competitionOf,
  loadSheet,
  type News,
  playerAt,
  rulesOf,
  type Sheet,
  type StoredPairing,
  type StoredTournament,
} from './sheet.js';
import { keepAppointment, rollCall } from './start.js';

/** A longer list of fixtures would call each player many times over. */
const MOST_FIXTURES_LISTED = 45;

async function startGame({ app, sql }: Desk, sheet: Sheet, first: number, second: number | null): Promise<string> {
  const { terms, place, rooms } = sheet.tournament;
  const players = [playerAt(sheet, first), playerAt(sheet, second)] as const;
  const match = newMatch('running', terms, { players, challenger: 0, seatsDrawn: false }, app.clock.now());
  return (await createMatch(app, sql, { match, place, wantsRoom: rooms }, null)).id;
}

/** Pairings and their games commit together, so a round is never half started. */
async function enter(desk: Desk, sheet: Sheet, pairings: readonly Pairing[]): Promise<StoredPairing[]> {
  const boards = new Map(sheet.pairings.map(({ round, board }) => [round, board]));
  const entered: StoredPairing[] = [];
  for (const { round, outcome, ...seeds } of pairings) {
    const [first, second] = [Number(seeds.first), seeds.second === null ? null : Number(seeds.second)];
    const matchId = outcome === null ? await startGame(desk, sheet, first, second) : null;
    const pairing = { round, board: (boards.get(round) ?? 0) + 1, first, second, outcome, matchId };
    boards.set(round, pairing.board);
    await savePairing(desk.sql, sheet.tournament.id, pairing);
    entered.push(pairing);
  }
  return entered;
}

async function finish(
  desk: Desk,
  tournament: StoredTournament,
  cutShort: StoredTournament['cutShort'],
): Promise<StoredTournament> {
  const table = standings(competitionOf(await loadSheet(desk.sql, tournament)), { final: true });
  const final = { at: desk.app.clock.now(), standings: table };
  return close(desk, tournament, { phase: 'finished', cutShort, final }, [{ kind: 'standings' }]);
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
export async function carryOn(desk: Desk, tournament: StoredTournament, isDue = false): Promise<StoredTournament> {
  if (tournament.phase !== 'running') return changeTournament(desk, tournament);
  const sheet = await loadSheet(desk.sql, tournament);
  const step = nextStep(competitionOf(sheet));
  const round = step.pairings.at(-1)?.round ?? tournament.round;
  if (step.next !== 'play') {
    await enter(desk, sheet, step.pairings);
    return step.next === 'end'
      ? finish(desk, tournament, step.early)
      : changeTournament(desk, tournament, { next: null });
  }
  if (isDue) {
    const news = pairingNews(tournament, await enter(desk, sheet, step.pairings), round);
    return changeTournament(desk, tournament, { round: Math.max(round, tournament.round), next: null }, [news]);
  }
  const { next, breakMs } = tournament;
  const isRolling = rulesOf(tournament).pace === 'rolling';
  // The games of a tie follow one another with no break. A break that has begun is not begun again.
  const isTie = !isRolling && round === tournament.round;
  const isInBreak = next !== null && (isRolling || next.round > tournament.round);
  const at = isTie ? desk.app.clock.now() : isInBreak ? next.at : desk.app.clock.now() + breakMs;
  return changeTournament(desk, tournament, { next: { round, at } });
}

async function meetDeadline(desk: Desk, tournament: StoredTournament): Promise<StoredTournament> {
  const { sql } = desk;
  const unfinished = (await loadSheet(sql, tournament)).pairings.filter(({ outcome }) => outcome === null);
  for (const pairing of unfinished) await savePairing(sql, tournament.id, { ...pairing, outcome: 'unfinished' });
  await scheduleFor(sql, tournament, 'stop-games');
  return finish(desk, tournament, unfinished.length > 0 ? 'deadline' : null);
}

/** Does whatever the tournament's alarm was set for. */
export async function ringAlarm(app: App, id: string): Promise<void> {
  await withTournament(app, id, async (desk, tournament) => {
    const now = app.clock.now();
    if ((alarmOf(tournament) ?? Number.POSITIVE_INFINITY) > now) await followUp(desk, tournament, tournament);
    else if (tournament.phase === 'sign-up') await keepAppointment(desk, tournament);
    else if (tournament.endsAt !== null && tournament.endsAt <= now) await meetDeadline(desk, tournament);
    else await carryOn(desk, tournament, true);
  });
}
