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
import type { RequestContext } from './playing.js';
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

export async function edit(context: RequestContext, request: Edit): Promise<Refusal | null> {
  const { app, asker, page, feed } = context;
  const board = await analysisToEdit(app, asker, page.link.board);
  if (isRefusal(board)) return board;
  const edited = await apply(context, board.id, request);
  if (isRefusal(edited)) return edited;
  await feed.refreshAnalysis();
  const isOfTree = request.type === 'add' || request.type === 'prune' || request.type === 'restore';
  page.peer.send(isOfTree ? { type: 'edited' } : { type: 'saved', copy: edited.id === board.id ? null : edited.name });
  return null;
}

export async function sendNotes({ app, page, feed }: RequestContext, line: Line): Promise<null> {
  if (feed.analysis) page.peer.send({ type: 'notes', notes: await notesView(app, page, feed.analysis, line) });
  return null;
}

export async function advise({ app, asker, page }: RequestContext, line: Line): Promise<Refusal | null> {
  const study = await studyOn(app, asker, page.link.board);
  if (isRefusal(study)) return study;
  const { rule, size, setup = 0 } = study;
  if (!isSameLine(line.slice(0, setup), study.moves.slice(0, setup))) return { refused: 'branch-gone' };
  const moves = await bestMovesFor(app, asker, { rule, size, setup, moves: line });
  if (isRefusal(moves)) return moves;
  page.peer.send({ type: 'advice', advice: { line, moves } });
  return null;
}

export async function review({ app, asker, page: { link, peer, language } }: RequestContext): Promise<Refusal | null> {
  const study = await studyOn(app, asker, link.board);
  if (isRefusal(study)) return study;
  const refusal = checkReviewRequest(app, asker, study);
  if (refusal) return refusal;
  const made = await reviewFor(app, asker, study, (done, total) =>
    peer.send({ type: 'progress', share: done / total }),
  );
  if (isRefusal(made)) return made;
  peer.send({ type: 'review', review: reviewView(wordsIn(language), made) });
  return null;
}
