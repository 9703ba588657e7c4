// How a game stands for one person, and what they can do in it. Front ends only lay this out.
import { type Act, checkAct, type Game, isRefusal, legalActs, otherSeat, type Seat } from '../rules/index.js';
import { allowsForecasts } from './forecast.js';
import { actingPlayer, actingSeat, allowsTakebacks, gameIn, givenMoves, penalised, peopleIn } from './match.js';
import { gameNumber, goesOn, type SeriesEnd, scoreOf, seriesEndOf } from './series.js';
import { step } from './step.js';
import { type BySeat, COMPUTER, isAgainstComputer, type Match, type Offer } from './types.js';

/** A match of several games, or a run of rematches. */
export interface SeriesStatus {
  /** Counted from 1. */
  readonly game: number;
  /** Null for a run of rematches. */
  readonly games: number | null;
  readonly score: BySeat<number>;
  readonly end: SeriesEnd | null;
}

export interface ActionStatus {
  /** Where false, it is part of this game but cannot be done just now. */
  readonly isReady: boolean;
}

/** One that is missing has no place in this game, or at this point of it. */
export interface Actions {
  /** An opening's step that a few buttons answer. */
  readonly choose?: ActionStatus & { readonly acts: readonly Act[] };
  readonly pass?: ActionStatus & { readonly draws: boolean };
  readonly undo?: ActionStatus;
  readonly draw?: ActionStatus;
  readonly hint?: ActionStatus;
  readonly tryMoves?: ActionStatus;
  /** The opponent's offer, to accept or decline. */
  readonly answer?: ActionStatus & { readonly offer: Offer };
  /** With what it would end: this game, as a loss or with no result, and perhaps the match. */
  readonly resign?: ActionStatus & { readonly loses: boolean; readonly seriesEnd: SeriesEnd | null };
  readonly rematch?: ActionStatus;
  /** In the pause between a match's games, until this person has asked for it. */
  readonly nextGame?: ActionStatus;
  /** The loser of a penalty game owes this. */
  readonly concede?: ActionStatus;
}

export interface Status {
  readonly game: Game;
  /** Whom the game waits for. Null once it is over. */
  readonly waitsFor: 'you' | 'person' | 'computer' | null;
  /** Who has just passed, in a game that goes on. */
  readonly passer: Seat | null;
  readonly series: SeriesStatus | null;
  readonly actions: Actions;
}

/** Whether the stage is answered by one of a few buttons, with no picker. */
export const isChoice = ({ stage }: Game): boolean =>
  stage?.kind === 'choose' || stage?.kind === 'count' || stage?.kind === 'keep';

function seriesStatusOf(match: Match): SeriesStatus | null {
  const { games = null } = match.terms;
  if (!games && !match.series?.played) return null;
  return { game: gameNumber(match), games, score: scoreOf(match), end: seriesEndOf(match) };
}

function actionsInPlay(match: Match, seat: Seat): Actions {
  const { terms, offer } = match;
  const game = gameIn(match);
  const isOwnTurn = actingSeat(match) === seat;
  const resigned = step(match, { type: 'resign', player: match.players[seat] ?? '' }, match.clock.since);
  return {
    ...(isChoice(game) && { choose: { isReady: isOwnTurn, acts: legalActs(game) } }),
    ...(!checkAct(game, 'pass') && { pass: { isReady: isOwnTurn, draws: game.acts.at(-1) === 'pass' } }),
    ...(allowsTakebacks(terms) && { undo: { isReady: !offer && game.actors.includes(seat, givenMoves(match)) } }),
    ...(isAgainstComputer(terms) ? { hint: { isReady: isOwnTurn } } : { draw: { isReady: !offer } }),
    ...(allowsForecasts(terms) && { tryMoves: { isReady: true } }),
    ...(offer?.seat === otherSeat(seat) && { answer: { isReady: true, offer } }),
    ...(!isRefusal(resigned) && {
      resign: { isReady: true, loses: resigned.outcome?.by === 'resignation', seriesEnd: seriesEndOf(resigned) },
    }),
  };
}

function actionsAfterwards(match: Match, seat: Seat): Actions {
  const { terms, players, pause } = match;
  const isEveryoneHere = peopleIn(match).length === (isAgainstComputer(terms) ? 1 : 2);
  const loser = penalised(match);
  return {
    ...(terms.tournamentId === null && isEveryoneHere && !goesOn(match) && { rematch: { isReady: true } }),
    ...(pause && { nextGame: { isReady: !pause.ready[seat] } }),
    ...(loser !== null && { concede: { isReady: loser === players[seat] } }),
  };
}

function waitsFor(match: Match, seat: Seat | null): Status['waitsFor'] {
  const actor = actingSeat(match);
  if (actor === null) return null;
  if (actor === seat) return 'you';
  return actingPlayer(match) === COMPUTER ? 'computer' : 'person';
}

/** `seat` is null for a spectator, who can do nothing. */
export function statusOf(match: Match, seat: Seat | null): Status {
  const game = gameIn(match);
  const isRunning = match.phase === 'running';
  let actions: Actions = {};
  if (seat !== null && isRunning) actions = actionsInPlay(match, seat);
  if (seat !== null && match.phase === 'over') actions = actionsAfterwards(match, seat);
  return {
    game,
    waitsFor: waitsFor(match, seat),
    passer: isRunning && game.acts.at(-1) === 'pass' ? (game.actors.at(-1) ?? null) : null,
    series: seriesStatusOf(match),
    actions,
  };
}

/** For a board that both players share: the status of the person who must act, or of the only person. */
export function sharedStatusOf(match: Match): Status {
  const seat = actingSeat(match) ?? 0;
  return statusOf(match, match.players[seat] === COMPUTER ? otherSeat(seat) : seat);
}
