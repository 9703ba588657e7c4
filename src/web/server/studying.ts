import { editVariation, studyOn } from '../../app/live/study.js';
import { bestMovesFor } from '../../app/study/advice.js';
import { askForReview } from '../../app/study/reviews.js';
import { isRefusal, type Line } from '../../rules/index.js';
import type { RequestContext } from './playing.js';
import type { Refusal } from './refusal.js';
import { reviewView } from './views.js';

export async function edit(
  { app, asker, page, feed }: RequestContext,
  type: 'add' | 'prune',
  line: Line,
): Promise<Refusal | null> {
  const edited = await editVariation(app, asker, page.link.board, type, line);
  if (isRefusal(edited)) return edited;
  await feed.refreshAnalysis();
  page.peer.send({ type: 'edited' });
  return null;
}

export async function advise({ app, asker, page }: RequestContext, line: Line): Promise<Refusal | null> {
  const study = await studyOn(app, asker, page.link.board);
  if (isRefusal(study)) return study;
  const moves = await bestMovesFor(app, asker, { rule: study.rule, size: study.size, moves: line });
  if (isRefusal(moves)) return moves;
  page.peer.send({ type: 'advice', advice: { line, moves } });
  return null;
}

export async function review({ app, asker, page: { link, peer } }: RequestContext): Promise<Refusal | null> {
  const study = await studyOn(app, asker, link.board);
  const asked = isRefusal(study) ? study : askForReview(app, asker, study);
  if (isRefusal(asked)) return asked;
  const made = await asked.obtain((done, total) => peer.send({ type: 'progress', share: done / total }));
  if (isRefusal(made)) return made;
  peer.send({ type: 'review', review: reviewView(made) });
  return null;
}
