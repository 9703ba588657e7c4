import type { App, JobKind } from '../../app/app.js';
import { SECOND } from '../../match/index.js';
import {
  deletePostings,
  loadPosting,
  lockPosting,
  postingsOwedIn,
  type Send,
  savePosting,
} from '../../store/chat/postings.js';
import { cancelJobs, scheduleJobs } from '../../store/jobs.js';
import type { Chat } from '../chat.js';
import { ANSWER_GRACE_MS } from '../interactions/webhook.js';
import { type Display, keyOf, type Posting, type ShownRow } from './display.js';
import { needsMending, withAnotherTry, withSlot } from './ledger.js';
import { Queues } from './queues.js';
import { discard } from './record.js';
import { canRepeat, lookInto, postAgain } from './recovery.js';
import { type Step, stepTowards } from './steps.js';

/** A subject that is being mended. */
interface Errand extends ShownRow {
  readonly callerId: string | undefined;
}

/** Compares what chat last showed of a subject with its row, and mends the difference, one request at a time. */
export class Mender {
  /** A job for each display. One that waits for its channel holds a slot, so there are many. */
  readonly jobs: Readonly<Record<string, JobKind>>;
  readonly #chat: Chat;
  readonly #displays: readonly Display[];
  /** The subjects that each of this process's unfinished interactions holds. */
  readonly #answers = new Map<string, Set<string>>();
  readonly #queues = new Queues();

  constructor(chat: Chat, displays: readonly Display[]) {
    this.#chat = chat;
    this.#displays = displays;
    this.jobs = Object.fromEntries(
      displays.map((display) => [
        display.kind,
        { run: (_: App, id: string) => this.mend(display, id), slots: 900, isPrompt: true },
      ]),
    );
  }

  noteAnswering(interactionId: string, subjectId: string): void {
    this.#answers.set(subjectId, (this.#answers.get(subjectId) ?? new Set()).add(interactionId));
  }

  noteAnswered(interactionId: string, subjectId: string): void {
    const left = this.#answers.get(subjectId);
    if (left?.delete(interactionId) && left.size === 0) this.#answers.delete(subjectId);
  }

  isAnswering(subjectId: string): boolean {
    return this.#answers.has(subjectId);
  }

  /** Resolves once chat is true to the row, or a job is set to go on. */
  mend(display: Display, id: string, callerId?: string): Promise<void> {
    return this.#queues.run(`${display.kind}:${id}`, () => this.#run({ display, id, callerId }));
  }

  /** An interaction brings a way to post in its channel, so whatever could not be shown or sought there is tried again. */
  async retryRefused(channelId: string, canView: boolean): Promise<void> {
    const { database, jobs } = this.#chat.app;
    const owed = await postingsOwedIn(database.sql, channelId);
    for (const key of owed.filter(({ kind }) => this.#displays.some((display) => display.kind === kind))) {
      const { slots } = await loadPosting(database.sql, key);
      if (!canView && !Object.values(slots).some((slot) => slot?.refused)) continue;
      await database.write(
        async (sql) => {
          const posting = await lockPosting(sql, key);
          await savePosting(sql, key, withAnotherTry(posting, canView));
          await scheduleJobs(sql, [{ ...key, shardKey: posting.shardKey, dueAt: Date.now() }]);
        },
        { durable: false },
      );
      jobs.wake();
    }
  }

  async #run(errand: Errand): Promise<void> {
    for (let step = await this.#next(errand); step; step = await this.#next(errand)) {
      if (step.queue === null) await step.take();
      // Its turn may be long in coming, so what to send is decided then.
      else await this.#chat.requests.inTurn(step.queue, step.lane, async () => (await this.#next(errand))?.take());
    }
  }

  /** Null when there is nothing to do for now. The posting is read first, so a later change to the row shows in its revision. */
  async #next(errand: Errand): Promise<Step | null> {
    const { display, id, callerId } = errand;
    const { app } = this.#chat;
    const posting = await loadPosting(app.database.sql, keyOf(errand));
    const now = app.clock.now();
    // A time far ahead is from a clock that has since been put back.
    const isOnItsWay = ({ key, settledAt }: Send): boolean =>
      this.#answers.get(id)?.has(key) || (settledAt > now && settledAt - now <= ANSWER_GRACE_MS);
    if (posting.sends.some(isOnItsWay)) return this.#rest(errand, posting, now + SECOND);

    const unsure = posting.sends.filter((send) => !canRepeat(send, now));
    const lookIntoAll = async (): Promise<void> =>
      void (await Promise.all(unsure.map((send) => lookInto(this.#chat, errand, send))));
    if (unsure.length > 0) return { queue: null, lane: 'board', take: lookIntoAll };

    const plan = await display.plan(this.#chat, id, posting, callerId);
    if (!plan) {
      await app.database.write((sql) => deletePostings(sql, display.kind, [id]), { durable: false });
      return null;
    }
    const wanted = plan.wanted.find(
      ({ slot, look, by }) =>
        needsMending(posting.slots[slot], look) && (by !== 'edit-only' || posting.slots[slot]?.message),
    );
    const [lost] = posting.sends;
    if (lost)
      return {
        queue: `post ${lost.channelId}`,
        lane: 'board',
        take: () => postAgain(this.#chat, errand, lost, wanted),
      };
    return wanted
      ? stepTowards(this.#chat, errand, posting, wanted)
      : this.#rest(errand, posting, plan.againAt, plan.unwanted);
  }

  /** Clears unwanted slots and sets or cancels the job, unless something has changed meanwhile. */
  async #rest(errand: Errand, seen: Posting, againAt?: number, unwanted: readonly string[] = []): Promise<Step | null> {
    const key = keyOf(errand);
    const isUnchanged = await this.#chat.app.database.write(
      async (sql) => {
        const posting = await lockPosting(sql, key);
        if (posting.revision !== seen.revision) return false;
        const cleared = unwanted.filter((name) => posting.slots[name]);
        if (cleared.length > 0) {
          await discard(
            sql,
            cleared.flatMap((name) => posting.slots[name]?.message ?? []),
            posting.shardKey,
          );
          await savePosting(
            sql,
            key,
            cleared.reduce((rest, name) => withSlot(rest, name, undefined), posting),
          );
        }
        if (againAt === undefined) await cancelJobs(sql, key.subject, [key.kind]);
        else await scheduleJobs(sql, [{ ...key, shardKey: posting.shardKey, dueAt: againAt }]);
        return true;
      },
      { durable: false },
    );
    return isUnchanged ? null : this.#next(errand);
  }
}
