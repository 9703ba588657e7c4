import {
  type APIMessage,
  RESTJSONErrorCodes as Code,
  type REST,
  type RouteLike,
  Routes,
  SnowflakeUtil,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Place } from '../../app/app.js';
import type { WallClock } from '../../app/clock.js';
import { SECOND } from '../../match/index.js';
import type { Posted } from '../../store/chat/postings.js';
import type { Delivery, SendResult } from './ledger.js';
import type { Message } from './message.js';
import { isV2, payloadOf, textOf } from './payload.js';
import type { Requests } from './requests.js';
import { interactionRest, isPermanent, withFallback } from './rest.js';
import { addressOf, isLive, type LastInteraction, TOKEN_LIFE_MS } from './tokens.js';

/** For our clock's difference from Discord's. */
export const HISTORY_MARGIN_MS = 20 * SECOND;

export type Draw = (canAttach: boolean, isByToken?: boolean) => Promise<Message>;

export const editTimeOf = ({ edited_timestamp }: APIMessage): number | undefined =>
  edited_timestamp ? Date.parse(edited_timestamp) : undefined;

/** Sends what no interaction waits for: through the channel where the bot may, and otherwise through a recent token. */
export class Sender {
  /** By channel. Losing one costs promptness, never a game. */
  readonly lastInteractions = new LRUCache<string, LastInteraction>({ max: 2000, ttl: TOKEN_LIFE_MS });
  readonly tokenRest: REST;
  readonly #clock: WallClock;
  readonly #requests: Requests;

  constructor(clock: WallClock, apiUrl: string, requests: Requests) {
    this.#clock = clock;
    this.tokenRest = interactionRest(apiUrl);
    this.#requests = requests;
  }

