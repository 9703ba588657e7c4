import { DiscordAPIError, REST, RESTJSONErrorCodes } from 'discord.js';
import type { Message } from './message.js';

/** Discord said no, and would say so again. discord.js reports a 429 and a 5xx differently. */
export const isPermanent = (error: unknown): error is DiscordAPIError => error instanceof DiscordAPIError;

/** discord.js would keep a queue for each interaction's token for an hour. */
export const REST_SETTINGS = { handlerSweepInterval: 10_000, timeout: 8000 } as const;

/** Interactions are exempt from Discord's global limit, so they get a client that does not wait for it. */
export function interactionRest(api: string): REST {
  return new REST({ ...REST_SETTINGS, api, globalRequestsPerSecond: Number.POSITIVE_INFINITY });
}

/**
 * A client that neither repeats a request nor waits out a limit. A repeat could make a second thread or follow-up,
 * and a board that had waited would be out of date when it landed.
 */
export function oneShotRest(api: string, token: string): REST {
  return new REST({ ...REST_SETTINGS, api, retries: 0, rejectOnRateLimit: () => true }).setToken(token);
}

export const isMalformed = (error: unknown): boolean =>
  isPermanent(error) && error.code === RESTJSONErrorCodes.InvalidFormBodyOrContentType;

export function withFallback<T>(message: Message, send: (message: Message) => Promise<T>): Promise<T> {
  return send(message).catch((error: unknown) => {
    if (!message.fallback || !isMalformed(error)) throw error;
    return send({ ...message.fallback(), ping: message.ping });
  });
}
