// An interaction's life: sent to the bot, acknowledged once within 3 s, then a token for 15 minutes.
import { randomUUID } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import type { Activities } from './activities.js';
import { type Act, INTERACTION, interactionJson } from './acts.js';
import { type Choice, suggestionsBody, suitsOption } from './command-schema.js';
import { ApiError, invalidField, parseBody } from './errors.js';
import type { Gateway } from './gateway.js';
import { EPHEMERAL, messageBody } from './message-schema.js';
import { blankMessage, createMessage, type Draft, editMessage } from './messages.js';
import { type Modal, modalBody } from './modal-schema.js';
import { botIsPresent, type Channel, type Message } from './model.js';
import { record, type State } from './state.js';
import { messageJson } from './wire.js';

const CALLBACK = { reply: 4, deferReply: 5, deferUpdate: 6, update: 7, suggest: 8, modal: 9, launch: 12 } as const;

const RESPONSE_MS = 3000;
const TOKEN_MS = 15 * 60_000;
const USER_INSTALL_FOLLOW_UPS = 5;
const MAX_TOKENS = 30_000;

const callbackBody = z.object({ type: z.enum(CALLBACK), data: z.unknown().optional() });

/** What they first saw come of it. After a deferral, that is whatever followed. */
export type Outcome =
  | { readonly kind: 'new' | 'edit'; readonly message: Message }
  | { readonly kind: 'modal'; readonly modal: Modal }
  | { readonly kind: 'suggestions'; readonly choices: Choice[] }
  | { readonly kind: 'activity'; readonly instanceId: string }
  | { readonly kind: 'nothing' };

/** What Discord shows as "This interaction failed". */
export class InteractionFailed extends Error {}

interface Interaction extends Act {
  readonly id: string;
  readonly settle: (outcome: Outcome | InteractionFailed) => void;
  expiresAt: number;
  stage: 'waiting' | 'acknowledged' | 'missed';
  /** An injected fault or a lost connection touched it, so a late or repeated answer is not the bot's bug. */
  excused: boolean;
  followUps: number;
  originalId?: string;
  instanceId?: string;
  timer?: NodeJS.Timeout;
  /** What the timer will do. */
  giveUp?: () => void;
}

function allowedCallbacks({ type, message }: Act): number[] {
  if (type === INTERACTION.autocomplete) return [CALLBACK.suggest];
  return [
    CALLBACK.reply,
    CALLBACK.deferReply,
    CALLBACK.launch,
    ...(message ? [CALLBACK.deferUpdate, CALLBACK.update] : []),
    ...(type === INTERACTION.modalSubmit ? [] : [CALLBACK.modal]),
  ];
}

function waitFor(interaction: Interaction, ms: number, giveUp: () => void): void {
  clearTimeout(interaction.timer);
  interaction.giveUp = giveUp;
  interaction.timer = setTimeout(giveUp, ms);
}

export class Interactions {
  private readonly byToken = new LRUCache<string, Interaction>({ max: MAX_TOKENS });
  private readonly unsettled = new Set<Interaction>();

  constructor(
    private readonly state: State,
    private readonly gateway: Gateway,
    private readonly activities: Activities,
  ) {}

  send(act: Act): Promise<Outcome> {
    return new Promise((resolve, reject) => {
      if (this.state.application.interactionsEndpointUrl) {
        throw new InteractionFailed('The application did not respond: its interactions go to an endpoint URL');
      }
      const token = randomUUID();
      const interaction: Interaction = {
        ...act,
        id: this.state.newId(),
        expiresAt: this.state.now() + TOKEN_MS,
        stage: 'waiting',
        excused: false,
        followUps: 0,
        settle: (outcome) => {
          clearTimeout(interaction.timer);
          this.unsettled.delete(interaction);
          if (outcome instanceof InteractionFailed) reject(outcome);
          else resolve(outcome);
        },
      };
      if (
        !this.gateway.dispatch(
          act.channel.server,
          'INTERACTION_CREATE',
          interactionJson(this.state, act, interaction.id, token),
        )
      ) {
        throw new InteractionFailed('The application did not respond: the bot is not connected');
      }
      this.byToken.set(token, interaction);
      this.unsettled.add(interaction);
      this.failAfter(interaction, RESPONSE_MS, 'was not acknowledged within 3 s');
    });
  }

