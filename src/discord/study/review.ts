// A new review takes many seconds, so a job makes it and writes its message, and goes on after a restart.
import { randomUUID } from 'node:crypto';
import type { App, Place } from '../../app/app.js';
import { checkReviewRequest, keptReview, type OnProgress, reviewFor } from '../../app/study/reviews.js';
import { findStudy, type Study } from '../../app/study/studies.js';
import { wordsIn } from '../../i18n/index.js';
import { isRefusal } from '../../rules/index.js';
import { scheduleJobs } from '../../store/jobs.js';
import { deleteReviewRequests, insertReviewRequest, reviewRequestsWhere } from '../../store/review-requests.js';
import { shardKeyOf } from '../../store/shards.js';
import type { Chat, ChatFeature } from '../chat.js';
import type { Call } from '../interactions/call.js';
import { deliberate, type Reaction, type Taps } from '../interactions/command.js';
import { describeRefusal } from '../interactions/refusal.js';
import type { Message } from '../posting/message.js';
import type { WebhookAddress } from '../posting/poster.js';
import { callerAlone } from './audience.js';
import { hasMove, studyTap } from './pick.js';
import { playOn } from './play-on.js';
import { progressMessage, reviewMessage } from './views/review.js';
import type { Audience } from './views/study.js';

const PROGRESS_EVERY_MS = 2000;

interface ReviewRequest extends Pick<Audience, 'theme'> {
  readonly key: string;
  readonly page: number;
  readonly place: Place;
  readonly language: string | undefined;
  readonly address: WebhookAddress;
  readonly isV2: boolean;
}

async function withProgress<T>(
  { clock, log }: App,
  show: (done: number, total: number) => Promise<void>,
  work: (onProgress: OnProgress) => Promise<T>,
): Promise<T> {
  let showing = Promise.resolve();
  let nextAt = 0;
  const onProgress = (done: number, total: number): void => {
    if (clock.elapsed() < nextAt) return;
    nextAt = Number.POSITIVE_INFINITY;
    showing = show(done, total)
      .catch((err: unknown) => log.warn({ err }, "could not show a review's progress"))
      .then(() => {
        nextAt = clock.elapsed() + PROGRESS_EVERY_MS;
      });
  };
  // An edit still on its way must not land on top of the result.
  return work(onProgress).finally(() => showing);
}

async function answerRequest({ app, poster }: Chat, userId: string, request: ReviewRequest): Promise<void> {
  const { key, page, place, language, theme, address, isV2 } = request;
  const words = wordsIn(language);
  const show = (message: Message): Promise<void> => poster.editAnswer(address, message, isV2);
  const study = await findStudy(app, { userId, place }, key);
  if (isRefusal(study)) return show({ content: describeRefusal(words, study) });
  const review = await withProgress(
    app,
    (done, total) => show(progressMessage(words, study, page, done, total)),
    (onProgress) => reviewFor(app, { userId, place }, study, onProgress),
  ).catch((err: unknown) => {
    if (app.jobs.isStopped) throw err;
    app.log.warn({ err }, 'could not review a game');
  });
  if (!review) return show({ content: words.trouble.failed });
  if (isRefusal(review)) return show({ content: describeRefusal(words, review) });
  return show(reviewMessage({ words, theme, canAttach: true }, study, review, page));
}

async function runReviewJob(chat: Chat, id: string): Promise<void> {
  const { database } = chat.app;
  for (const { user_id, request } of await reviewRequestsWhere(database.sql, 'id', id))
    await answerRequest(chat, user_id, JSON.parse(request) as ReviewRequest);
  await database.writeUnflushed((sql) => deleteReviewRequests(sql, 'id', id));
}

async function leaveToJob({ app, userId, place }: Call, request: ReviewRequest): Promise<void> {
  const id = randomUUID();
  await app.database.write(async (sql) => {
    await insertReviewRequest(sql, { id, user_id: userId, request: JSON.stringify(request) });
    await scheduleJobs(sql, [
      { kind: 'review', subject: id, shardKey: shardKeyOf(place.guildId), dueAt: app.clock.now() },
    ]);
  });
  app.jobs.wake();
}

/** With no `page` the review is a new message, and leaves the replay in place. */
function openReview(call: Call, study: Study, page?: number): Reaction {
  const { app, place, profile, source } = call;
  const refusal = checkReviewRequest(app, call, study, page === undefined ? 'reviews' : 'reviewPages');
  if (refusal) return refusal;
  const isUpdate = page !== undefined && source?.isPrivate === true;
  const audience = callerAlone(call);
  return {
    kind: 'later',
    as: isUpdate ? 'update' : 'private',
    async work(_, address) {
      const kept = await keptReview(app, call, study);
      if (!isRefusal(kept)) return reviewMessage(audience, study, kept, page ?? -1);
      if (kept.refused !== 'review-gone') return kept;
      await leaveToJob(call, {
        ...{ key: study.key, page: page ?? -1, place, address, isV2: isUpdate && source.isV2 },
        ...{ language: profile.settings.language ?? call.locale, theme: audience.theme },
      });
      return null;
    },
  };
}

/** A game from just before one of the study's moves. */
function tryAgain(call: Call, study: Study, after: number): Reaction | Promise<Reaction> {
  if (!hasMove(study, after) || after === study.moves.length) return { refused: 'unknown-button' };
  return playOn(call, study, study.moves.slice(0, after));
}

export const REVIEW_TAPS: Taps = {
  review: studyTap((call, study) => openReview(call, study)),
  'review-again': deliberate(studyTap((call, study, [after]) => tryAgain(call, study, Number(after)))),
  'review-page': studyTap((call, study, [page]) => openReview(call, study, Number(page ?? call.values[0]))),
};

export const reviewsInChat = (chat: Chat): ChatFeature => ({
  // The engine's pool shares out its own time, and a review that waits there holds its slot.
  jobs: { review: { run: (_, id) => runReviewJob(chat, id), slots: 256 } },
  async exportPerson({ database }, player) {
    const rows = await reviewRequestsWhere(database.sql, 'user_id', player);
    return { reviewsUnderWay: rows.map(({ request }) => (JSON.parse(request) as ReviewRequest).key) };
  },
  erasePerson: (_app, sql, player) => deleteReviewRequests(sql, 'user_id', player),
});
