import { applicationRoutes } from './application-routes.js';
import { channelRoutes } from './channel-routes.js';
import { Gateway } from './gateway.js';
import { interactionRoutes } from './interaction-routes.js';
import { Interactions } from './interactions.js';
import { Places } from './places.js';
import { Rest } from './rest.js';
import { State } from './state.js';

export interface Discord {
  readonly state: State;
  readonly gateway: Gateway;
  readonly places: Places;
  readonly interactions: Interactions;
  readonly rest: Rest;
}

export interface DiscordOptions {
  /** Whether the application allows user installs. It does by default. */
  readonly userInstalls?: boolean;
  /** The shard count that Discord recommends. */
  readonly shards?: number;
}

export function createDiscord(origin: string, { userInstalls = true, shards = 1 }: DiscordOptions): Discord {
  const state = new State(origin, userInstalls);
  const gateway = new Gateway(state);
  const places = new Places(state, gateway);
  const interactions = new Interactions(state, gateway);
  const rest = new Rest(state, interactions, {
    ...interactionRoutes(state, interactions),
    ...channelRoutes(state, places),
    ...applicationRoutes(state, gateway, shards),
  });
  return { state, gateway, places, interactions, rest };
}
