import { type Action, absentSeat, hasResult, isSlow, type Match, MINUTE } from '../../match/index.js';
import { otherSeat, type Seat } from '../../rules/index.js';
import { bracketOf } from '../bracket.js';
import type { Outcome } from '../types.js';
import { withdraw } from './entries.js';
import { carryOn, finish } from './rounds.js';
import {
  changed,
  competitionOf,
  type Progress,
  type RunningGames,
  rulesOf,
  type StoredEntrant,
  type StoredPairing,
  type TournamentState,
  withEntrant,
  withOutcomes,
} from './state.js';

/** Someone who loses on time after so long a silence has walked away. */
const SILENCE_MS = 3 * MINUTE;

export interface ResultRefusal {
  readonly refused: 'tournament-over' | 'no-such-pairing' | 'void-is-final' | 'bracket-moved-on';
}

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

/** Notes who has moved in these games. It earns them a place, however the games end. */
export function noteMoves(state: TournamentState, games: RunningGames): TournamentState {
  const movers = new Set<number | null>();
  for (const { matchId, first, second } of state.pairings) {
    const actedAt = games.get(matchId)?.actedAt;
    if (typeof actedAt?.[0] === 'number') movers.add(first);
    if (typeof actedAt?.[1] === 'number') movers.add(second);
  }
  const entrants = state.entrants.map((one) =>
    !one.hasMoved && movers.has(one.seed) ? { ...one, hasMoved: true } : one,
  );
  return { ...state, entrants };
}

/** Someone whose opponent never opened had no chance to show up, so their count stays as it was. */
function absencesAfter(tournament: Progress, { absences }: StoredEntrant, match: Match, seat: Seat): number {
  if (absentSeat(match) === seat || (rulesOf(tournament).pace === 'rolling' && walkedAway(match, seat)))
    return absences + 1;
  return match.actedAt[seat] === null ? absences : 0;
}

/** Enters a game that has just ended. A result that was entered before it ended stands. */
export function scoreGame(before: TournamentState, id: string, match: Match, running: RunningGames): TournamentState {
  const { tournament, entrants } = before;
  const pairing = before.pairings.find(({ matchId }) => matchId === id);
  if (!pairing) return before;
  let state = withOutcomes(noteMoves(before, new Map([[id, match]])), (one) =>
    one === pairing ? outcomeOf(match) : null,
  );
  for (const entrant of entrants.filter(({ seed }) => seed === pairing.first || seed === pairing.second)) {
    const { seed, status } = entrant;
    const absences = absencesAfter(tournament, entrant, match, seed === pairing.first ? 0 : 1);
    state = withEntrant(state, seed, { absences });
    if (status === 'playing' && absences >= rulesOf(tournament).absencesToWithdraw) {
      state = changed(withdraw(state, entrant, running), {}, { kind: 'absent', seed });
    }
  }
  return state;
}

/** Whether a tie was settled without this game, which then takes no result. */
export const wasStopped = (tournament: Progress, { outcome }: StoredPairing): boolean =>
  outcome === 'unfinished' && rulesOf(tournament).eliminates;

/** What a bracket has given out because of this game: the forfeits that close its tie, and all of the later ties. */
function followingFrom(state: TournamentState, pairing: StoredPairing): StoredPairing[] {
  if (!rulesOf(state.tournament).eliminates) return [];
  const field = competitionOf(state);
  const game = field.pairings[state.pairings.indexOf(pairing)];
  const tie = bracketOf(field)[pairing.round - 1].find(({ games }) => games.includes(game));
  const [own, later] = [tie?.games ?? [], tie?.later ?? []].map((games) =>
    games.map((one) => state.pairings[field.pairings.indexOf(one)]),
  );
  return [...own.slice(own.findLastIndex(({ matchId }) => matchId !== null) + 1), ...later];
}

