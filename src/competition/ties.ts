import type { Field, Pairing } from './types.js';

/** A game to play, or a forfeit where either player has left. */
export function gameBetween({ entrants }: Field, round: number, first: string, second: string): Pairing {
  const [firstLeft, secondLeft] = [first, second].map((id) => entrants.find((other) => other.id === id)?.withdrawn);
  if (firstLeft) return { round, first, second, outcome: secondLeft ? 'double-forfeit' : 'second-by-forfeit' };
  return { round, first, second, outcome: secondLeft ? 'first-by-forfeit' : null };
}

/** A round's games, in one list for each two players who meet. */
export function tiesOf({ pairings }: Field, round: number): Pairing[][] {
  const ties = new Map<string, Pairing[]>();
  for (const pairing of pairings) {
    if (pairing.round !== round || pairing.second === null) continue;
    const key = [pairing.first, pairing.second].sort().join();
    ties.set(key, [...(ties.get(key) ?? []), pairing]);
  }
  return [...ties.values()];
}

/** The next game of a tie, with the seats swapped. None while its last one is under way. */
export function returnGame(field: Field, tie: readonly Pairing[]): Pairing[] {
  const { round, first, second, outcome } = tie[tie.length - 1];
  return outcome === null || second === null ? [] : [gameBetween(field, round, second, first)];
}
