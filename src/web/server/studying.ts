import { analysisToEdit, studyOn } from '../../app/live/study.js';
import { bestMovesFor } from '../../app/study/advice.js';
import { type Analysis, isSameLine } from '../../app/study/analyses.js';
import { writeComment } from '../../app/study/analysis-comments.js';
import { removeBranch, removeComments, undoDeletion } from '../../app/study/analysis-deletions.js';
import { goToLine } from '../../app/study/analysis-edits.js';
import { keepAnalysis } from '../../app/study/analysis-keeping.js';
import { checkReviewRequest, reviewFor } from '../../app/study/reviews.js';
import { wordsIn } from '../../i18n/index.js';
import { isRefusal, type Line } from '../../rules/index.js';
import type { Request } from '../protocol.js';
import { notesView } from './analysis-views.js';
import type { Answer, RequestContext } from './playing.js';
import type { Refusal } from './refusal.js';
import { reviewView } from './views.js';

type Edit = Extract<Request, { type: 'add' | 'prune' | 'restore' | 'comment' | 'uncomment' | 'keep' }>;

function apply({ app, asker }: RequestContext, id: string, request: Edit): Promise<Analysis | Refusal> {
  switch (request.type) {
    case 'add':
      return goToLine(app, asker, id, request.line);
    case 'prune':
      return removeBranch(app, asker, id, request.line);
    case 'restore':
      return undoDeletion(app, asker, id, request.version);
    case 'comment':
      return writeComment(app, asker, id, request.line, request.text);
    case 'uncomment':
      return removeComments(app, asker, id, request.line, [request.writtenAt]);
    case 'keep':
      return keepAnalysis(app, asker, id, request.name);
  }
}

export async function edit(context: RequestContext, request: Edit): Promise<Answer> {
  const { app, asker, page, feed } = context;
  const board = await analysisToEdit(app, asker, page.link.board);
  if (isRefusal(board)) return board;
  const edited = await apply(context, board.id, request);
  if (isRefusal(edited)) return edited;
  await feed.refreshAnalysis();
  const isOfTree = request.type === 'add' || request.type === 'prune' || request.type === 'restore';
  return isOfTree ? { type: 'edited' } : { type: 'saved', copy: edited.id === board.id ? null : edited.name };
}

export async function sendNotes({ app, page, feed }: RequestContext, line: Line): Promise<Answer> {
  return feed.analysis && { type: 'notes', notes: await notesView(app, page, feed.analysis, line) };
}

export async function advise({ app, asker, page }: RequestContext, line: Line): Promise<Answer> {
  const study = await studyOn(app, asker, page.link.board);
  if (isRefusal(study)) return study;
  const { rule, size, setup = 0 } = study;
  if (!isSameLine(line.slice(0, setup), study.moves.slice(0, setup))) return { refused: 'branch-gone' };
  const moves = await bestMovesFor(app, asker, { rule, size, setup, moves: line });
  return isRefusal(moves) ? moves : { type: 'advice', advice: { line, moves } };
}

export async function review({ app, asker, page: { link, peer, language } }: RequestContext): Promise<Answer> {
  const study = await studyOn(app, asker, link.board);
  if (isRefusal(study)) return study;
  const refusal = checkReviewRequest(app, asker, study);
  if (refusal) return refusal;
  const made = await reviewFor(app, asker, study, (done, total) =>
    peer.send({ type: 'progress', share: done / total }),
  );
  return isRefusal(made) ? made : { type: 'review', review: reviewView(wordsIn(language), made) };
}