  /** Returns the body that `with_response` asks for. */
  callback(id: string, token: string, json: unknown, uploads: Draft['uploads']): () => object {
    const interaction = this.byToken.get(token);
    if (interaction?.id !== id || interaction.stage === 'missed') throw new ApiError('unknownInteraction');
    if (interaction.stage === 'acknowledged') throw new ApiError('alreadyAcknowledged');
    const { type, data = {} } = parseBody(callbackBody, json);
    if (!allowedCallbacks(interaction).includes(type)) {
      throw invalidField('type', `Callback ${type} cannot answer an interaction of type ${interaction.type}`);
    }
    const message = this.respond(interaction, type, data, uploads);
    interaction.stage = 'acknowledged';
    if (interaction.message) this.state.emit('acknowledged', interaction.message, interaction.user);
    interaction.originalId = (message ?? interaction.message)?.id;
    return () => ({
      interaction: {
        id,
        type: interaction.type,
        activity_instance_id: interaction.instanceId,
        response_message_id: message?.id,
        response_message_loading: message?.loading ?? false,
        response_message_ephemeral: message?.onlyFor !== undefined,
      },
      resource: {
        type,
        activity_instance: interaction.instanceId && { id: interaction.instanceId },
        message: message && !message.loading ? messageJson(this.state, message) : undefined,
      },
    });
  }

  followUp(token: string, draft: Draft): Message {
    const interaction = this.webhook(token);
    const original = this.state.messages.get(interaction.originalId ?? '');
    if (original?.loading) return this.edit(token, '@original', draft);
    if (!botIsPresent(interaction.channel) && interaction.followUps >= USER_INSTALL_FOLLOW_UPS) {
      throw new ApiError('tooManyFollowUps');
    }
    const message = createMessage(this.state, interaction.channel, draft, this.origin(interaction, draft.body.flags));
    interaction.followUps++;
    interaction.settle({ kind: 'new', message });
    return message;
  }

  /** A token reaches the original response, as `@original`, and its own follow-ups. */
  message(token: string, id: string): Message {
    const interaction = this.webhook(token);
    const message = this.state.messages.get(id === '@original' ? (interaction.originalId ?? '') : id);
    if (message && (message.id === interaction.originalId || message.cause?.id === interaction.id)) return message;
    throw new ApiError('unknownMessage');
  }

  edit(token: string, id: string, draft: Draft): Message {
    const old = this.message(token, id);
    const message = editMessage(this.state, old, draft);
    this.webhook(token).settle({ kind: old.loading ? 'new' : 'edit', message });
    return message;
  }

  delete(token: string, id: string): void {
    const message = this.message(token, id);
    this.state.deleteMessage(message.id);
    this.webhook(token).settle({ kind: 'nothing' });
  }

  channelOf(token: string): Channel | undefined {
    return this.byToken.peek(token)?.channel;
  }

  excuse(token: string): void {
    const interaction = this.byToken.peek(token);
    if (interaction) interaction.excused = true;
  }

  isExcused(token: string): boolean {
    return this.byToken.peek(token)?.excused ?? false;
  }

  expireTokens(): void {
    for (const interaction of this.byToken.values()) interaction.expiresAt = 0;
    for (const { stage, settle } of this.unsettled) {
      if (stage === 'acknowledged') settle(new InteractionFailed('The token expired before the reply came'));
    }
  }

  endWaits(): void {
    for (const { giveUp } of this.unsettled) giveUp?.();
  }

