import { isSlow } from '../../match/index.js';
import { MAX_PLAYERS, type Outcome } from '../types.js';
import { isCheckingIn } from './sign-up.js';
import {
  entrantOf,
  isInField,
  isKnockedOut,
  isOpen,
  isPairedIn,
  type Progress,
  type RunningGames,
  rulesOf,
  type StoredEntrant,
  type StoredPairing,
  type TournamentState,
  withEntrant,
  withOutcomes,
} from './state.js';

export interface EntryRefusal {
  readonly refused:
    | 'tournament-over'
    | 'tournament-full'
    | 'league-full'
    | 'already-entered'
    | 'not-entered'
    | 'entry-closed'
    | 'last-round'
    | 'knocked-out'
    | 'was-removed'
    | 'no-check-in'
    | 'player-not-entered';
}

/** Why someone cannot join, or come back with their `own` entry. Every message that invites anyone asks this first. */
export function whyNoEntry(state: TournamentState, own?: StoredEntrant): EntryRefusal | null {
  const { tournament, entrants } = state;
  const { lateEntry, pace, mostPlayers } = rulesOf(tournament);
  if (!isOpen(tournament)) return { refused: 'tournament-over' };
  if (own?.status === 'playing') return { refused: 'already-entered' };
  if (own?.status === 'removed' || own?.status === 'barred') return { refused: 'was-removed' };
  if (tournament.phase === 'running') {
    if (!lateEntry && (own?.status !== 'withdrawn' || pace === 'at-once')) return { refused: 'entry-closed' };
    if (isKnockedOut(state, own?.seed)) return { refused: 'knocked-out' };
    if (tournament.round === tournament.rounds) return { refused: 'last-round' };
  }
  const most = mostPlayers(tournament.games);
  if (entrants.filter((entrant) => entrant.seed !== own?.seed && isInField(entrant)).length < most) return null;
  return { refused: most === MAX_PLAYERS ? 'tournament-full' : 'league-full' };
}

export function join(state: TournamentState, player: string, now: number): TournamentState | EntryRefusal {
  const { tournament, entrants } = state;
  const own = entrantOf(state, player);
  const refusal = whyNoEntry(state, own);
  if (refusal) return refusal;
  // Whoever joins after the call to check in gets no call of their own, and is plainly here.
  const isCheckedIn = isCheckingIn(tournament, now) && tournament.startsAt !== null && tournament.remindAt === null;
  const entered = { status: 'playing', absences: 0, isCheckedIn } as const;
  if (own) return withEntrant(state, own.seed, entered);
  const seed = (entrants.at(-1)?.seed ?? 0) + 1;
  return { ...state, entrants: [...entrants, { seed, player, hasMoved: false, ...entered }] };
}

export function checkIn(state: TournamentState, player: string, now: number): TournamentState | EntryRefusal {
  const own = entrantOf(state, player);
  if (own?.status !== 'playing') return { refused: 'not-entered' };
  if (!isCheckingIn(state.tournament, now)) return { refused: 'no-check-in' };
  return withEntrant(state, own.seed, { isCheckedIn: true });
}

const lossFor = ({ first }: StoredPairing, seed: number): Outcome =>
  first === seed ? 'second-by-forfeit' : 'first-by-forfeit';

/** Elsewhere a first move that never comes costs the others only three minutes. */
export const forfeitsUnbegun = (tournament: Progress): boolean =>
  isSlow(tournament.terms.time) || rulesOf(tournament).pace === 'at-once';

/** Before the start it leaves no trace. After it, the entrant's results stay, and they may finish what they have begun. */
export function withdraw(
  state: TournamentState,
  { seed, status }: StoredEntrant,
  running: RunningGames,
): TournamentState {
  const { tournament, entrants } = state;
  if (tournament.phase === 'sign-up') return { ...state, entrants: entrants.filter((other) => other.seed !== seed) };
  if (tournament.phase !== 'running' || status !== 'playing') return state;
  const holdsOthersUp = rulesOf(tournament).pace !== 'rolling';
  return withOutcomes(withEntrant(state, seed, { status: 'withdrawn' }), (pairing) => {
    if (!isPairedIn(pairing, seed)) return null;
    const movedAt = running.get(pairing.matchId)?.actedAt[pairing.first === seed ? 0 : 1];
    if (movedAt === null && forfeitsUnbegun(tournament)) return lossFor(pairing, seed);
    const isDeserted = entrants.some((other) => other.status !== 'playing' && isPairedIn(pairing, other.seed));
    return isDeserted && holdsOthersUp ? 'double-forfeit' : null;
  });
}

export function leave(state: TournamentState, player: string, running: RunningGames): TournamentState | EntryRefusal {
  const own = entrantOf(state, player);
  return own?.status === 'playing' ? withdraw(state, own, running) : { refused: 'not-entered' };
}

/** Withdraws someone whose data is being deleted. Their seed keeps their results. */
export function forget(state: TournamentState, player: string, running: RunningGames): TournamentState {
  const own = entrantOf(state, player);
  return own ? withEntrant(withdraw(state, own, running), own.seed, { player: null }) : state;
}

/** They cannot come back, and lose their running games, but for those `spared` while the opponent is still in. */
export function remove(
  state: TournamentState,
  player: string,
  spared: readonly (string | null)[],
): TournamentState | EntryRefusal {
  const own = entrantOf(state, player);
  if (own?.status !== 'playing' && own?.status !== 'withdrawn') return { refused: 'player-not-entered' };
  const removed = withEntrant(state, own.seed, { status: state.tournament.phase === 'sign-up' ? 'barred' : 'removed' });
  return withOutcomes(removed, (pairing) => {
    if (!isPairedIn(pairing, own.seed)) return null;
    if (!spared.includes(pairing.matchId)) return lossFor(pairing, own.seed);
    const isPlayedOut = removed.entrants.some(({ seed, status }) => status === 'playing' && isPairedIn(pairing, seed));
    return isPlayedOut ? null : 'double-forfeit';
  });
}