  /** Through the channel, or else as a follow-up, which `beforeFollowUp` hears of first. */
  async post(
    where: Place,
    draw: Draw,
    nonce: string,
    beforeFollowUp?: () => Promise<void>,
  ): Promise<Delivery | 'refused'> {
    return (
      (await this.postWithNonce(where, draw, nonce)) ?? (await this.#followUp(where, draw, beforeFollowUp)) ?? 'refused'
    );
  }

  /** Sending a nonce again gives back its first message, which shows whatever it did then. Null where the bot may not post. */
  async postWithNonce(where: Place, draw: Draw, nonce: string): Promise<Delivery | null> {
    const { channelId, canPost, canAttach } = this.#latest(where);
    const inChannel = (message: Message): Promise<Delivery> => this.#create(channelId, message, nonce);
    return canPost ? this.#requests.unlessRefused(this.#withOrWithoutFile(draw, canAttach, inChannel)) : null;
  }

  async postInChannel(channelId: string, message: Message, nonce: string): Promise<Posted | null> {
    return (await this.#requests.unlessRefused(this.#create(channelId, message, nonce)))?.message ?? null;
  }

  async edit(message: Posted, where: Place, draw: Draw): Promise<Exclude<SendResult, 'unsent' | 'lost'>> {
    const { webhook } = message;
    const { canPost, canAttach } = this.#latest(where);
    const isByToken = isLive(webhook, this.#clock.now());
    if (!isByToken && !canPost) return 'refused';
    const patch = (content: Message): Promise<unknown> =>
      isByToken
        ? this.tokenRest.patch(webhook.route as RouteLike, { ...payloadOf(content, 'edit', message.isV2), auth: false })
        : this.#requests.rest.patch(
            Routes.channelMessage(message.channelId, message.id),
            payloadOf(content, 'edit', message.isV2),
          );
    const editing = (
      isByToken
        ? draw(canAttach, true).then((content) => withFallback(content, patch))
        : this.#withOrWithoutFile(draw, canAttach, patch)
    ).then(
      (edited): Delivery => ({
        message: { ...message, isV2: isV2(edited as APIMessage) },
        as: 'edit',
        isSure: true,
        editedAt: editTimeOf(edited as APIMessage),
      }),
      (error: unknown) => {
        if (isPermanent(error) && error.code === Code.UnknownMessage) return 'gone' as const;
        throw error;
      },
    );
    return (await this.#requests.unlessRefused(editing)) ?? (isByToken ? 'expired' : 'refused');
  }

  /** The message that an interaction was answered with, or changed. Undefined where its token no longer tells. */
  async lookUp(webhook: Posted['webhook']): Promise<APIMessage | null | undefined> {
    if (!isLive(webhook, this.#clock.now())) return undefined;
    try {
      return (await this.tokenRest.get(webhook.route as RouteLike, { auth: false })) as APIMessage;
    } catch (error) {
      if (!isPermanent(error)) throw error;
      // An interaction that was never acknowledged has no webhook.
      return error.code === Code.UnknownMessage || error.code === Code.UnknownWebhook ? null : undefined;
    }
  }

  /** A channel's messages from about that time, or null where the bot cannot see it. Without Read Message History there are none. */
  async history(channelId: string, at: number): Promise<APIMessage[] | null> {
    if (this.lastInteractions.get(channelId)?.canView === false) return null;
    const after = String(SnowflakeUtil.generate({ timestamp: at - HISTORY_MARGIN_MS }));
    const query = new URLSearchParams({ after, limit: '100' });
    const request = (): Promise<unknown> => this.#requests.rest.get(Routes.channelMessages(channelId), { query });
    return (await this.#requests.unlessRefused(
      this.#requests.inTurn({ queue: `read ${channelId}`, lane: 'board' }, request),
    )) as APIMessage[] | null;
  }

  /** False where the message is beyond us for now. */
  async remove({ id, channelId, webhook, isOutOfReach }: Posted): Promise<boolean> {
    const isGone = (request: Promise<unknown>): Promise<boolean> =>
      request.then(
        () => true,
        (error: unknown) => {
          if (!isPermanent(error)) throw error;
          return error.code === Code.UnknownMessage || error.code === Code.UnknownChannel;
        },
      );
    if (
      isLive(webhook, this.#clock.now()) &&
      (await isGone(this.tokenRest.delete(webhook.route as RouteLike, { auth: false })))
    )
      return true;
    if (!(this.lastInteractions.get(channelId)?.canView ?? !isOutOfReach)) return false;
    return this.#requests.inTurn({ queue: `delete ${channelId}`, lane: 'tidy' }, () =>
      isGone(this.#requests.rest.delete(Routes.channelMessage(channelId, id))),
    );
  }

  async #create(channelId: string, message: Message, nonce: string): Promise<Delivery> {
    const { body, files } = payloadOf(message);
    const request = { body: { ...body, nonce, enforce_nonce: true }, files };
    const made = (await this.#requests.rest.post(Routes.channelMessages(channelId), request)) as APIMessage;
    const isSure = textOf(made) === textOf(body);
    return {
      message: { id: made.id, channelId, isV2: isV2(made) },
      as: 'new',
      isSure,
      hasPinged: Boolean(message.ping?.length),
    };
  }

  /** It may turn out that files are no longer allowed. */
  async #withOrWithoutFile<T>(draw: Draw, canAttach: boolean, send: (message: Message) => Promise<T>): Promise<T> {
    const message = await draw(canAttach);
    return withFallback(message, send).catch(async (error: unknown) => {
      if (!message.file || !isPermanent(error) || error.code !== Code.MissingPermissions) throw error;
      return withFallback(await draw(false), send);
    });
  }

  async #followUp(where: Place, draw: Draw, before?: () => Promise<void>): Promise<Delivery | null> {
    const { channelId, canPost, canAttach } = this.#latest(where);
    const last = this.lastInteractions.get(channelId);
    if (!last) return null;
    const { token } = last;
    await last.answered;
    await before?.();
    const message = await draw(canAttach);
    const route = Routes.webhook(token.applicationId, token.token);
    const request = withFallback(message, (form) =>
      this.#requests.rest.post(route, { ...payloadOf(form), auth: false }),
    );
    const made = (await this.#requests.unlessRefused(request)) as APIMessage | null;
    if (!made) {
      if (this.lastInteractions.get(channelId) === last) this.lastInteractions.delete(channelId);
      return null;
    }
    const posted = {
      id: made.id,
      channelId,
      webhook: addressOf(token, made.id),
      isOutOfReach: !canPost,
      isV2: isV2(made),
    };
    return { message: posted, as: 'new', isSure: true, hasPinged: Boolean(message.ping?.length) };
  }

  /** A recent interaction knows the channel's permissions better than a stored row does. */
  #latest(place: Place): Place {
    const seen = this.lastInteractions.get(place.channelId)?.place;
    return seen ? { ...place, canPost: seen.canPost, canAttach: seen.canAttach } : place;
  }
}