  /** Leaves whoever still waits waiting: nobody is left to handle a rejection. */
  close(): void {
    for (const { timer } of this.unsettled) clearTimeout(timer);
  }

  private respond(
    interaction: Interaction,
    type: number,
    data: unknown,
    uploads: Draft['uploads'],
  ): Message | undefined {
    const { state } = this;
    const { channel, settle } = interaction;
    if (type === CALLBACK.modal) settle({ kind: 'modal', modal: parseBody(modalBody, data) });
    else if (type === CALLBACK.suggest) {
      const { choices } = parseBody(suggestionsBody, data);
      if (!choices.every((choice) => suitsOption(choice, interaction.focusedType ?? 0))) {
        throw invalidField('data.choices', "A value does not have the option's type");
      }
      settle({ kind: 'suggestions', choices });
    } else if (type === CALLBACK.launch) {
      interaction.instanceId = this.activities.join(interaction.user, channel);
      settle({ kind: 'activity', instanceId: interaction.instanceId });
    } else if (type === CALLBACK.deferUpdate) {
      // Nothing need follow this acknowledgement, so the wait for an edit is short.
      waitFor(interaction, RESPONSE_MS, () => settle({ kind: 'nothing' }));
    } else if (type === CALLBACK.deferReply) {
      const origin = this.origin(interaction, parseBody(messageBody, data).flags);
      this.failAfter(interaction, TOKEN_MS, 'was deferred and never answered');
      return state.publish({ ...blankMessage(state, channel), ...origin, loading: true });
    } else {
      // Unlike an edit, an update has been seen to drop the files that it does not list.
      const draft = { body: { attachments: [], ...parseBody(messageBody, data) }, uploads };
      const message =
        type === CALLBACK.reply
          ? createMessage(state, channel, draft, this.origin(interaction, draft.body.flags))
          : editMessage(state, this.clickedMessage(interaction, draft), draft);
      settle({ kind: type === CALLBACK.reply ? 'new' : 'edit', message });
      return message;
    }
    return undefined;
  }

  private clickedMessage(interaction: Interaction, { body }: Draft): Message {
    const message = this.state.messages.get(interaction.message?.id ?? '');
    // The bot cannot know that the message was deleted, or its thread archived, since the tap.
    if (!message || message.channel.archived) interaction.excused = true;
    if (!message) throw new ApiError('unknownMessage');
    if (message.v2 && !interaction.message?.v2 && body.content) throw new ApiError('overtaken');
    return message;
  }

  private failAfter(interaction: Interaction, ms: number, what: string): void {
    const { server } = interaction.channel;
    const connection = this.gateway.connectionFor(server);
    waitFor(interaction, ms, () => {
      const complaint = `${interaction.command ? `/${interaction.command}` : JSON.stringify(interaction.data)} ${what}`;
      if (!connection || connection !== this.gateway.connectionFor(server)) interaction.excused = true;
      if (!interaction.excused) record(this.state.violations, complaint);
      if (interaction.stage === 'waiting') interaction.stage = 'missed';
      interaction.settle(new InteractionFailed(`This interaction failed: ${complaint}`));
    });
  }

  private webhook(token: string): Interaction {
    const interaction = this.byToken.get(token);
    if (interaction?.stage !== 'acknowledged') throw new ApiError('unknownWebhook');
    if (this.state.now() > interaction.expiresAt) throw new ApiError('expiredToken');
    if (!this.state.channels.has(interaction.channel.id)) throw new ApiError('unknownChannel');
    return interaction;
  }

  private origin(
    { id, type, user, command, channel, originalId }: Interaction,
    flags?: number | null,
  ): Pick<Message, 'cause' | 'onlyFor'> {
    const forced = channel.server?.bot === 'absent' && !channel.server.externalApps;
    return {
      cause: { id, type, user, command, originalId },
      onlyFor: forced || (flags ?? 0) & EPHEMERAL ? user : undefined,
    };
  }
}
