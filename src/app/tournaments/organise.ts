import {
  competitionOf,
  type DirectorRefusal,
  entrantOf,
  isPairedIn,
  pointsIn,
  type StoredEntrant,
  type StoredPairing,
  standings,
} from '../../competition/index.js';
import type { App, Asker } from '../app.js';
import { carryOut, seedingRatings } from './carry-out.js';
import { type OpenRefusal, type Transaction, withOpenTournament } from './changes.js';
import { mayOrganise } from './club.js';
import { type FullTournament, loadFull, type StoredTournament, seedOf } from './tournament.js';

export type OrganiserRefusal =
  OpenRefusal | DirectorRefusal | { readonly refused: 'not-organiser' | 'own-rated-game' | 'own-game' };

type Organised = Promise<StoredTournament | OrganiserRefusal>;

function asOrganiser(
  app: App,
  asker: Asker,
  id: string,
  work: (tx: Transaction, tournament: StoredTournament) => Organised,
): Organised {
  return withOpenTournament(app, asker, id, async (tx, tournament): Organised => {
    return (await mayOrganise(tx.sql, asker, tournament)) ? work(tx, tournament) : { refused: 'not-organiser' };
  });
}

/** The games that only a manager may rule on: those of whoever asks, and of the tournament's own organiser. */
export function interestedGames({ userId, isManager }: Asker, full: FullTournament): StoredPairing[] {
  const seeds = isManager ? [] : [seedOf(full, userId), seedOf(full, full.tournament.organiser)];
  return full.pairings.filter((pairing) => seeds.some((seed) => isPairedIn(pairing, seed)));
}

/** Anyone may organise, and a game that an organiser ends is not rated, so ending their own would be a way never to lose. */
export function endsOwnRatedGame(
  { userId, isManager }: Asker,
  full: FullTournament,
  ended: readonly StoredPairing[],
): boolean {
  if (isManager || !full.tournament.terms.rated) return false;
  return ended.some((pairing) => pairing.outcome === null && isPairedIn(pairing, seedOf(full, userId)));
}

export function startTournament(app: App, asker: Asker, id: string): Organised {
  return asOrganiser(app, asker, id, async (tx, tournament) =>
    carryOut(tx, tournament, { type: 'start', ratings: await seedingRatings(tx, tournament) }),
  );
}

export function pauseTournament(app: App, asker: Asker, id: string): Organised {
  return asOrganiser(app, asker, id, (tx, tournament) => carryOut(tx, tournament, { type: 'pause' }));
}

export function resumeTournament(app: App, asker: Asker, id: string): Organised {
  return asOrganiser(app, asker, id, (tx, tournament) => carryOut(tx, tournament, { type: 'resume' }));
}

/** It ends a series too. */
export function cancelTournament(app: App, asker: Asker, id: string): Organised {
  return asOrganiser(app, asker, id, async (tx, tournament) => {
    const full = await loadFull(tx.sql, tournament);
    if (endsOwnRatedGame(asker, full, full.pairings)) return { refused: 'own-rated-game' };
    return carryOut(tx, tournament, { type: 'cancel' });
  });
}

/** Whether the removal would strike out points that the player took in one of these games. */
function undoesPoints(full: FullTournament, seed: number, games: readonly StoredPairing[]): boolean {
  const isStruck = (entrants: readonly StoredEntrant[]): boolean =>
    standings(competitionOf({ ...full, entrants })).some(({ id, note }) => id === String(seed) && note === 'struck');
  const tookPoints = games.some((game) => pointsIn(game, seed) > 0);
  return (
    tookPoints &&
    !isStruck(full.entrants) &&
    isStruck(full.entrants.map((one) => (one.seed === seed ? { ...one, status: 'removed' } : one)))
  );
}

/** They cannot come back, and lose any game under way but one that only a manager may rule on, which is played out. */
export function removePlayer(app: App, asker: Asker, id: string, player: string): Organised {
  return asOrganiser(app, asker, id, async (tx, tournament) => {
    const full = await loadFull(tx.sql, tournament);
    const entrant = entrantOf(full, player);
    if (!entrant) return { refused: 'player-not-entered' };
    const isTheirs = (pairing: StoredPairing): boolean => isPairedIn(pairing, entrant.seed);
    if (endsOwnRatedGame(asker, full, full.pairings.filter(isTheirs))) return { refused: 'own-rated-game' };
    const interested = interestedGames(asker, full).filter(isTheirs);
    if (undoesPoints(full, entrant.seed, interested)) return { refused: 'own-game' };
    return carryOut(tx, tournament, { type: 'remove', player, spared: interested.map(({ matchId }) => matchId) });
  });
}
