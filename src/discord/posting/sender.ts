import {
  type APIMessage,
  ChannelType,
  RateLimitError,
  type REST,
  RESTJSONErrorCodes,
  Routes,
  ThreadAutoArchiveDuration,
} from 'discord.js';
import type { Logger } from 'pino';
import type { App, Place, Poster, Shown, StoredMatch } from '../../app/app.js';
import type { News, Sheet } from '../../app/tournaments/sheet.js';
import { describeVariant } from '../../i18n/describe-rules.js';
import { wordsIn } from '../../i18n/index.js';
import { peopleIn } from '../../match/index.js';
import { isPermanent, payloadOf } from '../interactions/webhook.js';
import { matchMessage } from '../play/views/board.js';
import { offerMessage, reminderMessage } from '../play/views/notices.js';
import { type MatchScene, sharedScene } from '../play/views/scene.js';
import { newsMessage, signUpMessage } from '../tournaments/views/tournament.js';
import { dotted, type Message } from './message.js';
import { type Lane, Outbox, ShedError } from './outbox.js';
import type { RecentTokens } from './tokens.js';

/** Posts through the channel where the bot may, and otherwise through a recent interaction's token. */
export class DiscordPoster implements Poster {
  readonly outbox = new Outbox();
  readonly #rest: REST;
  readonly #tokens: RecentTokens;
  readonly #log: Logger;

  constructor(rest: REST, tokens: RecentTokens, log: Logger) {
    this.#rest = rest;
    this.#tokens = tokens;
    this.#log = log;
  }

