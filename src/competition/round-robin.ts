import type { Entrant, Pairing } from './types.js';

export const roundRobinRounds = (players: number): number => players - 1 + (players % 2);

/** A round of the Berger tables, which share out opening turns to within one. Null after the last. */
export function pairRoundRobin(entrants: readonly Entrant[], round: number): Pairing[] | null {
  // The last seat stays put while the others turn round it. In an odd field it is empty, and gives the bye.
  const turning = roundRobinRounds(entrants.length);
  if (round > turning) return null;
  const boards = (turning + 1) / 2;
  const pivot = ((round - 1) * boards) % turning;
  const seats = Array.from({ length: boards }, (_, board) => {
    if (board === 0) return round % 2 === 1 ? [pivot, turning] : [turning, pivot];
    return [(pivot + board) % turning, (pivot - board + turning) % turning];
  });
  return seats
    .flatMap(([first, second]) => pairingOf(round, entrants[first], entrants[second]))
    .sort((a, b) => Number(a.outcome !== null) - Number(b.outcome !== null));
}

/** Whoever was due to meet a leaver wins by forfeit, as those who met them earlier could win too. */
function pairingOf(round: number, first?: Entrant, second?: Entrant): Pairing[] {
  const present = [first, second].find((entrant) => entrant && !entrant.withdrawn);
  if (!present) return [];
  if (!first || !second) return [{ round, first: present.id, second: null, outcome: 'bye' }];
  const outcome = first.withdrawn ? 'second-by-forfeit' : second.withdrawn ? 'first-by-forfeit' : null;
  return [{ round, first: first.id, second: second.id, outcome }];
}
