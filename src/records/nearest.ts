// What is kept of a tree that is too large: the main line, and then whatever is nearest the start.
import type { Note } from '../rules/index.js';
import { MAX_MOVES, MAX_NOTE_LENGTH, MAX_TREE_MOVES } from './types.js';

export interface Placed {
  /** How many moves come before it. */
  readonly depth: number;
  readonly isMain: boolean;
}

/** Takes a file's moves as they come, and never holds more than twice what it keeps. */
export class NearestMoves<T extends Placed> {
  #kept: T[] = [];
  #offered = 0;
  /** No later variation this deep would stay. */
  #ceiling = MAX_MOVES;

  /** False if the move is already known not to stay. */
  add(move: T): boolean {
    this.#offered++;
    if (move.depth >= (move.isMain ? MAX_MOVES : this.#ceiling)) return false;
    if (this.#kept.push(move) >= 2 * MAX_TREE_MOVES) this.#trim();
    return true;
  }

  /** In the file's order. */
  finish(): { readonly kept: readonly T[]; readonly overLimit: number } {
    if (this.#kept.length > MAX_TREE_MOVES) this.#trim();
    return { kept: this.#kept, overLimit: this.#offered - this.#kept.length };
  }

  #trim(): void {
    const counts = new Array<number>(MAX_MOVES).fill(0);
    let room = MAX_TREE_MOVES;
    for (const { depth, isMain } of this.#kept) {
      if (isMain) room--;
      else counts[depth]++;
    }
    let last = 0;
    while (counts[last] < room) room -= counts[last++];
    this.#kept = this.#kept.filter(({ depth, isMain }) => isMain || depth < last || (depth === last && room-- > 0));
    this.#ceiling = last;
  }
}

/** What a mark's point and punctuation take when it is stored. */
const MARK_LENGTH = 6;

const lengthOf = ({ name = '', comment = '', marks = [] }: Note): number =>
  marks.reduce(
    (sum, mark) => sum + MARK_LENGTH + (mark.kind === 'label' ? mark.text : mark.kind).length,
    name.length + comment.length,
  );

/** Reads the notes of `places` while there is room, and counts those for which there is none. */
export function nearestNotes<T extends Placed>(
  places: readonly T[],
  read: (place: T) => Note | undefined,
): { readonly notes: ReadonlyMap<T, Note>; readonly notesLeftOut: number } {
  const notes = new Map<T, Note>();
  let room = MAX_NOTE_LENGTH;
  let notesLeftOut = 0;
  for (const place of places.toSorted((a, b) => Number(b.isMain) - Number(a.isMain) || a.depth - b.depth)) {
    const note = read(place);
    if (!note) continue;
    if (lengthOf(note) > room) notesLeftOut++;
    else {
      notes.set(place, note);
      room -= lengthOf(note);
    }
  }
  return { notes, notesLeftOut };
}