  async show(app: App, stored: StoredMatch): Promise<Shown | null> {
    const { id, match, messageId } = stored;
    const place = this.#latest(stored.place);
    const scene = await sharedScene(app, stored, place);
    const message = matchMessage(scene);

    const isComputerReply = match.phase === 'running' && match.terms.level !== null && !message.ping?.length;
    if (messageId && (match.phase === 'closed' || isComputerReply) && (await this.#edit(place, messageId, message))) {
      return { messageId, edited: true };
    }
    if (match.phase === 'closed') return null;
    const asText = (): Message => matchMessage({ ...scene, canAttach: false } satisfies MatchScene);
    // With the message that it replaces in the nonce, a redraw of the same turn is not taken for a retry.
    const posted = await this.post(
      place,
      message,
      `${id}-${match.turn}-${messageId?.slice(-8) ?? ''}`,
      'board',
      asText,
    );
    return posted ? { messageId: posted, edited: false } : null;
  }

  async offer(app: App, stored: StoredMatch): Promise<string | null> {
    const { id, match, version, place } = stored;
    if (!match.offer) return null;
    return this.post(
      place,
      offerMessage(await sharedScene(app, stored), match.offer),
      `${id}-offer-${version}`,
      'board',
    );
  }

  remind(stored: StoredMatch): Promise<string | null> {
    const { id, match, place } = stored;
    return this.post(place, reminderMessage(stored), `${id}-${match.turn}-r${match.clock.reminders}`, 'reminder');
  }

  async openThread({ id, match, place }: StoredMatch): Promise<string | null> {
    const words = wordsIn(place.language);
    const body = {
      name: dotted(words.board.game(id), describeVariant(words, match.terms.variant)),
      type: ChannelType.PublicThread,
      auto_archive_duration: ThreadAutoArchiveDuration.OneWeek,
    };
    const thread = await this.#queued('board', () => this.#rest.post(Routes.threads(place.channelId), { body }));
    if (!thread) return null;
    const threadId = (thread as { id: string }).id;
    for (const player of peopleIn(match))
      this.#whenIdle('reminder', () => this.#rest.put(Routes.threadMembers(threadId, player)));
    return threadId;
  }

  async keepThreadOpen(threadId: string): Promise<void> {
    // Discord counts a change of the idle time as activity.
    for (const minutes of [ThreadAutoArchiveDuration.ThreeDays, ThreadAutoArchiveDuration.OneWeek]) {
      const body = { archived: false, auto_archive_duration: minutes };
      if (!(await this.#queued('reminder', () => this.#rest.patch(Routes.channel(threadId), { body })))) return;
    }
  }

  async showSignUp(sheet: Sheet): Promise<string | null> {
    const { id, place, messageId } = sheet.tournament;
    const message = signUpMessage(wordsIn(place.language), sheet);
    if (!messageId) return this.post(place, message, `${id}-sign-up`, 'board');
    return (await this.#edit(this.#latest(place), messageId, message)) ? messageId : null;
  }

  async announce(sheet: Sheet, news: News, games: readonly StoredMatch[]): Promise<void> {
    const { id, place, newsPosted } = sheet.tournament;
    await this.post(
      place,
      newsMessage(wordsIn(place.language), sheet, news, games),
      `${id}-news-${newsPosted}`,
      'board',
    );
  }

  remove(place: Place, messageId: string): void {
    const token = this.#tokens.byMessage.get(messageId);
    this.#tokens.byMessage.delete(messageId);
    const inChannel = async (): Promise<void> => {
      if (this.#latest(place).canPost) await this.#rest.delete(Routes.channelMessage(place.channelId, messageId));
    };
    this.#whenIdle('tidy', async () => {
      if (!token) return inChannel();
      try {
        await token.webhook.remove(token.target);
      } catch (error) {
        if (isPermanent(error) && error.code !== RESTJSONErrorCodes.UnknownMessage) await inChannel();
      }
    });
  }

  /** Returns the new message's id. `withoutFile` is sent where it turns out that files are not allowed. */
  async post(
    where: Place,
    message: Message,
    nonce: string,
    lane: Lane,
    withoutFile?: () => Message,
  ): Promise<string | null> {
    const { channelId, canPost } = this.#latest(where);
    const inChannel = async (content: Message): Promise<string> => {
      const { body, files } = payloadOf(content);
      const request = { body: { ...body, nonce, enforce_nonce: true }, files };
      return ((await this.#rest.post(Routes.channelMessages(channelId), request)) as APIMessage).id;
    };
    const attempt = (): Promise<string> =>
      inChannel(message).catch((error: unknown) => {
        const isForbidden = isPermanent(error) && error.code === RESTJSONErrorCodes.MissingPermissions;
        if (isForbidden && message.file && withoutFile) return this.outbox.send(lane, () => inChannel(withoutFile()));
        throw error;
      });
    return (canPost ? await this.#queued(lane, attempt) : null) ?? this.#followUp(channelId, message);
  }

  async #followUp(channelId: string, message: Message): Promise<string | null> {
    const token = this.#tokens.byChannel.get(channelId);
    if (!token) return null;
    await token.answered;
    const sent = await this.#unlessRefused(this.#tokens.followUp(token.webhook, message));
    if (sent) return sent;
    if (this.#tokens.byChannel.get(channelId) === token) this.#tokens.byChannel.delete(channelId);
    return null;
  }

  async #edit(place: Place, messageId: string, message: Message): Promise<boolean> {
    const token = this.#tokens.byMessage.get(messageId);
    if (token && (await this.#unlessRefused(token.webhook.edit(token.target, message))) !== null) return true;
    this.#tokens.byMessage.delete(messageId);
    const route = Routes.channelMessage(place.channelId, messageId);
    return place.canPost && (await this.#queued('board', () => this.#rest.patch(route, payloadOf(message)))) !== null;
  }

  /** A recent interaction knows the channel's permissions better than a stored row does. */
  #latest(place: Place): Place {
    const seen = this.#tokens.byChannel.get(place.channelId)?.place;
    return seen ? { ...place, canPost: seen.canPost, canAttach: seen.canAttach } : place;
  }

  #queued<T>(lane: Lane, request: () => Promise<T>): Promise<T | null> {
    return this.#unlessRefused(this.outbox.send(lane, request));
  }

  async #unlessRefused<T>(request: Promise<T>): Promise<T | null> {
    try {
      return await request;
    } catch (err) {
      if (err instanceof RateLimitError) return null;
      if (!isPermanent(err)) throw err;
      this.#log.info({ code: err.code, reason: err.message }, 'Discord refused a post');
      return null;
    }
  }

  #whenIdle(lane: Lane, request: () => Promise<unknown>): void {
    this.outbox.send(lane, request).catch((err: unknown) => {
      if (!(err instanceof ShedError)) this.#log.debug({ err }, 'could not tidy up');
    });
  }
}
