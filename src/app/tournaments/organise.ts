import { MIN_PLAYERS, NEW_RATING, type Outcome } from '../../competition/index.js';
import { type Action, step, type Terms } from '../../match/index.js';
import { isRefusal, otherSeat, type Seat } from '../../rules/index.js';
import { lockMatch } from '../../store/matches.js';
import { ratingsOf } from '../../store/ratings.js';
import type { Sql } from '../../store/tables.js';
import {
  deleteEntrant,
  insertTournament,
  isOpen,
  loadEntrants,
  type StoredTournament,
  saveEntrant,
  tournamentsBy,
} from '../../store/tournaments.js';
import type { App } from '../app.js';
import { newId, saveChange } from '../matches/commit.js';

import { changeTournament, scheduleFor, withTournament } from './changes.js';
import { correctPairing } from './scores.js';
import { isInField, loadSheet, playerAt, roundsFor, type Sheet } from './sheet.js';

/** For one organiser in one server. */
const MOST_OPEN = 5;

export interface OrganiserRefusal {
  readonly refused:
    | 'no-such-tournament'
    | 'not-organiser'
    | 'own-rated-game'
    | 'tournament-over'
    | 'already-started'
    | 'too-few-players'
    | 'player-not-entered'
    | 'no-such-pairing'
    | 'round-robin-rounds'
    | 'cannot-announce'
    | 'too-many-tournaments';
}

export interface Official {
  readonly userId: string;
  readonly isManager: boolean;
}

type Organised = Promise<StoredTournament | OrganiserRefusal>;

export interface TournamentPlan
  extends Pick<StoredTournament, 'name' | 'place' | 'threads' | 'format' | 'rounds'>,
    Pick<Terms, 'variant' | 'time' | 'rated'> {}

const mayOrganise = ({ userId, isManager }: Official, { organiser }: StoredTournament): boolean =>
  isManager || organiser === userId;

/**
 * The players of the organiser's own rated game, if one is running. Anyone may organise, and a game that an organiser ends
 * is not rated, so ending their own would be a way never to lose.
 */
function ownRatedGame({ userId, isManager }: Official, sheet: Sheet): (string | null)[] {
  if (isManager || !sheet.tournament.terms.rated) return [];
  const running = sheet.pairings.filter(({ outcome }) => outcome === null);
  const tables = running.map(({ first, second }) => [playerAt(sheet, first), playerAt(sheet, second)]);
  return tables.find((players) => players.includes(userId)) ?? [];
}

export async function createTournament(app: App, organiser: string, plan: TournamentPlan): Organised {
  const { variant, time, rated, ...details } = plan;
  if (plan.format === 'round-robin' && plan.rounds !== null) return { refused: 'round-robin-rounds' };
  if (!plan.place.canPost) return { refused: 'cannot-announce' };
  return app.database.write(async (sql): Organised => {
    const here = (await tournamentsBy(sql, organiser)).filter(({ place }) => place.guildId === plan.place.guildId);
    if (here.filter(isOpen).length >= MOST_OPEN) return { refused: 'too-many-tournaments' };
    for (;;) {
      const id = newId();
      const tournament: StoredTournament = {
        ...details,
        id,
        organiser,
        terms: { variant, time, rated, dunce: false, level: null, tournamentId: id },
        phase: 'sign-up',
        round: 0,
        nextRoundAt: null,
        messageId: null,
        news: [],
        newsPosted: 0,
        createdAt: Date.now(),
      };
      if (!(await insertTournament(sql, tournament))) continue;
      await scheduleFor(sql, tournament, 'sign-up', Date.now());
      return tournament;
    }
  });
}

function asOrganiser(
  app: App,
  id: string,
  official: Official,
  work: (sql: Sql, tournament: StoredTournament) => Organised,
): Organised {
  return withTournament(app, id, async (sql, tournament): Organised => {
    if (!mayOrganise(official, tournament)) return { refused: 'not-organiser' };
    return isOpen(tournament) ? work(sql, tournament) : { refused: 'tournament-over' };
  });
}

