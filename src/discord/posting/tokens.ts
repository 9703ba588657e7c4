import { LRUCache } from 'lru-cache';
import type { Place } from '../../app/app.js';
import { MINUTE } from '../../match/index.js';
import type { Webhook } from '../interactions/webhook.js';

const KEPT = { max: 2000, ttl: 14 * MINUTE };

export interface ChannelToken {
  readonly webhook: Webhook;
  readonly place: Place;
  /** A follow-up has to wait for the interaction's own answer. */
  readonly answered: Promise<unknown>;
}

export interface MessageToken {
  readonly webhook: Webhook;
  /** The message's id, or `@original`. */
  readonly target: string;
}

/**
 * The tokens of recent interactions. Where the bot is no member they are its only way to post, edit or delete.
 * Losing one costs tidiness or promptness, never a game.
 */
export class RecentTokens {
  readonly byChannel = new LRUCache<string, ChannelToken>(KEPT);
  readonly byMessage = new LRUCache<string, MessageToken>(KEPT);

  async followUp(webhook: Webhook, ...sent: Parameters<Webhook['followUp']>): Promise<string> {
    const target = await webhook.followUp(...sent);
    this.byMessage.set(target, { webhook, target });
    return target;
  }
}
