// What an author says about a position. The text is the author's own, so escape it wherever text can ping or format.
import { type Point, samePoint } from './types.js';

export const SHAPES = ['triangle', 'square', 'circle', 'cross'] as const;
export type Shape = (typeof SHAPES)[number];

export type Mark =
  | { readonly point: Point; readonly kind: Shape }
  | { readonly point: Point; readonly kind: 'label'; readonly text: string };

export interface Note {
  /** A title of one line. */
  readonly name?: string;
  readonly comment?: string;
  readonly marks?: readonly Mark[];
}

/** Without its empty parts, and undefined if nothing is left. */
export function tidyNote({ name, comment, marks }: Note): Note | undefined {
  if (!name && !comment && !marks?.length) return undefined;
  return { ...(name && { name }), ...(comment && { comment }), ...(marks?.length && { marks }) };
}

function joinTexts(first = '', second = '', gap: string): string {
  if (`${gap}${first}${gap}`.includes(`${gap}${second}${gap}`) || second === '') return first;
  return `${second}${gap}`.startsWith(`${first}${gap}`) || first === '' ? second : `${first}${gap}${second}`;
}

const isRival = (a: Mark, b: Mark): boolean => a.kind === b.kind && samePoint(a.point, b.point);

/** Both notes in one, saying nothing twice. Of two labels on a point, the first stays. */
export function joinNotes(first?: Note, second?: Note): Note | undefined {
  if (!first || !second) return first ?? second;
  const marks = first.marks ?? [];
  const added = second.marks?.filter((mark) => !marks.some((known) => isRival(known, mark))) ?? [];
  const name = joinTexts(first.name, second.name, ' / ');
  const comment = joinTexts(first.comment, second.comment, '\n\n');
  const isSame = added.length === 0 && name === (first.name ?? '') && comment === (first.comment ?? '');
  return isSame ? first : tidyNote({ name, comment, marks: [...marks, ...added] });
}
