import { cardsOf } from './cards.js';
import { pairRoundRobin, roundRobinRounds } from './round-robin.js';
import { pairSwiss } from './swiss.js';
import type { Format, Pairing, PairingRefusal, Tournament } from './types.js';

/**
 * The next round: games to play (no outcome), then byes and forfeits (outcome already set). Store them all. After
 * withdrawals a round robin's round may hold no game; pair the next at once. The same tournament always gives the same
 * round. Stopping a Swiss at its planned number of rounds is the caller's job.
 */
export function pairRound(tournament: Tournament): Pairing[] | PairingRefusal {
  const { format, entrants, pairings } = tournament;
  if (pairings.some(({ outcome }) => outcome === null)) return { refused: 'round-unfinished' };
  if (entrants.filter(({ withdrawn }) => !withdrawn).length < 2) return { refused: 'no-more-rounds' };
  const round = pairings.reduce((last, pairing) => Math.max(last, pairing.round), 0) + 1;
  const paired = format === 'swiss' ? pairSwiss(cardsOf(tournament), round) : pairRoundRobin(entrants, round);
  return paired ?? { refused: 'no-more-rounds' };
}

/**
 * A Swiss gets one round more than it takes to leave one player unbeaten, but no more than can surely be paired when
 * nobody leaves. No tournament can be longer than a round robin.
 */
export function defaultRounds(format: Format, players: number): number {
  const most = roundRobinRounds(players);
  if (format === 'round-robin' || players <= 4) return most;
  return Math.min(Math.ceil(Math.log2(players)) + 1, Math.ceil(players / 2));
}
