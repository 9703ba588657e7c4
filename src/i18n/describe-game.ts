// How a match stands, in plain words for any front end.
import type { Match, Outcome, SeriesEnd, Status } from '../match/index.js';
import {
  CHOICES,
  type Choice,
  type Game,
  gameOf,
  legalActs,
  otherSeat,
  renjuOpeningCode,
  renjuOpeningOf,
  type Seat,
  type Stage,
} from '../rules/index.js';
import { describeArea, endsOf, type RuleWords } from './describe-rules.js';
import type { Catalogue } from './index.js';

export type GameWords = RuleWords &
  Pick<Catalogue, 'result' | 'rulings' | 'opening' | 'series' | 'passing' | 'resigning'>;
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

/** How the match's last game ended, until both have acted in this one. */
export function describeLastGame(words: GameWords, match: Match, game: Game, nameAt: NameAt): string | null {
  const outcome = match.series?.lastOutcome;
  if (!outcome || match.phase !== 'running' || !match.actedAt.includes(null)) return null;
  const { lastGame, byFive } = words.series;
  return lastGame(
    outcome.by === 'five' ? byFive(nameAt(outcome.winner)) : describeOutcome(words, game, outcome, nameAt),
  );
}

/** What a pass would do, for the question that comes before it. */
export function describePassing({ passing }: GameWords, { actions }: Status): string {
  return actions.pass?.draws ? passing.draws : passing.mayDraw;
}

/** What resigning would end, for the question that comes before it. */
export function describeResigning({ resigning }: GameWords, { actions, series }: Status, nameAt: NameAt): string[] {
  const game = actions.resign?.loses ? resigning.loses : resigning.aborts;
  const end = actions.resign?.seriesEnd;
  if (!end) return series?.games ? [game, resigning.goesOn] : [game];
  return [game, typeof end === 'string' ? resigning[end] : resigning.won(nameAt(end.winner))];
}

export const describePoints = (points: number): string => String(points).replace(/^0\.5|\.5/, '½');

export function describeRenjuOpening({ referee }: RuleWords, { variant, position }: Game): string | null {
  const opening = variant.rule === 'renju' ? renjuOpeningOf(variant.size, position.moves) : null;
  return opening && referee.renjuOpening(referee.renjuOpenings[opening], renjuOpeningCode(opening));
}

const otherWayIn = (choices: readonly Choice[]): 'add-two' | 'offer-ten' | undefined =>
  choices.find((choice) => choice !== 'black' && choice !== 'white');

/** What each kind of answer to a choice leads to. */
function describeWaysOn(words: GameWords, { variant, acts }: Game, choices: readonly Choice[]): string[] {
  const { opening: say } = words;
  const { stage, position } = gameOf(variant, [...acts, 'black']);
  const afterColor =
    stage?.kind === 'place' && stage.area
      ? say.thenPlaces(position.toMove, describeArea(words, stage.area, variant.size))
      : say.thenMoves(position.toMove);
  const other = otherWayIn(choices);
  return other ? [afterColor, say.otherWays[other]] : [afterColor];
}

/** The other seat's choice, if one comes as soon as the acting seat is done. */
function nextChoice(game: Game): Extract<Stage, { kind: 'choose' }> | null {
  let later = game;
  while (later.stage && later.stage.kind !== 'play' && later.stage.seat === game.stage?.seat) {
    later = gameOf(later.variant, [...later.acts, legalActs(later)[0]]);
  }
  return later.stage?.kind === 'choose' ? later.stage : null;
}

/**
 * All that the present step of an opening depends on and the stones do not show: what was answered, and what follows.
 * `reader` is the seat that alone will read it, and is spoken to.
 */
export function describeOpeningStep(
  words: GameWords,
  game: Game,
  nameAt: NameAt,
  reader: Seat | null = null,
): string[] {
  const { stage, acts, actors } = game;
  if (!stage || game.variant.opening === 'free') return [];
  const { opening: say, names } = words;
  const lines: string[] = [];
  const chosen = CHOICES.find((choice) => choice === acts.at(-1));
  const chooser = actors[actors.length - 1];
  if (chosen && chooser !== reader) lines.push(say.chose(nameAt(chooser), names.choices[chosen]));

  const count = acts.find((act) => typeof act === 'number');
  if (stage.kind === 'choose') lines.push(...(count ? [say.named(count)] : describeWaysOn(words, game, stage.choices)));
  if (game.variant.opening === 'soosyrv-8' && game.position.moves.length === 3) lines.push(say.thenNames);

  const next = stage.kind === 'place' || stage.kind === 'count' ? nextChoice(game) : null;
  if (next) {
    const other = otherWayIn(next.choices);
    lines.push(next.seat === reader ? say.thenYouChoose(other) : say.thenChooses(nameAt(next.seat), other));
  }
  return lines;
}

/** An opening's step, said to the player who must act. Null for an ordinary move. */
export function describeOwnTask(words: GameWords, { stage, position, variant }: Game): string | null {
  const { task } = words.opening;
  if (!stage || stage.kind === 'play') return null;
  if (stage.kind === 'offer') return task.offer(stage.offered.length + 1, stage.total);
  if (stage.kind !== 'place') return task[stage.kind];
  const place = task.place(position.toMove, describeArea(words, stage.area, variant.size));
  return stage.stones > 1 ? place + words.referee.stage.placeMore(stage.stones) : place;
}