/** Seeds the field by rating, then by who joined first. */
export function startTournament(app: App, id: string, official: Official): Organised {
  return asOrganiser(app, id, official, async (sql, tournament) => {
    if (tournament.phase !== 'sign-up') return { refused: 'already-started' };
    const entrants = await loadEntrants(sql, id);
    const players = entrants.filter(isInField).flatMap(({ player }) => player ?? []);
    if (players.length < MIN_PLAYERS) return { refused: 'too-few-players' };

    const ratings = await ratingsOf(sql, players, tournament.place.guildId);
    const inRule = ratings.filter(({ rule }) => rule === tournament.terms.variant.rule);
    const strength = (player: string | null): number =>
      (inRule.find((row) => row.player === player)?.rating ?? NEW_RATING).rating;
    const seeded = entrants.toSorted((a, b) => strength(b.player) - strength(a.player));
    for (const { seed } of entrants) await deleteEntrant(sql, id, seed);
    for (const [index, entrant] of seeded.entries()) await saveEntrant(sql, id, { ...entrant, seed: index + 1 });

    const rounds = roundsFor(tournament, players.length);
    return changeTournament(app, sql, tournament, { phase: 'running', rounds, nextRoundAt: Date.now() });
  });
}

export function cancelTournament(app: App, id: string, official: Official): Organised {
  return asOrganiser(app, id, official, async (sql, tournament) => {
    if (ownRatedGame(official, await loadSheet(sql, tournament)).length > 0) return { refused: 'own-rated-game' };
    await scheduleFor(sql, tournament, 'stop-games');
    return changeTournament(app, sql, tournament, { phase: 'cancelled', nextRoundAt: null, news: [] });
  });
}

/** They lose a game that is under way, and cannot come back. */
export function removePlayer(app: App, id: string, official: Official, player: string): Organised {
  return asOrganiser(app, id, official, async (sql, tournament) => {
    const sheet = await loadSheet(sql, tournament);
    if (ownRatedGame(official, sheet).includes(player)) return { refused: 'own-rated-game' };
    const entrant = sheet.entrants.find((other) => other.player === player);
    if (entrant?.status !== 'playing' && entrant?.status !== 'withdrawn') return { refused: 'player-not-entered' };
    await saveEntrant(sql, id, { ...entrant, status: tournament.phase === 'sign-up' ? 'barred' : 'removed' });
    await scheduleFor(sql, tournament, 'stop-games');
    await scheduleFor(sql, tournament, 'sign-up');
    return tournament;
  });
}

export const VERDICTS = ['win', 'loss', 'draw', 'double-forfeit'] as const;
export type Verdict = (typeof VERDICTS)[number];

export interface Ruling {
  readonly player: string;
  /** For `player`. */
  readonly verdict: Verdict;
  /** Without it, the player's latest game. */
  readonly round?: number;
}

function effectsOf(verdict: Verdict, seat: Seat): [Outcome, Action] {
  if (verdict === 'double-forfeit') return [verdict, { type: 'abort' }];
  if (verdict === 'draw') return [verdict, { type: 'rule', winner: null }];
  const winner = verdict === 'win' ? seat : otherSeat(seat);
  return [winner === 0 ? 'first' : 'second', { type: 'rule', winner }];
}

/** Sets what a game scores. A running game ends so. A finished one keeps its own record and rating. */
export async function setResult(
  app: App,
  tournament: StoredTournament,
  official: Official,
  { player, verdict, round }: Ruling,
): Promise<{ round: number; opponent: string | null } | OrganiserRefusal> {
  if (!mayOrganise(official, tournament)) return { refused: 'not-organiser' };
  if (tournament.phase === 'cancelled') return { refused: 'tournament-over' };
  const sheet = await loadSheet(app.database.sql, tournament);
  const seed = sheet.entrants.find((entrant) => entrant.player === player)?.seed;
  if (seed === undefined) return { refused: 'player-not-entered' };
  const pairing = sheet.pairings
    .filter(({ first, second, matchId }) => matchId && (first === seed || second === seed))
    .findLast((game) => game.round === (round ?? game.round));
  const matchId = pairing?.matchId;
  if (!pairing || !matchId) return { refused: 'no-such-pairing' };
  if (pairing.outcome === null && ownRatedGame(official, sheet).includes(player)) return { refused: 'own-rated-game' };

  const seat = pairing.first === seed ? 0 : 1;
  const [outcome, action] = effectsOf(verdict, seat);
  await app.database.write(async (sql) => {
    const stored = await lockMatch(sql, matchId);
    await correctPairing(app, sql, tournament.id, matchId, outcome);
    const ended = stored && step(stored.match, action, Date.now());
    if (stored && ended && !isRefusal(ended)) await saveChange(app, sql, stored, ended);
  });
  app.jobs.wake();
  return { round: pairing.round, opponent: playerAt(sheet, seat === 0 ? pairing.second : pairing.first) };
}
