import { Routes } from 'discord.js';
import type { Place } from '../../app/app.js';
import { MINUTE } from '../../match/index.js';
import type { Posted } from '../../store/chat/postings.js';

/** Discord allows 15 minutes. */
export const TOKEN_LIFE_MS = 14 * MINUTE;
/** An interaction is answered within 3 s or never, so after this a job goes on in its place. */
export const ANSWER_GRACE_MS = 4000;

export type WebhookAddress = NonNullable<Posted['webhook']>;

export const isLive = (webhook: Posted['webhook'], now: number): webhook is WebhookAddress =>
  (webhook?.until ?? 0) > now;

/** An interaction's token. Where the bot is no member it is the only way to post, edit or delete. */
export interface Token {
  readonly applicationId: string;
  readonly token: string;
  readonly until: number;
}

export function addressOf({ applicationId, token, until }: Token, messageId = '@original'): WebhookAddress {
  return { route: Routes.webhookMessage(applicationId, token, messageId), until };
}

/** The latest interaction in a channel. */
export interface LastInteraction {
  readonly token: Token;
  readonly place: Place;
  /** The bot is a member who sees the channel, which is all that deleting its own messages needs. */
  readonly canView: boolean;
  /** A follow-up has to wait for the interaction's own answer. */
  readonly answered: Promise<unknown>;
}
