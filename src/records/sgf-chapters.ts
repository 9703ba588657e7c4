// A lesson or a puzzle collection sets up one position after another in one tree. Each becomes a game of its own.
import type { Change, Scan } from './sgf-scan.js';

export interface Chapter {
  /** The root, or the node that sets up its stones. */
  readonly start: Change;
  /** The chapter that it branches from, and the moves made there on the way. */
  readonly from?: { readonly chapter: Chapter; readonly moves: readonly Change[] };
  readonly main: Change[];
  readonly variations: Change[];
  /** The first chapter that branches from it. */
  next?: Chapter;
}

/** In the file's order, so each comes after the one that it branches from. */
export function chaptersOf({ root, changes }: Scan): Chapter[] {
  const chapters: Chapter[] = [{ start: root, main: [], variations: [] }];
  const path = [{ change: root, chapter: chapters[0] }];
  for (const change of changes) {
    path.length = change.depth + 1;
    const parent = path[change.depth];
    let { chapter } = parent;
    if (change.name === 'setup') {
      const moves = path.slice(chapter.start.depth + 2).map((step) => step.change);
      chapter = { start: change, from: { chapter, moves }, main: [], variations: [] };
      parent.chapter.next ??= chapter;
      chapters.push(chapter);
    } else {
      const goesOn = change.isFirst && parent.change === (chapter.main.at(-1) ?? chapter.start);
      (goesOn ? chapter.main : chapter.variations).push(change);
    }
    path.push({ change, chapter });
  }
  return chapters;
}
