import { InteractionResponseType as ResponseType } from 'discord.js';
import type { Place } from '../../app/app.js';
import type { Send } from '../../store/chat/postings.js';
import type { Chat } from '../chat.js';
import { ANSWERS, type Posting, type Shows, type Subject, touch } from '../posting/display.js';
import { isSameContent, type Landing } from '../posting/ledger.js';
import { isV2, type Payload } from '../posting/payload.js';
import { recordOutcome, recordSending } from '../posting/record.js';
import { isMalformed } from '../posting/rest.js';
import { editTimeOf } from '../posting/sender.js';
import { addressOf } from '../posting/tokens.js';
import { ANSWER_GRACE_MS, type Responded, type Webhook } from './webhook.js';

interface Held {
  readonly subject: Subject;
  /** As stored. Null once its outcome is recorded, or is left for the mender to look up. */
  send: Send | null;
}

/**
 * One interaction's part in keeping chat true. It holds the subjects that it changed, so that nothing races its answer,
 * records what that answer shows, and then has each of them mended.
 */
export class Answering {
  readonly #chat: Chat;
  readonly #webhook: Webhook;
  readonly #place: Place;
  readonly #tappedId: string | null;
  readonly #held = new Map<string, Held>();
  #isOver = false;

  constructor(chat: Chat, webhook: Webhook, place: Place, tappedId: string | null) {
    this.#chat = chat;
    this.#webhook = webhook;
    this.#place = place;
    this.#tappedId = tappedId;
  }

  /** The send to store with a change. Where its answer is `likely` known, it needs no write of its own. */
  hold(subject: Subject, likely: Send['shows']): Send | null {
    if (this.#isOver) return null;
    const send: Send = {
      key: this.#webhook.interactionId,
      kind: 'answer',
      shows: likely,
      channelId: this.#place.channelId,
      target: likely && this.#tappedId,
      webhook: likely ? addressOf(this.#webhook.token) : undefined,
      settledAt: Date.now() + ANSWER_GRACE_MS,
    };
    this.#held.set(subject.id, { subject, send });
    this.#chat.mender.noteAnswering(send.key, subject.id);
    return send;
  }

  /** Has a subject mended after the answer, although the interaction did not change it. */
  async ask(subject: Subject, change: (posting: Posting) => Posting): Promise<void> {
    if (this.#held.has(subject.id)) return;
    await this.#chat.app.database.write(
      (sql) => touch(sql, subject, { via: 'chat', requestId: this.#webhook.interactionId, place: this.#place }, change),
      {
        durable: false,
        urgent: true,
      },
    );
  }

  /** Stores what the answer is about to show. If that cannot be done, the answer is still better sent. */
  async announce({ subject, slot, look }: Shows): Promise<void> {
    const known = this.#held.get(subject.id)?.send?.shows;
    if (known?.slot === slot && isSameContent(known.look, look)) return;
    const { app } = this.#chat;
    const send = this.hold(subject, { slot, look });
    if (send)
      await recordSending(app, subject, send).catch((err: unknown) =>
        app.log.warn({ err }, 'could not note an answer'),
      );
  }

  /** Sends an answer that was announced, and records its outcome. */
  async send(
    { subject, slot, look, isFinal }: Shows,
    as: Landing['as'],
    payload: Payload,
    hasPinged: boolean,
  ): Promise<Responded> {
    const held = this.#held.get(subject.id);
    const announced = held?.send;
    if (held) held.send = null;
    const type = as === 'new' ? ResponseType.ChannelMessageWithSource : ResponseType.UpdateMessage;
    const responded = await this.#webhook.respond(type, payload).catch(async (error: unknown) => {
      if (held && announced && isMalformed(error)) held.send = announced;
      // Only a new message has to be looked for.
      else if (announced && as !== 'new')
        await recordOutcome(this.#chat, subject, { ...announced, mayMakeV2: isV2(payload.body) }, 'lost');
      throw error;
    });
    if (!announced || !responded.message) return responded;

    const { channelId, canPost } = this.#place;
    const landing: Landing = {
      message: {
        id: responded.message.id,
        channelId,
        webhook: announced.webhook,
        isOutOfReach: !canPost,
        isV2: isV2(responded.message),
      },
      as,
      // Buttons alone wipe a message that became Components V2 while they were on their way.
      isSure: as === 'new' || (!responded.isLookedUp && isV2(responded.message) === isV2(payload.body)),
      editedAt: responded.isLookedUp ? undefined : editTimeOf(responded.message),
      hasPinged,
      isFinal,
    };
    await recordOutcome(this.#chat, subject, { ...announced, shows: { slot, look } }, landing);
    return responded;
  }

  /** Lets go of the subjects and mends them. What fails here is left to their jobs. */
  async end(callerId: string): Promise<void> {
    this.#isOver = true;
    ANSWERS.delete(this.#webhook.interactionId);
    const { mender } = this.#chat;
    const letGo = async ({ subject, send }: Held): Promise<void> => {
      try {
        if (send) await recordOutcome(this.#chat, subject, send, 'unsent');
      } finally {
        mender.noteAnswered(this.#webhook.interactionId, subject.id);
      }
      // Another interaction that holds the subject will mend it in its turn.
      if (!mender.isAnswering(subject.id)) await mender.mend(subject.display, subject.id, callerId);
    };
    await Promise.all([...this.#held.values()].map(letGo));
  }
}
