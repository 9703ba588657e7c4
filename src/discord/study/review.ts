import { checkPace } from '../../app/pace.js';
import { reviewFor } from '../../app/study/reviews.js';
import type { Study } from '../../app/study/studies.js';
import { isRefusal } from '../../rules/index.js';
import type { Call } from '../interactions/call.js';
import type { Reaction, Taps } from '../interactions/command.js';
import type { Refusal } from '../interactions/refusal.js';
import type { Message } from '../posting/message.js';
import { studyTap } from './pick.js';
import { progressMessage, reviewMessage } from './views/review.js';

const PROGRESS_EVERY_MS = 2000;

async function reviewed(
  call: Call,
  study: Study,
  page: number,
  show: (message: Message) => Promise<void>,
): Promise<Message | Refusal> {
  let showing = Promise.resolve();
  let nextAt = 0;
  const onProgress = (done: number, total: number): void => {
    if (performance.now() < nextAt) return;
    nextAt = Number.POSITIVE_INFINITY;
    showing = show(progressMessage(call.words, done, total))
      .catch((err: unknown) => call.app.log.warn({ err }, "could not show a review's progress"))
      .then(() => {
        nextAt = performance.now() + PROGRESS_EVERY_MS;
      });
  };
  // An edit still on its way must not land on top of the result.
  const review = await reviewFor(call.app, study, call.userId, onProgress).finally(() => showing);
  return isRefusal(review) ? review : reviewMessage(call, study, review, page);
}

/** With no `page` the review is a new message, and leaves the replay in place. */
function openReview(call: Call, study: Study, page?: number): Reaction {
  if (study.moves.length === 0) return { refused: 'no-moves' };
  const tooFast = checkPace(call.userId, page === undefined ? 'reviews' : 'reviewPages');
  if (tooFast) return tooFast;
  const as = page !== undefined && call.source?.isPrivate ? 'update' : 'private';
  return { kind: 'later', as, work: (show) => reviewed(call, study, page ?? -1, show) };
}

export const REVIEW_TAPS: Taps = {
  review: studyTap((call, study) => openReview(call, study)),
  'review-page': studyTap((call, study, [page]) => openReview(call, study, Number(page ?? call.values[0]))),
};
