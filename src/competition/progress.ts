import { countPresent, lastRound } from './cards.js';
import { FORMAT_RULES, type Format, type Tournament } from './formats/index.js';
import type { Pairing, PairingRefusal } from './types.js';

/** Why a tournament ends with rounds still planned. */
export type EarlyEnd = 'too-few-left' | 'only-forfeits' | 'only-repeats';

/** `pairings` are to be stored in order: any rounds that hold only forfeits and byes, and then the games to play. */
export type Step =
  | { readonly next: 'play' | 'wait'; readonly pairings: readonly Pairing[] }
  | { readonly next: 'end'; readonly pairings: readonly Pairing[]; readonly early: EarlyEnd | null };

export const pairRound = (tournament: Tournament): Pairing[] | PairingRefusal =>
  FORMAT_RULES[tournament.format].pair(tournament);

export const defaultRounds = (format: Format, players: number, games = 1): number | null =>
  FORMAT_RULES[format].rounds(players, games, null);

function earlyEnd(before: Tournament, after: Tournament): EarlyEnd | null {
  if (lastRound(before) >= (before.plannedRounds ?? 0)) return null;
  if (countPresent(before) < 2) return 'too-few-left';
  return lastRound(after) < (before.plannedRounds ?? 0) && !FORMAT_RULES[before.format].eliminates
    ? 'only-repeats'
    : 'only-forfeits';
}

/** Looks past all that needs no game, so that a round is announced only if someone will play in it. */
export function nextStep(tournament: Tournament): Step {
  const pairings: Pairing[] = [];
  for (;;) {
    const ahead = { ...tournament, pairings: [...tournament.pairings, ...pairings] };
    const paired = pairRound(ahead);
    if ('refused' in paired) {
      if (paired.refused === 'round-unfinished') return { next: 'wait', pairings };
      return { next: 'end', pairings, early: earlyEnd(tournament, ahead) };
    }
    pairings.push(...paired);
    if (paired.some(({ outcome }) => outcome === null)) return { next: 'play', pairings };
  }
}
