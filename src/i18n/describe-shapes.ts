import { type Act, isPoint, type Move, type NamedShape, type Position, shapesOfMove } from '../rules/index.js';
import { describeAct, endsOf, type RuleWords } from './describe-rules.js';
import type { Catalogue } from './index.js';

export type ShapeWords = RuleWords & Pick<Catalogue, 'shapes'>;

const whereIs = ({ names }: ShapeWords, { lines }: NamedShape): string =>
  names.list(lines.map((line) => endsOf(line).join('–')));

/** As part of a sentence: "Black's open three at H8–J8". */
export const describeShape = (words: ShapeWords, shape: NamedShape): string =>
  words.shapes.of[shape.color](words.shapes.names[shape.name], whereIs(words, shape));

/** "J8 makes an open three at H8–J8." */
export const describeMade = (words: ShapeWords, move: Move, shape: NamedShape): string =>
  words.shapes.made(describeAct(words, move), words.shapes.names[shape.name], whereIs(words, shape));

/** "K3 leaves Black's open three at H8–J8 unblocked." */
export const describeLeft = (words: ShapeWords, move: Move, shape: NamedShape): string =>
  words.shapes.left(describeAct(words, move), describeShape(words, shape));

/** What a good move blocks and makes. Empty where it does neither. */
export function describeGoodMove(words: ShapeWords, position: Position, move: Move): string {
  const { made, stopped } = shapesOfMove(position, move);
  const blocks = stopped && words.shapes.stopped(describeAct(words, move), describeShape(words, stopped));
  return [blocks, made && describeMade(words, move, made)].filter(Boolean).join(' ');
}

/** Why a hint's move is good, with the shapes that it blocks and makes. */
export function describeHint(
  words: Catalogue,
  position: Position,
  { acts: [act], why }: { acts: readonly Act[]; why: keyof Catalogue['computer']['why'] },
): string {
  const shapes = isPoint(act) && why !== 'opening' && why !== 'five' && describeGoodMove(words, position, act);
  return [words.computer.why[why], shapes].filter(Boolean).join(' ');
}

/** "Move 6 left Black's open three at H8–J8 unblocked." The move came `after` others, of which `setup` have no number. */
export function describeMoment(
  words: ShapeWords,
  { how, after, shape }: { how: 'left' | 'allowed' | 'missed'; after: number; shape: NamedShape },
  setup = 0,
): string {
  return words.shapes.review[how](after + 1 - setup, describeShape(words, shape));
}
