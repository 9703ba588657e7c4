import {
  branchAt,
  countMoves,
  deleteBranch,
  knownPart,
  type Line,
  nextMoves,
  readTree,
  restoreBranch,
  sameMove,
  writeActs,
  writeTree,
} from '../../rules/index.js';
import type { App, Asker } from '../app.js';
import {
  ANALYSIS_LIMITS,
  type Analysis,
  type AnalysisContent,
  type Comment,
  type Edit,
  gamePart,
  mayDelete,
} from './analyses.js';
import { joinComments } from './analysis-comments.js';
import { type EditRefusal, editAnalysis } from './analysis-edits.js';

export type DeleteRefusal = EditRefusal | { readonly refused: 'may-not-delete' | 'game-line' | 'nothing-deleted' };

/** Whether the line's last move is one of the game's own. */
export const isGameLine = (content: AnalysisContent, line: Line): boolean =>
  line.length <= content.gameLength && gamePart(content, line).length === line.length;

function editIfAllowed(
  app: App,
  asker: Asker,
  id: string,
  edit: Edit<DeleteRefusal>,
): Promise<Analysis | DeleteRefusal> {
  return editAnalysis<DeleteRefusal>(app, asker, id, (board) =>
    mayDelete(board, asker) ? edit(board) : { refused: 'may-not-delete' },
  );
}

function partComments({ comments = [] }: AnalysisContent, goes: (comment: Comment) => boolean): [Comment[], Comment[]] {
  return [comments.filter(goes), comments.filter((comment) => !goes(comment))];
}

/** Deletes the line's last move and all that follows it. */
export function removeBranch(app: App, asker: Asker, id: string, line: Line): Promise<Analysis | DeleteRefusal> {
  return editIfAllowed(app, asker, id, (board) => {
    const branch = branchAt(board.tree, line);
    if (!branch || line.length === 0) return null;
    if (isGameLine(board, line)) return { refused: 'game-line' };
    const index = nextMoves(board.tree, line.slice(0, -1)).findIndex((move) => sameMove(move, line[line.length - 1]));
    const start = `${writeActs(line)} `;
    const [gone, comments] = partComments(board, ({ at }) => `${at} `.startsWith(start));
    const tree = deleteBranch(board.tree, line);
    const left = knownPart(tree, board.line);
    const advice = left.length === board.line.length ? board.advice : undefined;
    const deletion = { version: board.version, line, branch: { tree: writeTree(branch), index }, comments: gone };
    return { tree, comments, line: left, advice, deletion };
  });
}

/** Deletes the comments on a position that were written at those times. One that was rewritten since then stays. */
export function removeComments(
  app: App,
  asker: Asker,
  id: string,
  line: Line,
  times: readonly number[],
): Promise<Analysis | DeleteRefusal> {
  const here = writeActs(line);
  return editIfAllowed(app, asker, id, (board) => {
    const [gone, comments] = partComments(board, ({ at, writtenAt }) => at === here && times.includes(writtenAt));
    return gone.length > 0 ? { comments, deletion: { version: board.version, line, comments: gone } } : null;
  });
}

/** Brings back what was last deleted, and shows it. `version` is that of the deletion that the asker saw. */
export function undoDeletion(app: App, asker: Asker, id: string, version: number): Promise<Analysis | DeleteRefusal> {
  return editIfAllowed(app, asker, id, ({ deletion, ...board }) => {
    if (deletion?.version !== version) return { refused: 'nothing-deleted' };
    const { line, branch } = deletion;
    const tree = branch ? restoreBranch(board.tree, line, readTree(branch.tree), branch.index) : board.tree;
    if (countMoves(tree) > ANALYSIS_LIMITS.moves) return { refused: 'analysis-full' };
    return {
      tree,
      line,
      comments: joinComments(board.comments, deletion.comments),
      deletion: undefined,
      advice: undefined,
    };
  });
}
