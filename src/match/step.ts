import {
  type Act,
  checkAct,
  isRefusal,
  otherSeat,
  parseActs,
  type Seat,
  seatOfColor,
  writeAct,
} from '../rules/index.js';
import { allowsTimeAway, awayUntilAt, withTimeAway } from './away.js';
import { clockAfterChange, deadlineOf, mustShowUp, remindersDue, runClock } from './clock.js';
import { actingPlayer, actingSeat, ended, gameIn, hasResult, seatOf, withSeat } from './match.js';
import { answerOffer, makeOffer } from './offers.js';
import { askForNextGame, gameNumber, withoutPause, withPause } from './series.js';
import {
  type Action,
  isAgainstComputer,
  type Match,
  type MatchRefusal,
  type Outage,
  type Outcome,
  type PlayerId,
} from './types.js';

/** The one transition. An action that changes nothing returns the same object. */
export function step(
  stored: Match,
  action: Action,
  now: number,
  outages: readonly Outage[] = [],
): Match | MatchRefusal {
  const next = stepGame(stored, action, now, outages);
  return stored.phase === 'running' && !isRefusal(next) ? withPause(next, now) : next;
}

function stepGame(stored: Match, action: Action, now: number, outages: readonly Outage[]): Match | MatchRefusal {
  const match = runClock(stored, now, outages);
  const isLate = (deadlineOf(match) ?? Number.POSITIVE_INFINITY) <= now;

  switch (action.type) {
    case 'tick':
      if (match.pause && match.pause.until <= now) return withoutPause(match);
      return isLate ? runOut(match, now) : noteTime(stored, match);
    case 'away': {
      // A flag that has fallen stays down.
      const isStoppable = match.phase === 'running' && !isLate && allowsTimeAway(match.terms);
      const isNew = awayUntilAt(stored, action.seat) !== action.until;
      return isStoppable && isNew ? withTimeAway(match, action.seat, action.until) : stored;
    }
    case 'abort':
      if (match.outcome) return { refused: 'game-over' };
      return ended(match, { by: match.phase === 'challenge' ? 'cancelled' : 'aborted', winner: null }, now);
    case 'rule':
      if (match.phase !== 'running') return { refused: 'game-over' };
      return ended(match, ruling(action), now);
    case 'annul':
      if (match.phase !== 'running' && !hasResult(match)) return { refused: 'game-over' };
      return ended(withoutPause(match), { by: 'annulled', winner: null }, match.endedAt ?? now);
    case 'leave':
      if (match.pause) return { ...withoutPause(match), leaver: action.seat };
      if (match.outcome) return { refused: 'game-over' };
      if (match.phase === 'running') return { ...leftBy(match, action.seat, 'resignation', now), leaver: action.seat };
      return ended(match, { by: action.seat === match.challenger ? 'cancelled' : 'declined', winner: null }, now);
    case 'accept':
    case 'decline':
    case 'cancel':
      if (match.phase === 'running' || match.phase === 'over') return { refused: 'challenge-taken' };
      if (match.phase === 'closed' || isLate) return { refused: 'challenge-closed' };
      return answerChallenge(match, action.type, action.player, now);
  }

  const seat = seatOf(match, action.player);
  if (seat === null) return { refused: 'not-a-player' };
  if (action.type === 'ready') return askForNextGame(match, seat);
  if (match.phase !== 'running') return { refused: match.phase === 'over' ? 'game-over' : 'not-started' };
  if (isLate) return { refused: 'too-late' };
  if ('turn' in action && (action.turn ?? match.turn) !== match.turn) return { refused: 'stale' };

  switch (action.type) {
    case 'play':
      return play(match, seat, action.acts, now);
    case 'offer':
      return makeOffer(match, seat, action.kind, now);
    case 'answer':
      return answerOffer(match, seat, action.offer, action.accept, now);
    case 'resign':
      return leftBy(match, seat, 'resignation', now);
  }
}

