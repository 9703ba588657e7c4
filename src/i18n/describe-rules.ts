import {
  type Act,
  type ActRefusal,
  type Area,
  columnName,
  DEFAULT_SIZE,
  type Game,
  isPoint,
  type Point,
  type PointRefusal,
  type Position,
  pointName,
  type Stage,
  samePoint,
  spoiledLine,
  type Variant,
  type VariantRefusal,
} from '../rules/index.js';
import type { Catalogue } from './index.js';

/** The live board's page loads no more words than it needs. */
export type RuleWords = Pick<Catalogue, 'names' | 'referee' | 'board'>;

export type RulesRefusal = ActRefusal | PointRefusal | VariantRefusal;

export const centreOf = (size: number): Point => ({ x: Math.floor(size / 2), y: Math.floor(size / 2) });
export const listPoints = (words: RuleWords, points: readonly Point[]): string =>
  words.names.list(points.map(pointName));

export function describeAct({ names }: RuleWords, act: Act): string {
  if (isPoint(act)) return pointName(act);
  if (typeof act === 'number') return String(act);
  return act === 'pass' ? names.pass : names.choices[act];
}

export function describeVariant(words: RuleWords, { rule, opening, size }: Variant): string {
  const played = `${words.names.rules[rule]} ${size}×${size}`;
  return opening === 'free' ? played : `${played} · ${words.board.opening(words.names.openings[opening])}`;
}

export function describeArea({ referee: { where } }: RuleWords, area: Area | null, size: number): string {
  if (!area) return where.anywhere;
  return area.side === 1 ? where.centre(pointName(centreOf(size))) : where[area.where](area.side);
}

/** Who must do what. */
export function describeStage(words: RuleWords, { position, variant }: Game, stage: Stage, who: string): string {
  const say = words.referee.stage;
  switch (stage.kind) {
    case 'play':
      return say.play(who, words.names.colors[position.toMove]);
    case 'place': {
      const place = say.place(who, position.toMove, describeArea(words, stage.area, variant.size));
      return stage.stones > 1 ? place + say.placeMore(stage.stones) : place;
    }
    case 'choose':
      return say.choose(
        who,
        stage.choices.map((choice) => words.names.choices[choice]),
      );
    case 'count':
      return say.count(who, stage.most);
    case 'offer':
      return say.offer(who, stage.offered.length + 1, stage.total);
    case 'keep':
      return say.keep(who, listPoints(words, stage.offered));
  }
}

export function endsOf(line: readonly Point[]): [string, string] {
  return [pointName(line[0]), pointName(line[line.length - 1])];
}

/** Why the last move's five or more did not win, where it made them. */
export function describeSpoiledLine(words: RuleWords, position: Position): string | null {
  const line = spoiledLine(position);
  if (!line || line.verdict === 'win') return null;
  return words.referee.spoiled[line.verdict](line.points.length, ...endsOf(line.points));
}

/** `size` is the board's, so that the example is a point on it. */
export function describeRulesRefusal(words: RuleWords, refusal: RulesRefusal, size = DEFAULT_SIZE): string {
  const { referee, names } = words;
  const example = pointName(centreOf('size' in refusal ? refusal.size : size));
  switch (refusal.refused) {
    case 'game-over':
      return referee.gameOver;
    case 'taken':
      return referee.taken(pointName(refusal.point));
    case 'off-board':
      return referee.offBoard(columnName(refusal.size - 1), refusal.size, example);
    case 'no-point':
      return referee.noPoint[refusal.why](example);
    case 'too-many-points':
      return refusal.most === 1 ? referee.onePoint(example) : referee.mostPoints(refusal.most);
    case 'barred': {
      const { kind, point, lines } = refusal.bar;
      return referee.barred[kind](
        pointName(point),
        lines.map((line) => line.map(pointName).join('-')),
      );
    }
    case 'no-pass':
      return referee.noPass[refusal.why];
    case 'wrong-act':
      if (refusal.stage.kind === 'choose') return referee.mustChoose(names.list(refusal.stage.choices));
      return refusal.stage.kind === 'count' ? referee.mustCount(refusal.stage.most) : referee.mustPlace(example);
    case 'wrong-area':
      return referee.wrongArea(pointName(refusal.point), describeArea(words, refusal.area, refusal.size));
    case 'same-offer':
      if (samePoint(refusal.point, refusal.twin)) return referee.alreadyOffered(pointName(refusal.point));
      return referee.sameOffer(pointName(refusal.point), pointName(refusal.twin));
    case 'not-offered':
      return referee.notOffered(pointName(refusal.point), listPoints(words, refusal.offered));
    case 'no-such-rule':
      return referee.noSuchRule(
        names.openings[refusal.opening],
        names.list(refusal.rules.map((rule) => names.rules[rule])),
        names.rules[refusal.rule],
        names.list(refusal.openings.map((opening) => names.openings[opening])),
      );
    case 'no-such-size':
      return referee.noSuchSize(
        names.rules[refusal.rule],
        names.openings[refusal.opening],
        names.list(refusal.sizes.map(String)),
      );
  }
}
