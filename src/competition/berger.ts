import { gameBetween } from './ties.js';
import type { Field, Pairing } from './types.js';

/** How many rounds it takes for all to meet `games` times. */
export const allPlayAllRounds = (players: number, games = 1): number => (players - 1 + (players % 2)) * games;

/**
 * A round of the Berger tables, which share out opening turns to within one. Each further cycle swaps the seats.
 * Whoever was due to meet a leaver wins by forfeit, as those who met them earlier could win too.
 */
export function bergerRound(field: Field, round: number): Pairing[] {
  const { entrants, games = 1 } = field;
  // The last seat stays put while the others turn round it. In an odd field it is empty, and gives the bye.
  const turning = allPlayAllRounds(entrants.length);
  const cycle = Math.floor((round - 1) / turning);
  let step = (round - 1) % turning;
  // Trading a cycle's last two rounds spares anyone the same seat three times running where the next one begins.
  if (cycle < games - 1 && step >= turning - 2) step = 2 * turning - 3 - step;

  const boards = (turning + 1) / 2;
  const pivot = (step * boards) % turning;
  const seats = Array.from({ length: boards }, (_, board) => {
    if (board === 0) return step % 2 === 0 ? [pivot, turning] : [turning, pivot];
    return [(pivot + board) % turning, (pivot - board + turning) % turning];
  });
  return seats
    .flatMap((pair): Pairing[] => {
      const players = (cycle % 2 === 0 ? pair : pair.toReversed()).flatMap((seat) => entrants[seat] ?? []);
      if (players.every(({ withdrawn }) => withdrawn)) return [];
      if (players.length === 1) return [{ round, first: players[0].id, second: null, outcome: 'bye' }];
      return [gameBetween(field, round, players[0].id, players[1].id)];
    })
    .sort((a, b) => Number(a.outcome !== null) - Number(b.outcome !== null));
}
