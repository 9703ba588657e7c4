import { type Seat, writeActs } from '../rules/index.js';
import { clockAfterChange, withoutIncrements } from './clock.js';
import { allowsTakebacks, ended, gameIn, givenMoves } from './match.js';
import { isAgainstComputer, type Match, type MatchRefusal, type Offer, type OfferKind } from './types.js';

/** Offers of one kind that a player may have turned down or let lapse in one game. */
const MOST_UNACCEPTED = 3;

const isSameOffer = (a: Offer, b: Offer): boolean => a.kind === b.kind && a.seat === b.seat && a.turn === b.turn;

export function makeOffer(match: Match, seat: Seat, kind: OfferKind, now: number): Match | MatchRefusal {
  if (kind === 'undo' && !allowsTakebacks(match.terms)) return { refused: 'no-takebacks' };
  if (kind === 'undo' && !gameIn(match).actors.includes(seat, givenMoves(match))) return { refused: 'nothing-to-undo' };
  if (isAgainstComputer(match.terms)) return kind === 'undo' ? takeBack(match, seat) : { refused: 'computer-plays-on' };

  const open = match.offer;
  // Two players who both offer a draw agree on it.
  if (kind === 'draw' && open?.kind === 'draw' && open.seat !== seat) return answerOffer(match, seat, open, true, now);
  if (open) return { refused: 'offer-open' };

  const earlier = match.unaccepted.filter((offer) => offer.seat === seat && offer.kind === kind);
  if (earlier.length >= MOST_UNACCEPTED) return { refused: 'offers-spent', most: MOST_UNACCEPTED };
  if (earlier.some(({ turn }) => turn === match.turn)) return { refused: 'offer-repeated' };
  const offer = { kind, seat, turn: match.turn };
  return { ...match, offer, unaccepted: [...match.unaccepted, offer] };
}

export function answerOffer(
  match: Match,
  seat: Seat,
  offer: Offer,
  accept: boolean,
  now: number,
): Match | MatchRefusal {
  if (!match.offer || !isSameOffer(match.offer, offer)) return { refused: 'offer-gone' };
  if (offer.seat === seat) return { refused: 'own-offer' };
  if (!accept) return { ...match, offer: null };
  const agreed = { ...match, unaccepted: match.unaccepted.filter((other) => !isSameOffer(other, offer)) };
  return offer.kind === 'undo' ? takeBack(agreed, offer.seat) : ended(agreed, { by: 'agreement', winner: null }, now);
}

/** Takes back the seat's last act and whatever followed it. */
function takeBack(match: Match, seat: Seat): Match {
  const { acts, actors, stage } = gameIn(match);
  const kept = actors.lastIndexOf(seat);
  // An increment comes with the act that hands the turn over.
  const earners = actors.filter((actor, index) => index >= kept && actor !== (actors[index + 1] ?? stage?.seat));
  const earlier = {
    ...match,
    acts: writeActs(acts.slice(0, kept)),
    clock: withoutIncrements(match, earners),
    offer: null,
    turn: match.turn + 1,
  };
  return { ...earlier, clock: clockAfterChange(earlier, null) };
}
