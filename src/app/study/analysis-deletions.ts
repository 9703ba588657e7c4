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
import { ANALYSIS_LIMITS, type Analysis, type AnalysisContent, type Comment, gamePart, mayDelete } from './analyses.js';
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
  edit: (content: AnalysisContent, version: number) => AnalysisContent | DeleteRefusal,
): Promise<Analysis | DeleteRefusal> {
  return editAnalysis<DeleteRefusal>(app, asker, id, (content, board, version) =>
    mayDelete(board, asker) ? edit(content, version) : { refused: 'may-not-delete' },
  );
}

function partComments({ comments = [] }: AnalysisContent, goes: (comment: Comment) => boolean): [Comment[], Comment[]] {
  return [comments.filter(goes), comments.filter((comment) => !goes(comment))];
}

function withoutBranch(content: AnalysisContent, line: Line, version: number): AnalysisContent | DeleteRefusal {
  const branch = branchAt(content.tree, line);
  if (!branch || line.length === 0) return content;
  if (isGameLine(content, line)) return { refused: 'game-line' };
  const index = nextMoves(content.tree, line.slice(0, -1)).findIndex((move) => sameMove(move, line[line.length - 1]));
  const start = `${writeActs(line)} `;
  const [gone, comments] = partComments(content, ({ at }) => `${at} `.startsWith(start));
  const tree = deleteBranch(content.tree, line);
  const left = knownPart(tree, content.line);
  return {
    ...content,
    tree,
    comments,
    line: left,
    advice: left.length === content.line.length ? content.advice : undefined,
    deletion: { version, line, branch: { tree: writeTree(branch), index }, comments: gone },
  };
}

/** Deletes the line's last move and all that follows it. */
export const removeBranch = (app: App, asker: Asker, id: string, line: Line): Promise<Analysis | DeleteRefusal> =>
  editIfAllowed(app, asker, id, (content, version) => withoutBranch(content, line, version));

/** Deletes the comments on a position that were written at those times. One that was rewritten since then stays. */
export function removeComments(
  app: App,
  asker: Asker,
  id: string,
  line: Line,
  times: readonly number[],
): Promise<Analysis | DeleteRefusal> {
  const here = writeActs(line);
  return editIfAllowed(app, asker, id, (content, version) => {
    const [gone, comments] = partComments(content, ({ at, writtenAt }) => at === here && times.includes(writtenAt));
    return gone.length > 0 ? { ...content, comments, deletion: { version, line, comments: gone } } : content;
  });
}

/** Brings back what was last deleted, and shows it. `version` is that of the deletion that the asker saw. */
export function undoDeletion(app: App, asker: Asker, id: string, version: number): Promise<Analysis | DeleteRefusal> {
  return editIfAllowed(app, asker, id, ({ deletion, ...content }) => {
    if (deletion?.version !== version) return { refused: 'nothing-deleted' };
    const { line, branch } = deletion;
    const tree = branch ? restoreBranch(content.tree, line, readTree(branch.tree), branch.index) : content.tree;
    if (countMoves(tree) > ANALYSIS_LIMITS.moves) return { refused: 'analysis-full' };
    return { ...content, tree, line, comments: joinComments(content.comments, deletion.comments), advice: undefined };
  });
}
