import type { APIInteraction, RouteLike } from 'discord.js';
import type { App, JobKind, Origin, Place, Viewer } from '../../app/app.js';
import {
  deletePostings,
  loadPosting,
  loadPostings,
  lockPosting,
  postingsOwedIn,
  savePosting,
} from '../../store/chat/postings.js';
import { scheduleJobs } from '../../store/jobs.js';
import { shardKeyOf } from '../../store/shards.js';
import type { Sql } from '../../store/tables.js';
import { Answering } from './answering.js';
import type { Content, Display, Shown, Subject, SubjectKind } from './display.js';
import { withAnotherTry, withRepost, withSend, withSlot } from './ledger.js';
import { Mender } from './mender.js';
import type { Message } from './message.js';
import { payloadOf } from './payload.js';
import { type DisplayedRow, discard, keyOf, revise, shownOf, type Tools } from './record.js';
import { type Requests, WAITING_SLOTS } from './requests.js';
import { Sender } from './sender.js';
import { expireDiscards, Tidier } from './tidy.js';
import { isLive, type WebhookAddress } from './tokens.js';

export type { Answering, WebhookAddress };

/** What a change means for a subject's messages. */
export interface Touch<Notes> {
  readonly notes?: Partial<Notes>;
  /** What the answer to its interaction will most likely show. */
  readonly expected?: Content;
  /** A slot whose message is to be posted afresh. */
  readonly repost?: string;
  /** A slot whose message is to be drawn again, for a reason that its summary does not hold. */
  readonly redraw?: string;
  /** Slots whose messages have gone with their channel. */
  readonly lost?: readonly string[];
}

/** Keeps chat true to each subject's plan. It is the one way into this folder's records. */
export class Poster {
  readonly #tools: Tools;
  readonly #mender: Mender;
  readonly #displays = new Map<string, Display>();
  /** By interaction. */
  readonly #answers = new Map<string, Answering>();

