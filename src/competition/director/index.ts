// What a tournament's director decides. The app stores the state that comes back, and starts and stops its games.

import type { Match, Outage } from '../../match/index.js';
import { isRefusal } from '../../rules/index.js';
import type { Outcome } from '../types.js';
import { checkIn, type EntryRefusal, forget, join, leave, remove } from './entries.js';
import { annul, noteMoves, type ResultRefusal, rule, scoreGame } from './results.js';
import { carryOn } from './rounds.js';
import { type BeginRefusal, begin, type Ratings } from './sign-up.js';
import { changed, isOpen, type RunningGames, type TournamentState } from './state.js';
import { afterClockPutBack, afterOutage, type PauseRefusal, pause, resume, ringAlarm } from './timing.js';

export { forfeitsUnbegun, whyNoEntry } from './entries.js';
export { freshNews, newsAfterTelling } from './news.js';
export { gamesToStop, rulingOf, wasStopped } from './results.js';
export { checkInOpensAt, isCheckingIn, openSignUp, type Ratings, roundsFor } from './sign-up.js';
export {
  type Conditions,
  competitionOf,
  type EntrantStatus,
  entrantOf,
  isInField,
  isKnockedOut,
  isOpen,
  isPairedIn,
  type News,
  type Notice,
  type Occasion,
  type Progress,
  rulesOf,
  type StoredEntrant,
  type StoredPairing,
  type TournamentState,
} from './state.js';
export { alarmOf } from './timing.js';

/** All that can happen to a tournament. `game` is a match's id. Who may ask for what is the app's to judge. */
export type Happening =
  | { readonly type: 'join' | 'check-in' | 'leave' | 'forget'; readonly player: string }
  | { readonly type: 'remove'; readonly player: string; readonly spared: readonly (string | null)[] }
  | { readonly type: 'start' | 'alarm'; readonly ratings: Ratings }
  | { readonly type: 'pause' | 'resume' | 'cancel' }
  | { readonly type: 'game-over'; readonly game: string; readonly match: Match }
  | { readonly type: 'ruling'; readonly game: string; readonly match: Match; readonly outcome: Outcome }
  | { readonly type: 'void'; readonly game: string }
  | { readonly type: 'outage'; readonly outage: Outage }
  | { readonly type: 'clock-put-back'; readonly byMs: number };

export type DirectorRefusal =
  EntryRefusal | BeginRefusal | PauseRefusal | ResultRefusal | { readonly refused: 'already-started' };

type Advanced = TournamentState | DirectorRefusal;

/** The one transition. Entrants and pairings that it leaves alone are the same objects. */
export function advance(stored: TournamentState, happening: Happening, running: RunningGames, now: number): Advanced {
  const isOver = !isOpen(stored.tournament);
  const state = isOver ? stored : noteMoves(stored, running);
  const goOn = (next: Advanced): Advanced =>
    isRefusal(next) || next.tournament.phase !== 'running' ? next : carryOn(next, now);

  switch (happening.type) {
    case 'ruling':
      return rule(state, happening.game, happening.match, happening.outcome, now);
    case 'void':
      return annul(state, happening.game, now);
    case 'forget':
      return goOn(forget(state, happening.player, running));
    case 'alarm':
      return ringAlarm(state, happening.ratings, now);
  }
  if (isOver) return { refused: 'tournament-over' };

  switch (happening.type) {
    case 'join':
      return goOn(join(state, happening.player, now));
    case 'check-in':
      return checkIn(state, happening.player, now);
    case 'leave':
      return goOn(leave(state, happening.player, running));
    case 'remove':
      return goOn(remove(state, happening.player, happening.spared));
    case 'game-over':
      return goOn(scoreGame(state, happening.game, happening.match, running));
    case 'start':
      return state.tournament.phase === 'sign-up'
        ? begin(state, happening.ratings, now)
        : { refused: 'already-started' };
    case 'pause':
      return pause(state, now);
    case 'resume':
      return resume(state, now);
    case 'cancel':
      return changed(state, { phase: 'cancelled', next: null, pausedAt: null, news: [] });
    case 'outage':
      return afterOutage(state, happening.outage);
    case 'clock-put-back':
      return afterClockPutBack(state, happening.byMs);
  }
}
