import { isOnBoard, type Mark, type Note, type Point, SHAPES, type Shape, tidyNote } from '../rules/index.js';
import { plainComment, plainLabel } from './fields.js';
import { sabaki } from './sabaki.js';
import type { Property } from './sgf-tokens.js';
import { MAX_NOTE_LENGTH } from './types.js';

export const SHAPE_PROPERTIES: Readonly<Record<Shape, string>> = {
  triangle: 'TR',
  square: 'SQ',
  circle: 'CR',
  cross: 'MA',
};

export const NOTE_PROPERTIES = new Set(['C', 'GC', 'N', 'LB', ...Object.values(SHAPE_PROPERTIES)]);

/** A longer name is no title, and is kept as a comment. */
const NAME_LENGTH = 100;

/** A point, or a rectangle such as `aa:cc`. Null unless all of it is on the board. */
export function pointsIn(value: string, size: number): Point[] | null {
  const text = value.trim().toLowerCase();
  if (!/^[a-t]{2}(:[a-t]{2})?$/.test(text)) return null;
  const points = sabaki()
    .parseCompressedVertices(text)
    .map(([x, y]) => ({ x, y: size - 1 - y }));
  return points.every((point) => isOnBoard(size, point)) ? points : null;
}

export function noteIn(properties: Iterable<Property>, size: number): Note | undefined {
  const comments = new Set<string>();
  const marks = new Map<string, Mark>();
  const seen = new Set<string>();
  const add = (mark: Mark): unknown => marks.set(`${mark.kind} ${mark.point.x} ${mark.point.y}`, mark);
  let title: string | undefined;
  for (const { name, value } of properties) {
    if (!NOTE_PROPERTIES.has(name) || seen.has(name + value)) continue;
    seen.add(name + value);
    // What is longer is left out anyway, and unescaping takes forty times its size.
    const text = plainComment(sabaki().unescapeString(value.slice(0, 2 * MAX_NOTE_LENGTH + 2)));
    const kind = SHAPES.find((shape) => SHAPE_PROPERTIES[shape] === name);
    if (kind) for (const point of pointsIn(text, size) ?? []) add({ point, kind });
    else if (name === 'LB') {
      const [point] = pointsIn(text.slice(0, 2), size) ?? [];
      const label = plainLabel(text.slice(3));
      if (point && label) add({ point, kind: 'label', text: label });
    } else if (name === 'N' && !title && text.length <= NAME_LENGTH) title = text.replaceAll('\n', ' ');
    else if (text) comments.add(text);
  }
  return tidyNote({ name: title, comment: [...comments].join('\n\n'), marks: [...marks.values()] });
}
