import {
  branchAt,
  type Color,
  colorOfMove,
  EMPTY_TREE,
  isPoint,
  type Move,
  type Note,
  SHAPES,
  writeNested,
} from '../rules/index.js';
import { playersNamed, titleOfRule } from './fields.js';
import { type Ending, writeResult } from './results.js';
import { sabaki } from './sabaki.js';
import { stonesOf } from './setup.js';
import { SHAPE_PROPERTIES } from './sgf-notes.js';
import type { Score } from './types.js';
import { treeOf } from './variations.js';

export interface SgfScore extends Score {
  readonly result?: Ending | null;
  /** About the whole game. */
  readonly comment?: string;
  readonly event?: string;
  readonly round?: string | number;
  /** As `2027-01-31`. */
  readonly date?: string;
}

type Properties = Readonly<Record<string, string | number | readonly string[] | null | undefined>>;

/** With every variation and note, where the score has a tree. */
export function writeSgf(score: SgfScore): string {
  const { rule, size, moves, setup = 0, players, result } = score;
  const { black, white } = playersNamed(players?.black, players?.white);
  const tree = treeOf(score);
  const start = branchAt(tree, moves.slice(0, setup)) ?? EMPTY_TREE;
  const stones = stonesOf(moves.slice(0, setup));
  const vertices = (color: Color): string[] => stones[color].filter(isPoint).map((point) => vertexOf(size, point));
  const header = writeProperties({
    ...{ FF: 4, GM: 4, CA: 'UTF-8', SZ: size, RU: titleOfRule(rule) },
    ...{ PB: black, PW: white, RE: result && writeResult(result) },
    ...{ EV: score.event, RO: score.round, DT: score.date, GC: score.comment },
    ...(setup > 0 && { AB: vertices('black'), AW: vertices('white'), PL: letterOf(colorOfMove(setup)) }),
    ...propertiesOf(size, start.note),
  });

  const nodes = writeNested(
    start,
    (move, index, { note }) => {
      const played = `${letterOf(colorOfMove(setup + index))}[${vertexOf(size, move)}]`;
      return `${index % 10 === 0 ? '\n' : ''};${played}${note ? writeProperties(propertiesOf(size, note)) : ''}`;
    },
    // Readers take the first branch for the game. So where moves were tried after its end, an empty one goes first.
    { at: branchAt(tree, moves), text: '(;)' },
  );
  return `(;${header}${nodes})\n`;
}

function propertiesOf(size: number, { name, comment, marks = [] }: Note = {}): Properties {
  const labels = marks.flatMap((mark) => (mark.kind === 'label' ? `${vertexOf(size, mark.point)}:${mark.text}` : []));
  const shapes = SHAPES.map((shape) => [
    SHAPE_PROPERTIES[shape],
    marks.filter(({ kind }) => kind === shape).map(({ point }) => vertexOf(size, point)),
  ]);
  return { N: name, C: comment, LB: labels, ...Object.fromEntries(shapes) };
}

function writeProperties(properties: Properties): string {
  return Object.entries(properties)
    .map(([name, value]) => {
      const values = [value || []].flat();
      return values.length > 0 ? name + values.map((one) => `[${escaped(one)}]`).join('') : '';
    })
    .join('');
}

/** `[` is escaped too, so that no text looks like a property. */
const escaped = (value: string | number): string => sabaki().escapeString(value).replaceAll('[', '\\[');

const vertexOf = (size: number, move: Move): string =>
  move === 'pass' ? '' : sabaki().stringifyVertex([move.x, size - 1 - move.y]);

const letterOf = (color: Color): string => (color === 'black' ? 'B' : 'W');
