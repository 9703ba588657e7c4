import { POINTS, standings } from '../../competition/index.js';
import { saveEntrant } from '../../store/tournaments.js';
import type { App, Asker } from '../app.js';
import { changeTournament, type OpenRefusal, scheduleFor, type Transaction, withOpenTournament } from './changes.js';
import { mayOrganise } from './club.js';
import { forfeitGames } from './forfeits.js';
import { CLOSED } from './open.js';
import { carryOn } from './rounds.js';
import { begin, type StartRefusal } from './start.js';
import {
  competitionOf,
  type FullTournament,
  isPairedIn,
  loadFull,
  type StoredEntrant,
  type StoredPairing,
  type StoredTournament,
  seedOf,
} from './tournament.js';

export type OrganiserRefusal =
  | OpenRefusal
  | StartRefusal
  | {
      readonly refused:
        | 'not-organiser'
        | 'own-rated-game'
        | 'own-game'
        | 'already-started'
        | 'player-not-entered'
        | 'already-paused'
        | 'not-paused'
        | 'nothing-to-pause';
    };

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
    tournament.phase === 'sign-up' ? begin(tx, tournament) : { refused: 'already-started' },
  );
}

/** Nothing new starts, and a deadline waits. Games under way go on. */
export function pauseTournament(app: App, asker: Asker, id: string): Organised {
  return asOrganiser(app, asker, id, async (tx, tournament) => {
    if (tournament.pausedAt !== null) return { refused: 'already-paused' };
    if (tournament.phase === 'sign-up' && tournament.startsAt === null) return { refused: 'nothing-to-pause' };
    return changeTournament(tx, tournament, { pausedAt: app.clock.now() });
  });
}

/** Whatever came due meanwhile happens now. */
export function resumeTournament(app: App, asker: Asker, id: string): Organised {
  return asOrganiser(app, asker, id, async (tx, tournament) => {
    const { pausedAt, endsAt, startsAt, phase } = tournament;
    if (pausedAt === null) return { refused: 'not-paused' };
    const now = app.clock.now();
    return changeTournament(tx, tournament, {
      pausedAt: null,
      endsAt: endsAt === null ? null : endsAt + Math.max(0, now - pausedAt),
      startsAt: phase === 'sign-up' && startsAt !== null ? Math.max(startsAt, now) : startsAt,
    });
  });
}

/** It ends a series too. */
export function cancelTournament(app: App, asker: Asker, id: string): Organised {
  return asOrganiser(app, asker, id, async (tx, tournament) => {
    const full = await loadFull(tx.sql, tournament);
    if (endsOwnRatedGame(asker, full, full.pairings)) return { refused: 'own-rated-game' };
    await scheduleFor(tx.sql, tournament, 'stop-games');
    return changeTournament(tx, tournament, { ...CLOSED, phase: 'cancelled', news: [] });
  });
}

/** Whether the removal would strike out points that the player took in one of these games. */
function undoesPoints(full: FullTournament, removed: StoredEntrant, games: readonly StoredPairing[]): boolean {
  const { seed } = removed;
  const isStruck = (entrants: readonly StoredEntrant[]): boolean =>
    standings(competitionOf({ ...full, entrants })).some(({ id, note }) => id === String(seed) && note === 'struck');
  const tookPoints = games.some(({ first, outcome }) => outcome && POINTS[outcome][Number(first !== seed)] > 0);
  return (
    tookPoints && !isStruck(full.entrants) && isStruck(full.entrants.map((one) => (one.seed === seed ? removed : one)))
  );
}

/** They cannot come back, and lose any game under way but one that only a manager may rule on, which is played out. */
export function removePlayer(app: App, asker: Asker, id: string, player: string): Organised {
  return asOrganiser(app, asker, id, async (tx, tournament) => {
    const full = await loadFull(tx.sql, tournament);
    const entrant = full.entrants.find((other) => other.player === player);
    if (entrant?.status !== 'playing' && entrant?.status !== 'withdrawn') return { refused: 'player-not-entered' };
    const isTheirs = (pairing: StoredPairing): boolean => isPairedIn(pairing, entrant.seed);
    if (endsOwnRatedGame(asker, full, full.pairings.filter(isTheirs))) return { refused: 'own-rated-game' };
    const removed: StoredEntrant = { ...entrant, status: tournament.phase === 'sign-up' ? 'barred' : 'removed' };
    const interested = interestedGames(asker, full).filter(isTheirs);
    if (undoesPoints(full, removed, interested)) return { refused: 'own-game' };

    await saveEntrant(tx.sql, id, removed);
    await forfeitGames(
      tx,
      tournament,
      entrant.seed,
      (game) => !interested.some(({ matchId }) => matchId === game.matchId),
    );
    return carryOn(tx, tournament);
  });
}
