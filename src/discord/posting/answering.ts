import { type APIInteraction, MessageFlags, InteractionResponseType as ResponseType } from 'discord.js';
import type { Place } from '../../app/app.js';
import type { Content, Send } from '../../store/chat/postings.js';
import type { Shows, Subject } from './display.js';
import { type Delivery, isSameContent } from './ledger.js';
import type { Mender } from './mender.js';
import { isV2, type Payload } from './payload.js';
import { type DisplayedRow, recordResult, recordSending, type Tools } from './record.js';
import { isMalformed } from './rest.js';
import { editTimeOf } from './sender.js';
import { contentOf } from './steps.js';
import { ANSWER_GRACE_MS, addressOf } from './tokens.js';
import { type Responded, Webhook } from './webhook.js';

interface AnsweringTools extends Tools {
  readonly mender: Mender;
  rowOf(subject: Subject): DisplayedRow;
}

interface Held {
  readonly row: DisplayedRow;
  /** As stored. Null once its result is recorded, or is left for the mender to look up. */
  send: Send | null;
}

/**
 * One interaction's part in keeping chat true. It holds the subjects that it changed, so that nothing races its answer,
 * records what that answer shows, and then has each of them mended.
 */
export class Answering {
  readonly webhook: Webhook;
  readonly #tools: AnsweringTools;
  readonly #place: Place;
  readonly #tapped: APIInteraction['message'];
  readonly #held = new Map<string, Held>();
  #isOver = false;

  constructor(tools: AnsweringTools, interaction: APIInteraction, place: Place) {
    this.webhook = new Webhook(tools.sender.tokenRest, interaction, tools.app.clock.now());
    this.#tools = tools;
    this.#place = place;
    this.#tapped = interaction.message;
  }

  holds({ id }: Subject): boolean {
    return this.#held.has(id);
  }

  /** The send to store with a change. Where the answer is `expected` rightly, it needs no write of its own. */
  hold(subject: Subject, expected?: Content): Send | null {
    const isPrivateTap = (this.#tapped?.flags ?? 0) & MessageFlags.Ephemeral;
    return this.#hold(subject, (!isPrivateTap && expected) || null);
  }

  #hold(subject: Subject, shows: Content | null): Send | null {
    if (this.#isOver) return null;
    const { app, mender, rowOf } = this.#tools;
    const send: Send = {
      key: this.webhook.interactionId,
      kind: 'answer',
      shows,
      channelId: this.#place.channelId,
      target: shows && (this.#tapped?.id ?? null),
      webhook: shows ? addressOf(this.webhook.token) : undefined,
      settledAt: app.clock.now() + ANSWER_GRACE_MS,
    };
    this.#held.set(subject.id, { row: rowOf(subject), send });
    mender.noteAnswering(send.key, subject.id);
    return send;
  }

  /** Stores what the answer is about to show. If that cannot be done, the answer is still better sent. */
  async announce(shows: Shows): Promise<void> {
    const { subject, slot, summary } = shows;
    const known = this.#held.get(subject.id)?.send?.shows;
    if (known?.slot === slot && isSameContent(known.summary, summary)) return;
    const { app } = this.#tools;
    const send = this.#hold(subject, contentOf(shows));
    if (send)
      await recordSending(app, subject, send).catch((err: unknown) =>
        app.log.warn({ err }, 'could not note an answer'),
      );
  }

  /** Sends the answer. Where it `shows` something that was announced, its result is recorded. */
  async send(as: Delivery['as'], payload: Payload, shows?: Shows, hasPinged = false): Promise<Responded> {
    const type = as === 'new' ? ResponseType.ChannelMessageWithSource : ResponseType.UpdateMessage;
    const held = shows && this.#held.get(shows.subject.id);
    const announced = held?.send;
    if (!announced) return this.webhook.respond(type, payload);

    held.send = null;
    const responded = await this.webhook.respond(type, payload).catch(async (error: unknown) => {
      if (isMalformed(error)) held.send = announced;
      // Only a new message has to be looked for.
      else if (as !== 'new')
        await recordResult(this.#tools, held.row, { ...announced, mayMakeV2: isV2(payload.body) }, 'lost');
      throw error;
    });
    const { message, isLookedUp } = responded;
    if (!shows || !message) return responded;

    const { channelId, canPost } = this.#place;
    const delivery: Delivery = {
      message: { id: message.id, channelId, webhook: announced.webhook, isOutOfReach: !canPost, isV2: isV2(message) },
      as,
      // Buttons alone wipe a message that became Components V2 while they were on their way.
      isSure: as === 'new' || (!isLookedUp && isV2(message) === isV2(payload.body)),
      editedAt: isLookedUp ? undefined : editTimeOf(message),
      hasPinged,
    };
    await recordResult(this.#tools, held.row, { ...announced, shows: contentOf(shows) }, delivery);
    return responded;
  }

  /** Lets go of the subjects and mends them. What fails here is left to their jobs. */
  async end(userId: string): Promise<void> {
    this.#isOver = true;
    const { mender } = this.#tools;
    const letGo = async ({ row, send }: Held): Promise<void> => {
      try {
        if (send) await recordResult(this.#tools, row, send, 'unsent');
      } finally {
        mender.noteAnswered(this.webhook.interactionId, row.id);
      }
      // Another interaction that holds the subject will mend it in its turn.
      if (!mender.isAnswering(row.id)) await mender.mend(row, userId);
    };
    await Promise.all([...this.#held.values()].map(letGo));
  }
}
