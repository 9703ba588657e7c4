// How a match stands, in plain words for any front end.
import type { Match, Outcome, SeriesEnd } from '../match/index.js';
import {
  CHOICES,
  type Choice,
  colorOfSeat,
  type Game,
  gameOf,
  legalActs,
  otherSeat,
  renjuOpeningCode,
  renjuOpeningOf,
  type Seat,
} from '../rules/index.js';
import { describeStage, endsOf, type RuleWords } from './describe-rules.js';
import type { Catalogue } from './index.js';

export type GameWords = RuleWords & Pick<Catalogue, 'result' | 'rulings' | 'opening' | 'series'>;
type NameAt = (seat: Seat) => string;

export function describeOutcome({ result, rulings }: GameWords, game: Game, outcome: Outcome, nameAt: NameAt): string {
  if (outcome.by === 'ruling') {
    if (outcome.winner === null) return rulings.draw;
    return (outcome.why === 'forfeit' ? result.forfeit : rulings.win)(nameAt(outcome.winner));
  }
  if (outcome.winner === null) {
    const { by } = outcome;
    if (by === 'annulled') return rulings.annulled;
    return by === 'declined' || by === 'cancelled' || by === 'lapsed' ? result.aborted : result[by];
  }
  const winner = nameAt(outcome.winner);
  if (outcome.by !== 'five') return result[outcome.by](winner, nameAt(otherSeat(outcome.winner)));
  const decided = game.position.result;
  return result.five(winner, ...endsOf(decided?.winner ? decided.line : []));
}

/** Why a game was aborted or expired, where the outcome does not say. */
export function describeNoResult(
  { result }: GameWords,
  { outcome, leaver, clock }: Pick<Match, 'outcome' | 'leaver' | 'clock'>,
  nameAt: NameAt,
): string | null {
  if (outcome?.by === 'expired') return result.idle;
  if (outcome?.by !== 'aborted' || leaver === undefined) return null;
  return (clock.leftMs[leaver] === 0 ? result.unplayedTime : result.unplayedLeft)(nameAt(leaver));
}

export function describeSeriesEnd({ series }: GameWords, end: SeriesEnd, nameAt: NameAt): string {
  return typeof end === 'string' ? series[end] : series.won(nameAt(end.winner));
}

export const describePoints = (points: number): string => String(points).replace(/^0\.5|\.5/, '½');

export function describeRenjuOpening({ referee }: RuleWords, { variant, position }: Game): string | null {
  const opening = variant.rule === 'renju' ? renjuOpeningOf(variant.size, position.moves) : null;
  return opening && referee.renjuOpening(referee.renjuOpenings[opening], renjuOpeningCode(opening));
}

/** What each kind of answer to a choice leads to. */
function describeWaysOn(words: GameWords, game: Game, choices: readonly Choice[], nameAt: NameAt): string[] {
  const next = (choice: Choice, isByColor: boolean): string => {
    const after = gameOf(game.variant, [...game.acts, choice]);
    if (!after.stage) return '';
    const { seat } = after.stage;
    const who = isByColor ? words.names.colors[colorOfSeat(after, seat)] : nameAt(seat);
    return describeStage(words, after, after.stage, who);
  };
  const others = choices.filter((choice) => choice !== 'black' && choice !== 'white');
  return [
    words.opening.afterChoice(next('black', true)),
    ...others.map((choice) => words.opening.otherWay(words.names.choices[choice], next(choice, false))),
  ];
}

/** The other seat, if it picks a colour as soon as the acting seat is done. */
function nextChooser(game: Game): Seat | null {
  let later = game;
  while (later.stage && later.stage.kind !== 'play' && later.stage.seat === game.stage?.seat) {
    later = gameOf(later.variant, [...later.acts, legalActs(later)[0]]);
  }
  return later.stage?.kind === 'choose' ? later.stage.seat : null;
}

/** All that the present step of an opening depends on and the stones do not show: what was answered, and what follows. */
export function describeOpeningStep(words: GameWords, game: Game, nameAt: NameAt): string[] {
  const { stage, acts, actors } = game;
  if (!stage || game.variant.opening === 'free') return [];
  const { opening: say, names } = words;
  const chosen = CHOICES.find((choice) => choice === acts.at(-1));
  const count = acts.find((act) => typeof act === 'number');
  const chooser = stage.kind === 'place' || stage.kind === 'count' ? nextChooser(game) : null;
  return [
    ...(chosen ? [say.chose(nameAt(actors[actors.length - 1]), names.choices[chosen])] : []),
    ...(stage.kind !== 'choose' ? [] : count ? [say.named(count)] : describeWaysOn(words, game, stage.choices, nameAt)),
    ...(game.variant.opening === 'soosyrv-8' && game.position.moves.length === 3 ? [say.thenNames] : []),
    ...(chooser === null ? [] : [say.thenChooses(nameAt(chooser))]),
  ];
}
