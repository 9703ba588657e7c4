import { type Game, gameOf, isPoint, otherSeat, readActs, type Seat, seatToAct } from '../rules/index.js';
import {
  ANONYMOUS,
  type BySeat,
  COMPUTER,
  isAgainstComputer,
  type Match,
  type Outcome,
  type PlayerId,
  type Series,
  type Terms,
} from './types.js';

export interface Seating {
  readonly players: BySeat<PlayerId | null>;
  readonly challenger: Seat;
  readonly seatsDrawn: boolean;
  readonly rematchOf?: string;
  readonly series?: Series;
}

/** A challenge, or a game that needs no acceptance. */
export function newMatch(phase: 'challenge' | 'running', terms: Terms, seating: Seating, now: number): Match {
  return {
    format: 1,
    terms,
    phase,
    ...seating,
    rematchOf: seating.rematchOf ?? null,
    acts: terms.from ?? '',
    turn: 1,
    clock: { leftMs: [terms.time.baseMs, terms.time.baseMs], since: now, reminders: 0 },
    actedAt: [null, null],
    offer: null,
    unaccepted: [],
    outcome: null,
    createdAt: now,
    endedAt: null,
  };
}

// Keyed by the variant object, which every step of one loaded match shares.
const lastGames = new WeakMap<object, { acts: string; game: Game }>();

export function gameIn({ terms: { variant }, acts }: Match): Game {
  const last = lastGames.get(variant);
  if (last?.acts === acts) return last.game;
  // A move adds to the acts that were read just before, and reading is most of the cost.
  const isLonger = last && acts.startsWith(`${last.acts} `);
  const game = gameOf(
    variant,
    isLonger ? [...last.game.acts, ...readActs(acts.slice(last.acts.length + 1))] : readActs(acts),
  );
  lastGames.set(variant, { acts, game });
  return game;
}

export function seatOf({ players }: Match, player: PlayerId): Seat | null {
  if (players[0] === player) return 0;
  return players[1] === player ? 1 : null;
}

/** The seat that the game waits for. */
export function actingSeat({ phase, terms, acts }: Match): Seat | null {
  if (phase !== 'running') return null;
  const last = lastGames.get(terms.variant);
  if (last?.acts === acts && last.game.stage) return last.game.stage.seat;
  const words = acts === '' ? [] : acts.split(' ');
  return seatToAct(terms.variant, words.length, (index) => readActs(words[index])[0]);
}

export function actingPlayer(match: Match): PlayerId | null {
  const seat = actingSeat(match);
  return seat === null ? null : match.players[seat];
}

/** Whether it is the player's turn, or they have an offer to answer. */
export function waitsOn(match: Match, player: PlayerId): boolean {
  return (
    actingPlayer(match) === player || (match.offer !== null && match.players[otherSeat(match.offer.seat)] === player)
  );
}

/** One that has not become a game, whether or not it still can. */
export const isChallenge = ({ phase }: Match): boolean => phase === 'challenge' || phase === 'closed';

export const hasRunningClock = ({ phase, terms }: Match): boolean => phase === 'running' && !isAgainstComputer(terms);

/** One that waits, and that anyone may accept. */
export const isOpenChallenge = ({ phase, players }: Match): boolean => phase === 'challenge' && players.includes(null);

export function isPerson(player: PlayerId | null): player is PlayerId {
  return player !== null && player !== COMPUTER && player !== ANONYMOUS;
}

export const peopleIn = (match: Match): PlayerId[] => match.players.filter(isPerson);

const NO_RESULT: readonly Outcome['by'][] = ['aborted', 'annulled', 'expired', 'double-forfeit', 'deadline'];

export function hasResult({ phase, outcome }: Match): boolean {
  return phase === 'over' && !NO_RESULT.some((by) => by === outcome?.by);
}

/** How many of the first moves were given by `from`. */
export const givenMoves = ({ terms }: Match): number => (terms.from ? terms.from.split(' ').length : 0);

/** Who lost a tournament game by never turning up, on a fast clock or a slow one. */
export function absentSeat({ terms, outcome, actedAt }: Match): Seat | null {
  if (terms.tournamentId === null || (outcome?.by !== 'absence' && outcome?.by !== 'time')) return null;
  const loser = otherSeat(outcome.winner);
  return actedAt[loser] === null ? loser : null;
}

export const allowsTakebacks = ({ rated, tournamentId }: Terms): boolean => !rated && tournamentId === null;

export function withSeat<T>(pair: BySeat<T>, seat: Seat, value: T): BySeat<T> {
  return seat === 0 ? [value, pair[1]] : [pair[0], value];
}

export function ended(match: Match, outcome: Outcome, now: number): Match {
  const phase = match.phase === 'challenge' ? 'closed' : 'over';
  const { awayUntil: _, ...clock } = match.clock;
  return { ...match, phase, clock, outcome, offer: null, turn: match.turn + 1, endedAt: now };
}

/** The person who lost a penalty game. */
export function penalised({ terms, outcome, players }: Match): PlayerId | null {
  const loser = terms.dunce && outcome && outcome.winner !== null ? players[otherSeat(outcome.winner)] : null;
  return isPerson(loser) ? loser : null;
}

/** A draw agreed with fewer stones down came before any real play. */
const STONES_FOR_A_RATED_DRAW = 10;

export function isEarlyDraw(match: Match): boolean {
  const isAgreed = match.outcome?.by === 'agreement' || match.outcome?.by === 'passes';
  return isAgreed && gameIn(match).position.moves.filter(isPoint).length < STONES_FOR_A_RATED_DRAW;
}
