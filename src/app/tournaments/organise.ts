import { POINTS, standings } from '../../competition/index.js';
import { saveEntrant } from '../../store/tournaments.js';
import type { App, Asker } from '../app.js';
import { changeTournament, type Desk, type OpenRefusal, scheduleFor, withOpenTournament } from './changes.js';
import { mayOrganise } from './club.js';
import { forfeitGames } from './forfeits.js';
import { CLOSED } from './open.js';
import { carryOn } from './rounds.js';
import {
  competitionOf,
  isPairedIn,
  loadSheet,
  type Sheet,
  type StoredEntrant,
  type StoredPairing,
  type StoredTournament,
  seedOf,
} from './sheet.js';
import { begin, type StartRefusal } from './start.js';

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
  work: (desk: Desk, tournament: StoredTournament) => Organised,
): Organised {
  return withOpenTournament(app, asker, id, async (desk, tournament): Organised => {
    return (await mayOrganise(desk.sql, asker, tournament)) ? work(desk, tournament) : { refused: 'not-organiser' };
  });
}

/** The games that only a manager may rule on: those of whoever asks, and of the tournament's own organiser. */
export function interestedGames({ userId, isManager }: Asker, sheet: Sheet): StoredPairing[] {
  const seeds = isManager ? [] : [seedOf(sheet, userId), seedOf(sheet, sheet.tournament.organiser)];
  return sheet.pairings.filter((pairing) => seeds.some((seed) => isPairedIn(pairing, seed)));
}

/** Anyone may organise, and a game that an organiser ends is not rated, so ending their own would be a way never to lose. */
export function endsOwnRatedGame({ userId, isManager }: Asker, sheet: Sheet, ended: readonly StoredPairing[]): boolean {
  if (isManager || !sheet.tournament.terms.rated) return false;
  return ended.some((pairing) => pairing.outcome === null && isPairedIn(pairing, seedOf(sheet, userId)));
}

export function startTournament(app: App, asker: Asker, id: string): Organised {
  return asOrganiser(app, asker, id, async (desk, tournament) =>
    tournament.phase === 'sign-up' ? begin(desk, tournament) : { refused: 'already-started' },
  );
}

/** Nothing new starts, and a deadline waits. Games under way go on. */
export function pauseTournament(app: App, asker: Asker, id: string): Organised {
  return asOrganiser(app, asker, id, async (desk, tournament) => {
    if (tournament.pausedAt !== null) return { refused: 'already-paused' };
    if (tournament.phase === 'sign-up' && tournament.startsAt === null) return { refused: 'nothing-to-pause' };
    return changeTournament(desk, tournament, { pausedAt: app.clock.now() });
  });
}

/** Whatever came due meanwhile happens now. */
export function resumeTournament(app: App, asker: Asker, id: string): Organised {
  return asOrganiser(app, asker, id, async (desk, tournament) => {
    const { pausedAt, endsAt, startsAt, phase } = tournament;
    if (pausedAt === null) return { refused: 'not-paused' };
    const now = app.clock.now();
    return changeTournament(desk, tournament, {
      pausedAt: null,
      endsAt: endsAt === null ? null : endsAt + Math.max(0, now - pausedAt),
      startsAt: phase === 'sign-up' && startsAt !== null ? Math.max(startsAt, now) : startsAt,
    });
  });
}

/** It ends a series too. */
export function cancelTournament(app: App, asker: Asker, id: string): Organised {
  return asOrganiser(app, asker, id, async (desk, tournament) => {
    const sheet = await loadSheet(desk.sql, tournament);
    if (endsOwnRatedGame(asker, sheet, sheet.pairings)) return { refused: 'own-rated-game' };
    await scheduleFor(desk.sql, tournament, 'stop-games');
    return changeTournament(desk, tournament, { ...CLOSED, phase: 'cancelled', news: [] });
  });
}

/** Whether the removal would strike out points that the player took in one of these games. */
function undoesPoints(sheet: Sheet, removed: StoredEntrant, games: readonly StoredPairing[]): boolean {
  const { seed } = removed;
  const isStruck = (entrants: readonly StoredEntrant[]): boolean =>
    standings(competitionOf({ ...sheet, entrants })).some(({ id, note }) => id === String(seed) && note === 'struck');
  const tookPoints = games.some(({ first, outcome }) => outcome && POINTS[outcome][Number(first !== seed)] > 0);
  return (
    tookPoints &&
    !isStruck(sheet.entrants) &&
    isStruck(sheet.entrants.map((one) => (one.seed === seed ? removed : one)))
  );
}

/** They cannot come back, and lose any game under way but one that only a manager may rule on, which is played out. */
export function removePlayer(app: App, asker: Asker, id: string, player: string): Organised {
  return asOrganiser(app, asker, id, async (desk, tournament) => {
    const sheet = await loadSheet(desk.sql, tournament);
    const entrant = sheet.entrants.find((other) => other.player === player);
    if (entrant?.status !== 'playing' && entrant?.status !== 'withdrawn') return { refused: 'player-not-entered' };
    const isTheirs = (pairing: StoredPairing): boolean => isPairedIn(pairing, entrant.seed);
    if (endsOwnRatedGame(asker, sheet, sheet.pairings.filter(isTheirs))) return { refused: 'own-rated-game' };
    const removed: StoredEntrant = { ...entrant, status: tournament.phase === 'sign-up' ? 'barred' : 'removed' };
    const interested = interestedGames(asker, sheet).filter(isTheirs);
    if (undoesPoints(sheet, removed, interested)) return { refused: 'own-game' };

    await saveEntrant(desk.sql, id, removed);
    await forfeitGames(
      desk,
      tournament,
      entrant.seed,
      (game) => !interested.some(({ matchId }) => matchId === game.matchId),
    );
    return carryOn(desk, tournament);
  });
}
