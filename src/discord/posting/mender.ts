import { randomBytes } from 'node:crypto';
import { RateLimitError } from 'discord.js';
import type { App } from '../../app/app.js';
import type { JobKind } from '../../app/part.js';
import { MINUTE, SECOND } from '../../match/index.js';
import type { Send } from '../../store/chat/postings.js';
import { deletePostings, loadPosting, lockPosting, postingsOwedIn, savePosting } from '../../store/chat/postings.js';
import { cancelJobs, scheduleJobs } from '../../store/jobs.js';
import type { Chat } from '../chat.js';
import { ANSWER_GRACE_MS } from '../interactions/webhook.js';
import type { Display, Posting, Wanted } from './display.js';
import { keyOf } from './display.js';
import type { Outcome } from './ledger.js';
import { afterSend, EMPTY_SLOT, isSameContent, needsMending, withSlot } from './ledger.js';
import type { Message } from './message.js';
import type { Lane } from './outbox.js';
import { discard, recordOutcome, recordSending } from './record.js';
import { isLive } from './tokens.js';

/** Discord forgets a nonce after "a few minutes". */
const NONCE_LIFE_MS = 10 * MINUTE;
/** Stands in for a post that is no longer wanted, but whose message can be found only by sending its nonce again. */
const PLACEHOLDER: Message = { content: '…' };

/** One request that brings chat closer to the row. */
interface Step {
  /** Requests with the same queue share one of Discord's limits. Null for none. */
  readonly queue: string | null;
  readonly lane: Lane;
  take(): Promise<void>;
}