/** A finished bracket goes on if it now has a game to play. Any other finished tournament is only ranked again. */
function afterCorrection(state: TournamentState, now: number): TournamentState {
  const { phase, cutShort } = state.tournament;
  if (phase === 'cancelled') return state;
  if (phase === 'running') return carryOn(state, now);
  if (!rulesOf(state.tournament).eliminates) return finish(state, cutShort, now);
  const corrected = carryOn(state, now);
  if (corrected.tournament.phase === 'finished') return corrected;
  const entrants = state.entrants.map(
    (one): StoredEntrant => (one.player === null && one.status === 'playing' ? { ...one, status: 'withdrawn' } : one),
  );
  return carryOn({ ...corrected, entrants }, now);
}

/** Sets what a game scores, and takes back the byes and forfeits that followed from its old result. */
export function rule(
  state: TournamentState,
  id: string,
  match: Match,
  outcome: Outcome,
  now: number,
): TournamentState | ResultRefusal {
  const pairing = state.pairings.find(({ matchId }) => matchId === id);
  if (state.tournament.phase === 'cancelled') return { refused: 'tournament-over' };
  if (!pairing || wasStopped(state.tournament, pairing)) return { refused: 'no-such-pairing' };
  if (match.outcome?.by === 'annulled') return { refused: 'void-is-final' };
  const following = followingFrom(state, pairing);
  if (following.some(({ matchId }) => matchId !== null)) return { refused: 'bracket-moved-on' };
  if (outcome === pairing.outcome) return state;
  const pairings = state.pairings
    .filter((one) => !following.includes(one))
    .map((one) => (one === pairing ? { ...one, outcome } : one));
  return afterCorrection({ ...state, pairings }, now);
}

/** Takes a finished game's points away. What has been paired since stays. */
export function annul(state: TournamentState, id: string, now: number): TournamentState {
  const pairing = state.pairings.find(({ matchId }) => matchId === id);
  if (!pairing?.outcome || pairing.outcome === 'annulled' || wasStopped(state.tournament, pairing)) return state;
  const voided: StoredPairing = { ...pairing, outcome: 'annulled', beforeVoid: pairing.outcome };
  return afterCorrection({ ...state, pairings: state.pairings.map((one) => (one === pairing ? voided : one)) }, now);
}

/** What ends a running game so that it shows an organiser's result. */
export function rulingOf(outcome: Outcome): Extract<Action, { type: 'rule' }> {
  if (outcome === 'double-forfeit') return { type: 'rule', winner: null, why: outcome };
  return { type: 'rule', winner: outcome === 'draw' ? null : outcome.startsWith('first') ? 0 : 1 };
}

function stopOf({ tournament, entrants }: TournamentState, pairing: StoredPairing, match: Match): Action | null {
  const { outcome } = pairing;
  if (outcome === null) return tournament.phase === 'cancelled' ? { type: 'abort' } : null;
  if (outcome === 'unfinished') {
    // A fast game that outlasts its arena is nearly over, and may as well be played out.
    if (rulesOf(tournament).pace === 'rolling') return null;
    return tournament.cutShort === 'deadline' ? { type: 'rule', winner: null, why: 'deadline' } : { type: 'abort' };
  }
  const ruling = rulingOf(outcome);
  // A stopped game is not rated, so the second to leave would escape a loss.
  if (outcome === 'double-forfeit') return match.terms.rated && !match.actedAt.includes(null) ? null : ruling;
  const loser = entrants.find(({ seed }) => seed === (ruling.winner === 0 ? pairing.second : pairing.first));
  return loser?.status === 'removed' ? ruling : { ...ruling, why: 'forfeit' };
}

/** The running games that no longer count, each with what ends it. */
export function gamesToStop(state: TournamentState, running: RunningGames): { id: string; action: Action }[] {
  return state.pairings.flatMap((pairing) => {
    const match = running.get(pairing.matchId);
    const action = match && stopOf(state, pairing, match);
    return action && pairing.matchId ? { id: pairing.matchId, action } : [];
  });
}
