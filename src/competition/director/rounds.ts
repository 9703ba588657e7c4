import { nextStep } from '../progress.js';
import { standings } from '../standings.js';
import type { Pairing } from '../types.js';
import {
  changed,
  competitionOf,
  type News,
  type Progress,
  rollCall,
  rulesOf,
  type StoredPairing,
  type TournamentState,
  withOutcomes,
} from './state.js';

/** A longer list of fixtures would call each player many times over. */
const MOST_FIXTURES_LISTED = 45;

/** Numbers the new pairings on from the last board of their round. */
function onBoards({ pairings }: TournamentState, fresh: readonly Pairing[]): StoredPairing[] {
  const boards = new Map(pairings.map(({ round, board }) => [round, board]));
  return fresh.map(({ round, first, second, outcome }) => {
    const board = (boards.get(round) ?? 0) + 1;
    boards.set(round, board);
    return { round, board, first: Number(first), second: second ? Number(second) : null, outcome, matchId: null };
  });
}

function withPairings(state: TournamentState, added: readonly StoredPairing[]): TournamentState {
  return { ...state, pairings: [...state.pairings, ...added].sort((a, b) => a.round - b.round) };
}

function pairingNews(tournament: Progress, added: readonly StoredPairing[], round: number): News {
  const { pace } = rulesOf(tournament);
  if (pace === 'at-once' && added.length > MOST_FIXTURES_LISTED) return rollCall('league-begun');
  const ofRound = round > tournament.round ? 'new-round' : 'next-games';
  const listed = pace === 'rounds' ? added.filter((pairing) => pairing.round === round) : added;
  return {
    kind: 'pairings',
    of: ({ rounds: ofRound, 'at-once': 'fixtures', rolling: 'next-games' } as const)[pace],
    boards: listed.map((pairing) => [pairing.round, pairing.board]),
  };
}

/** One that has finished before announces its standings again only if they differ. */
export function finish(state: TournamentState, cutShort: Progress['cutShort'], now: number): TournamentState {
  const { final } = state.tournament;
  const table = standings(competitionOf(state), { final: true });
  if (JSON.stringify(table) === JSON.stringify(final?.standings)) return changed(state, { cutShort });
  const ending = { phase: 'finished', next: null, pausedAt: null, cutShort } as const;
  return changed(state, { ...ending, final: { at: final?.at ?? now, standings: table } }, { kind: 'standings' });
}

export function meetDeadline(state: TournamentState, now: number): TournamentState {
  const isCutShort = state.pairings.some(({ outcome }) => outcome === null);
  const stopped = withOutcomes(state, () => 'unfinished');
  return finish(stopped, isCutShort ? 'deadline' : null, now);
}

function withoutNeedless(state: TournamentState): TournamentState {
  const field = competitionOf(state);
  const needless = rulesOf(state.tournament).needless?.(field) ?? [];
  return withOutcomes(state, (_, index) => (needless.includes(field.pairings[index]) ? 'unfinished' : null));
}

/** The games of a tie follow one another with no break. A break that has begun is not begun again. */
function startOf(round: number, tournament: Progress, now: number): number {
  const { next, breakMs } = tournament;
  const isRolling = rulesOf(tournament).pace === 'rolling';
  if (!isRolling && round <= tournament.round) return now;
  return next !== null && (isRolling || next.round > tournament.round) ? next.at : now + breakMs;
}

/**
 * What follows from a change to the field or the results: it ends now, or waits, or has games to start after its break.
 * Only the alarm starts them, and says so with `isDue`.
 */
export function carryOn(before: TournamentState, now: number, isDue = false): TournamentState {
  const state = withoutNeedless(before);
  const { tournament } = state;
  const step = nextStep(competitionOf(state));
  const round = step.pairings.at(-1)?.round ?? tournament.round;
  const added = onBoards(state, step.pairings);
  // A walkover through an emptied bracket waits out the break, in which the result that emptied it may be corrected.
  const isWalkover =
    tournament.phase === 'running' && rulesOf(tournament).eliminates && added.some(({ outcome }) => outcome === 'bye');
  if (!isDue && (step.next === 'play' || isWalkover)) {
    const next = { round, at: startOf(round, tournament, now) };
    return changed(state, { phase: 'running', final: null, cutShort: null, next });
  }
  const paired = withPairings(state, added);
  if (step.next === 'end') return finish(paired, step.early, now);
  if (step.next === 'wait') return changed(paired, { next: null });
  const begun = { round: Math.max(round, tournament.round), next: null };
  return carryOn(changed(paired, begun, pairingNews(tournament, added, round)), now);
}