/** A subject that is being mended. */
interface Errand {
  readonly display: Display;
  readonly id: string;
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
  readonly #runs = new Map<string, Promise<void>>();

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
    const key = `${display.kind}:${id}`;
    const start = (): Promise<void> => this.#run({ display, id, callerId });
    const run = (this.#runs.get(key)?.then(start, start) ?? start()).finally(() => {
      if (this.#runs.get(key) === run) this.#runs.delete(key);
    });
    this.#runs.set(key, run);
    return run;
  }

  /** An interaction brings a way to post in its channel, so whatever could not be shown there is tried again. */
  async retryRefused(channelId: string): Promise<void> {
    const { database, jobs } = this.#chat.app;
    const owed = await postingsOwedIn(database.sql, channelId);
    for (const key of owed.filter(({ kind }) => this.#displays.some((display) => display.kind === kind))) {
      await database.write(
        async (sql) => {
          const posting = await lockPosting(sql, key);
          const slots = Object.entries(posting.slots).map(([name, slot]) => [
            name,
            slot && { ...slot, refused: undefined },
          ]);
          await savePosting(sql, key, { ...posting, slots: Object.fromEntries(slots) });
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
      else await this.#chat.sender.inTurn(step.queue, step.lane, async () => (await this.#next(errand))?.take());
    }
  }

  /** Null when there is nothing to do for now. The posting is read first, so a later change to the row shows in its revision. */
  async #next(errand: Errand): Promise<Step | null> {
    const { display, id, callerId } = errand;
    const { app } = this.#chat;
    const posting = await loadPosting(app.database.sql, keyOf(errand));
    const now = Date.now();
    // A time far ahead is from a clock that has since been put back.
    const isOnItsWay = ({ key, settledAt }: Send): boolean =>
      this.#answers.get(id)?.has(key) || (settledAt > now && settledAt - now <= ANSWER_GRACE_MS);
    if (posting.sends.some(isOnItsWay)) return this.#rest(errand, posting, now + SECOND);

    const unsure = posting.sends.find(({ kind, settledAt }) => kind !== 'post' || now - settledAt > NONCE_LIFE_MS);
    if (unsure) return { queue: null, lane: 'board', take: () => this.#lookUp(errand, unsure) };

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
    if (lost) {
      const isSamePlace = wanted?.slot === lost.shows?.slot && wanted?.place.channelId === lost.channelId;
      return {
        queue: `post ${lost.channelId}`,
        lane: 'board',
        take: () => this.#postAgain(errand, lost, isSamePlace ? wanted : undefined),
      };
    }
    return wanted ? this.#stepFor(errand, posting, wanted) : this.#rest(errand, posting, plan.againAt, plan.unwanted);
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

  #stepFor(errand: Errand, posting: Posting, wanted: Wanted): Step {
    const { sender } = this.#chat;
    const { slot: name, look, place, by, lane = 'board' } = wanted;
    const { message, reached, look: shown } = posting.slots[name] ?? EMPTY_SLOT;
    const subject = { ...errand, guildId: place.guildId };
    const isCorrection = reached >= look.version && (shown?.detail ?? look.detail) === look.detail;
    const target = message && (by !== 'post' || isCorrection) ? message : null;
    const sendOf = (kind: 'edit' | 'post'): Send => ({
      key: randomBytes(10).toString('hex'),
      kind,
      shows: { slot: name, look },
      channelId: kind === 'edit' && target ? target.channelId : place.channelId,
      target: kind === 'edit' && target ? target.id : null,
      settledAt: Date.now() + ANSWER_GRACE_MS,
    });

    const post = async (send: Send, revision?: number): Promise<void> => {
      if (await recordSending(this.#chat.app, subject, send, revision))
        await this.#carryOut(errand, send, () => sender.post(place, wanted.draw, send.key));
    };
    if (!target) return { queue: `post ${place.channelId}`, lane, take: () => post(sendOf('post'), posting.revision) };

    const take = async (): Promise<void> => {
      const send = { ...sendOf('edit'), mayMakeV2: wanted.mayBeV2 };
      if (!(await recordSending(this.#chat.app, subject, send, posting.revision))) return;
      await this.#carryOut(errand, send, async () => {
        const outcome = await sender.edit(target, place, wanted.draw);
        if (outcome !== 'refused') return outcome;
        // A deadline that cannot be corrected is not worth a new board.
        if (by === 'edit-only' || isSameContent(shown, look)) return outcome;
        await post(sendOf('post'));
        return 'unsent';
      });
    };
    return {
      queue: isLive(target.webhook) ? null : `edit ${target.channelId}`,
      lane: isSameContent(shown, look) ? 'reminder' : lane,
      take,
    };
  }

  async #carryOut(errand: Errand, send: Send, request: () => Promise<Outcome>): Promise<void> {
    const { app } = this.#chat;
    const outcome = await request().catch(async (error: unknown) => {
      if (error instanceof RateLimitError) await recordOutcome(app, errand, send, 'unsent');
      else await this.#giveUp(errand, send);
      throw error;
    });
    await recordOutcome(app, errand, send, outcome);
  }

  /** The send stays stored, to be looked into by the next try. */
  #giveUp(errand: Errand, { key }: Send): Promise<void> {
    return this.#chat.app.database.write(
      async (sql) => {
        const posting = await lockPosting(sql, keyOf(errand));
        const sends = posting.sends.map((send) => (send.key === key ? { ...send, settledAt: Date.now() } : send));
        await savePosting(sql, keyOf(errand), { ...posting, sends });
      },
      { durable: false },
    );
  }

  /** An answer's message can be asked for. Of an edit, it is enough to doubt it. */
  async #lookUp(errand: Errand, send: Send): Promise<void> {
    const { app, sender } = this.#chat;
    const message = send.shows && isLive(send.webhook) ? await sender.lookUp(send.webhook, send.channelId) : null;
    const isNew = message && message.id !== send.target;
    if (isNew) await recordOutcome(app, errand, send, { message, as: 'new', isSure: false });
    else await recordOutcome(app, errand, { ...send, mayMakeV2: send.mayMakeV2 || message?.isV2 }, 'lost');
  }

  /** With the same nonce, Discord gives back the first message if there is one. */
  async #postAgain(errand: Errand, lost: Send, wanted: Wanted | undefined): Promise<void> {
    const { app, sender } = this.#chat;
    if (wanted && isSameContent(lost.shows?.look, wanted.look)) {
      const send = { ...lost, shows: { slot: wanted.slot, look: wanted.look } };
      return recordOutcome(app, errand, send, await sender.post(wanted.place, wanted.draw, lost.key));
    }
    const message = await sender.postInChannel(lost.channelId, PLACEHOLDER, lost.key);
    await app.database.write(async (sql) => {
      const { posting } = afterSend(await lockPosting(sql, keyOf(errand)), lost, 'unsent', Date.now());
      await savePosting(sql, keyOf(errand), posting);
      // Somebody may have played on it meanwhile, and made it the board.
      const isInUse = Object.values(posting.slots).some((slot) => slot?.message?.id === message?.id);
      if (message && !isInUse) await discard(sql, [message], posting.shardKey);
    });
  }
}
