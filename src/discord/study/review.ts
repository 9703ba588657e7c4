import { askForReview, type OnProgress } from '../../app/study/reviews.js';
import type { Study } from '../../app/study/studies.js';
import { isRefusal } from '../../rules/index.js';
import type { Call } from '../interactions/call.js';
import type { Reaction, Taps } from '../interactions/command.js';
import type { Message } from '../posting/message.js';
import { callerAlone } from './audience.js';
import { studyTap } from './pick.js';
import { progressMessage, reviewMessage } from './views/review.js';

const PROGRESS_EVERY_MS = 2000;

async function withProgress<T>(
  call: Call,
  show: (message: Message) => Promise<void>,
  work: (onProgress: OnProgress) => Promise<T>,
): Promise<T> {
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
  return work(onProgress).finally(() => showing);
}

/** With no `page` the review is a new message, and leaves the replay in place. */
function openReview(call: Call, study: Study, page?: number): Reaction {
  const asked = askForReview(call.app, call, study, page === undefined ? 'reviews' : 'reviewPages');
  if (isRefusal(asked)) return asked;
  return {
    kind: 'later',
    as: page !== undefined && call.source?.isPrivate ? 'update' : 'private',
    async work(show) {
      const review = await withProgress(call, show, asked.obtain);
      return isRefusal(review) ? review : reviewMessage(callerAlone(call), study, review, page ?? -1);
    },
  };
}

export const REVIEW_TAPS: Taps = {
  review: studyTap((call, study) => openReview(call, study)),
  'review-page': studyTap((call, study, [page]) => openReview(call, study, Number(page ?? call.values[0]))),
};