  constructor(app: App, apiUrl: string, requests: Requests) {
    const sender = new Sender(app.clock, apiUrl, requests);
    this.#tools = { app, requests, sender, tidier: new Tidier(app, sender) };
    this.#mender = new Mender(this.#tools);
    // What an interaction changed is shown by its answer. Anything else has a job that is due now.
    app.database.subscribe(({ id }) => this.#mender.isAnswering(id) || app.jobs.wake());
  }

  /** Takes the displays on, and gives their jobs. */
  serve(displays: readonly Display[]): Record<string, JobKind> {
    const jobs: Record<string, JobKind> = {
      tidy: { run: (_, channelId) => this.#tools.tidier.sweep(channelId), slots: WAITING_SLOTS, isPrompt: true },
      'expire-discards': { run: expireDiscards, slots: 1 },
    };
    for (const display of displays) {
      const { kind } = display;
      this.#displays.set(kind.name, display);
      jobs[kind.name] = { run: (_, id) => this.mend({ kind, id }), slots: WAITING_SLOTS, isPrompt: true };
    }
    return jobs;
  }

  async shown<Notes>(subject: Pick<Subject<Notes>, 'kind' | 'id'>): Promise<Shown<Notes>> {
    const { kind, id } = subject;
    return shownOf(kind, await loadPosting(this.#tools.app.database.sql, { kind: kind.name, subject: id }));
  }

  /** By id. Those of which nothing has been shown are left out. */
  async shownAll<Notes>(kind: SubjectKind<Notes>, ids: readonly string[]): Promise<Map<string, Shown<Notes>>> {
    const postings = await loadPostings(this.#tools.app.database.sql, kind.name, ids);
    return new Map([...postings].map(([id, posting]) => [id, shownOf(kind, posting)]));
  }

  /** As far as is known: by the bot's rights there, or through a recent interaction. */
  mayPost({ channelId, canPost }: Place): boolean {
    const { app, sender } = this.#tools;
    const last = sender.lastInteractions.get(channelId);
    return last ? last.place.canPost || last.token.until > app.clock.now() : canPost;
  }

  /** Has a subject planned anew, from inside the transaction that changed it. An interaction's answer comes first. */
  async touch<Notes extends object>(
    sql: Sql,
    subject: Subject<Notes>,
    origin: Origin,
    { notes, expected, repost, redraw, lost = [] }: Touch<Notes> = {},
  ): Promise<void> {
    const key = keyOf(subject);
    const shardKey = shardKeyOf(subject.guildId);
    let posting = await lockPosting(sql, key);
    posting = { ...posting, shardKey, notes: { ...posting.notes, ...notes } };
    for (const name of lost) posting = withSlot(posting, name, undefined);
    if (repost) posting = withRepost(posting, repost);
    const outdated = redraw && posting.slots[redraw];
    if (outdated) posting = withSlot(posting, redraw, { ...outdated, summary: null });
    const send = this.#answerTo(origin)?.hold(subject, expected);
    await savePosting(sql, key, send ? withSend(posting, send) : posting);
    await scheduleJobs(sql, [{ ...key, shardKey, dueAt: send?.settledAt ?? this.#tools.app.clock.now() }]);
  }

  /** Has a slot posted afresh. Where the same interaction has changed the subject, its plan decides. */
  async repost(subject: Subject, slot: string, origin: Origin): Promise<void> {
    if (this.#answerTo(origin)?.holds(subject)) return;
    await this.#tools.app.database.writeUnflushed((sql) => this.touch(sql, subject, origin, { repost: slot }));
  }

  note<Notes extends object>(subject: Subject<Notes>, notes: Partial<Notes>): Promise<void> {
    return revise(this.#tools.app, subject, async (_, posting) => ({
      ...posting,
      notes: { ...posting.notes, ...notes },
    }));
  }

  /** Forgets subjects that are being erased. Their messages stay, but for the slots that `toDelete` names. */
  async forget(
    sql: Sql,
    kind: SubjectKind<object>,
    ids: readonly string[],
    toDelete: (id: string) => Promise<readonly string[]>,
  ): Promise<void> {
    for (const [id, { slots, shardKey }] of await loadPostings(sql, kind.name, ids)) {
      const messages = (await toDelete(id)).flatMap((name) => slots[name]?.message ?? []);
      await discard(sql, messages, shardKey, this.#tools.app.clock.now());
    }
    await deletePostings(sql, kind.name, ids);
  }

  /** Resolves once chat is true to the subject, or a job is set to go on. */
  mend(subject: Pick<Subject, 'kind' | 'id'>): Promise<void> {
    return this.#mender.mend(this.#rowOf(subject));
  }

  /** Resolves once the messages that have just been replaced are deleted, or are left to a job. */
  tidied(): Promise<void> {
    return this.#tools.tidier.drain();
  }

  /** Changes an answer that was left to a job. One that has been dismissed, or whose token is dead, is passed over. */
  async editAnswer(address: WebhookAddress, message: Message, wasV2: boolean): Promise<void> {
    const { app, requests, sender } = this.#tools;
    if (!isLive(address, app.clock.now())) return;
    const payload = { ...payloadOf(message, 'edit', wasV2), auth: false };
    await requests.unlessRefused(sender.tokenRest.patch(address.route as RouteLike, payload));
  }

  /** For an interaction that changes nothing and shows nothing. */
  answeringOf(interaction: APIInteraction, place: Place): Answering {
    const tools = { ...this.#tools, mender: this.#mender, rowOf: (subject: Subject) => this.#rowOf(subject) };
    return new Answering(tools, interaction, place);
  }

  /** Has `respond` answer an interaction, and then mends whatever that changed or made possible. */
  async answer(
    interaction: APIInteraction,
    { userId, place, canView }: Viewer & { readonly canView: boolean },
    respond: (answering: Answering) => Promise<void>,
  ): Promise<void> {
    const { sender, tidier } = this.#tools;
    const answering = this.answeringOf(interaction, place);
    this.#answers.set(interaction.id, answering);
    const responding = respond(answering);
    const answered = responding.catch(() => {});
    sender.lastInteractions.set(place.channelId, { token: answering.webhook.token, place, canView, answered });
    try {
      await responding;
      await this.#retryRefused(place.channelId, canView);
      if (canView) await tidier.resume(place);
    } finally {
      this.#answers.delete(interaction.id);
      await answering.end(userId);
    }
  }

  /** An interaction brings a way to post in its channel, so whatever could not be shown or sought there is tried again. */
  async #retryRefused(channelId: string, canView: boolean): Promise<void> {
    const { database, jobs, clock } = this.#tools.app;
    for (const key of await postingsOwedIn(database.sql, channelId)) {
      const { slots } = await loadPosting(database.sql, key);
      if (!canView && !Object.values(slots).some((slot) => slot?.refused)) continue;
      await database.writeUnflushed(async (sql) => {
        const posting = await lockPosting(sql, key);
        await savePosting(sql, key, withAnotherTry(posting, canView));
        await scheduleJobs(sql, [{ ...key, shardKey: posting.shardKey, dueAt: clock.now() }]);
      });
      jobs.wake();
    }
  }

  #answerTo(origin: Origin): Answering | undefined {
    return origin.via === 'chat' ? this.#answers.get(origin.requestId) : undefined;
  }

  #rowOf({ kind, id }: Pick<Subject, 'kind' | 'id'>): DisplayedRow {
    const display = this.#displays.get(kind.name);
    if (!display) throw new Error(`Nothing displays ${kind.name}`);
    return { display, kind, id };
  }
}