function noteTime(stored: Match, match: Match): Match {
  const seat = actingSeat(match);
  if (seat === null) return stored;
  const reminders = remindersDue(match.terms, match.clock.leftMs[seat]);
  const isSame = reminders === stored.clock.reminders && match.clock.awayUntil === stored.clock.awayUntil;
  if (isSame && deadlineOf(match) === deadlineOf(stored)) return stored;
  return { ...match, clock: { ...match.clock, reminders } };
}

function runOut(match: Match, now: number): Match {
  const seat = actingSeat(match);
  if (seat === null) return ended(match, { by: 'lapsed', winner: null }, now);
  if (isAgainstComputer(match.terms)) return ended(match, { by: 'expired', winner: null }, now);
  return leftBy(match, seat, mustShowUp(match, seat) ? 'absence' : 'time', now);
}

function ruling({ winner, why }: Extract<Action, { type: 'rule' }>): Outcome {
  if (why === 'double-forfeit' || why === 'deadline') return { by: why, winner: null };
  return { by: 'ruling', winner, ...(why && { why }) };
}

/** Someone who never acted loses nothing, unless leaving would dodge a pairing, a rated opening or a rated match's seat. */
function leftBy(match: Match, seat: Seat, by: 'resignation' | 'time' | 'absence', now: number): Match {
  const loss = { by, winner: otherSeat(seat) };
  if (match.actedAt[seat] !== null) return ended(match, loss, now);
  const { rated, tournamentId, variant, games } = match.terms;
  const facesOpening = variant.opening !== 'free' && match.acts !== '' && actingSeat(match) === seat;
  const isMidMatch = games !== undefined && gameNumber(match) > 1;
  const loses = tournamentId !== null || (rated && (facesOpening || isMidMatch));
  return { ...ended(match, loses ? loss : { by: 'aborted', winner: null }, now), leaver: seat };
}

function answerChallenge(
  match: Match,
  answer: 'accept' | 'decline' | 'cancel',
  player: PlayerId,
  now: number,
): Match | MatchRefusal {
  const isChallenger = match.players[match.challenger] === player;
  if (answer === 'cancel') {
    return isChallenger ? ended(match, { by: 'cancelled', winner: null }, now) : { refused: 'not-challenger' };
  }
  if (isChallenger) return { refused: 'own-challenge' };
  const seat = otherSeat(match.challenger);
  const invited = match.players[seat] ?? (answer === 'accept' ? player : null);
  if (invited !== player) return { refused: 'not-challenged' };
  if (answer === 'decline') return ended(match, { by: 'declined', winner: null }, now);
  return {
    ...match,
    phase: 'running',
    players: withSeat(match.players, seat, player),
    turn: match.turn + 1,
    clock: { ...match.clock, since: now },
  };
}

/** All the acts are played, or none. */
function play(match: Match, seat: Seat, given: readonly Act[] | string, now: number): Match | MatchRefusal {
  const notYourTurn = (state: Match): MatchRefusal => ({ refused: 'not-your-turn', actor: actingPlayer(state) ?? '' });
  if (actingSeat(match) !== seat) return notYourTurn(match);
  const acts = typeof given === 'string' ? parseActs(gameIn(match), given) : given;
  if (isRefusal(acts)) return acts;

  let next: Match = { ...withTimeAway(match, seat, null), offer: null, actedAt: withSeat(match.actedAt, seat, now) };
  for (const act of acts) {
    const refusal = checkAct(gameIn(next), act) ?? (actingSeat(next) === seat ? null : notYourTurn(next));
    if (refusal) return refusal;
    next = { ...next, acts: `${next.acts} ${writeAct(act)}`.trimStart() };
  }

  const game = gameIn(next);
  const { result } = game.position;
  if (result?.winner) return ended(next, { by: 'five', winner: seatOfColor(game, result.winner) }, now);
  if (result) return ended(next, { by: result.by, winner: null }, now);
  return { ...next, turn: next.turn + 1, clock: clockAfterChange(next, actingSeat(next) === seat ? null : seat) };
}
