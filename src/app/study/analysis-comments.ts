// What people write is kept beside the tree, with its author, so that nobody writes over another's words.
import {
  hasLine,
  joinNotes,
  type Line,
  type Move,
  type MoveTree,
  noteAt,
  readActs,
  withNote,
  writeActs,
} from '../../rules/index.js';
import type { App, Asker } from '../app.js';
import { ANALYSIS_LIMITS, type Analysis, type AnalysisContent, type Comment, type Edit } from './analyses.js';
import { type EditRefusal, editAnalysis } from './analysis-edits.js';

export type TooLong = { readonly refused: 'text-too-long'; readonly most: number };
export type CommentRefusal = EditRefusal | TooLong | { readonly refused: 'comments-full' };

/** What each comment counts for beyond its line and text, so that many short ones fill a board too. */
const COMMENT_OVERHEAD = 60;

export function commentsAt({ comments = [] }: Pick<AnalysisContent, 'comments'>, line: Line): Comment[] {
  const here = writeActs(line);
  return comments.filter(({ at }) => at === here);
}

/** A person has one comment on a position: of two, the later. */
export function joinComments(first: readonly Comment[] = [], second: readonly Comment[] = []): Comment[] {
  const joined = new Map<string, Comment>();
  for (const comment of [...first, ...second]) {
    const key = `${comment.author} ${comment.at}`;
    if (comment.writtenAt >= (joined.get(key)?.writtenAt ?? 0)) joined.set(key, comment);
  }
  return [...joined.values()];
}

/** The tree as a file holds it: each person's comment follows the position's own. */
export function treeWithComments({ tree, comments = [] }: Pick<AnalysisContent, 'tree' | 'comments'>): MoveTree {
  return comments.reduce((all, { at, text }) => {
    const line = readActs(at) as Move[];
    return withNote(all, line, joinNotes(noteAt(all, line), { comment: text }) ?? {});
  }, tree);
}

const tidied = (typed: string): string =>
  typed
    .replace(/\r\n?/g, '\n')
    .replace(/(?![\n\t])[\p{Cc}\p{Cs}]/gu, '')
    .trim();

const weightOf = (comments: readonly Comment[] = []): number =>
  comments.reduce((sum, { at, text }) => sum + at.length + text.length + COMMENT_OVERHEAD, 0);

function withComment(before: readonly Comment[], comment: Comment): { comments: Comment[] } | null | CommentRefusal {
  const own = before.find(({ at, author }) => at === comment.at && author === comment.author);
  if (comment.text === (own?.text ?? '')) return null;
  // Its time also tells it from the others on its position.
  const writtenAt = Math.max(comment.writtenAt, ...before.map((other) => other.writtenAt + 1));
  const comments = comment.text
    ? joinComments(before, [{ ...comment, writtenAt }])
    : before.filter((other) => other !== own);
  const isFull = weightOf(comments) > Math.max(ANALYSIS_LIMITS.comments, weightOf(before));
  return isFull ? { refused: 'comments-full' } : { comments };
}

const checkLength = (text: string): TooLong | null =>
  text.length > ANALYSIS_LIMITS.comment ? { refused: 'text-too-long', most: ANALYSIS_LIMITS.comment } : null;

/** Sets the asker's own comment on a position. An empty text removes it. The board stays where it stands. */
export async function writeComment(
  app: App,
  asker: Asker,
  id: string,
  line: Line,
  typed: string,
): Promise<Analysis | CommentRefusal> {
  const comment = { at: writeActs(line), author: asker.userId, text: tidied(typed), writtenAt: app.clock.now() };
  const edit: Edit<CommentRefusal> = ({ tree, comments = [] }) =>
    hasLine(tree, line) ? withComment(comments, comment) : { refused: 'branch-gone' };
  return checkLength(comment.text) ?? editAnalysis(app, asker, id, edit);
}

/** The comment that came with the file, where the person may rewrite it: they brought it, and it fits a form. */
export function editableFileComment(board: Analysis, userId: string, line: Line): string | undefined {
  const comment = noteAt(board.tree, line)?.comment;
  return userId === board.ownerId && comment && !checkLength(comment) ? comment : undefined;
}

export const rewriteFileComment: typeof writeComment = async (app, asker, id, line, typed) => {
  const comment = tidied(typed);
  const edit: Edit<never> = (board) => {
    const known = editableFileComment(board, asker.userId, line);
    if (known === undefined || comment === tidied(known)) return null;
    return { tree: withNote(board.tree, line, { ...noteAt(board.tree, line), comment }) };
  };
  return checkLength(comment) ?? editAnalysis(app, asker, id, edit);
};
