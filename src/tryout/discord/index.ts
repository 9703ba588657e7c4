import { Activities } from './activities.js';
import { applicationRoutes } from './application-routes.js';
import { channelRoutes } from './channel-routes.js';
import { Gateway } from './gateway.js';
import { interactionRoutes } from './interaction-routes.js';
import { Interactions } from './interactions.js';
import { type Conditions, Network } from './network.js';
import { Places } from './places.js';
import { Rest } from './rest.js';
import { serverRoutes } from './server-routes.js';
import { type Application, State } from './state.js';

export interface Discord {
  readonly state: State;
  readonly network: Network;
  readonly gateway: Gateway;
  readonly places: Places;
  readonly activities: Activities;
  readonly interactions: Interactions;
  readonly rest: Rest;
}

export interface DiscordOptions extends Partial<Application> {
  /** The shard count that Discord recommends. */
  readonly shards?: number;
  /** By default every request is answered at once, and channels have no limit. */
  readonly network?: Conditions;
}

export function createDiscord(origin: string, options: DiscordOptions): Discord {
  const { userInstalls = true, interactionsEndpointUrl = null, requireCodeGrant = false, shards = 1 } = options;
  const state = new State(origin, {
    userInstalls,
    activities: options.activities ?? false,
    interactionsEndpointUrl,
    requireCodeGrant,
  });
  const network = new Network();
  network.set(options.network ?? {});
  const gateway = new Gateway(state);
  const places = new Places(state, gateway);
  const activities = new Activities(state);
  const interactions = new Interactions(state, gateway, activities);
  const rest = new Rest(state, network, interactions, activities, {
    ...interactionRoutes(state, interactions),
    ...channelRoutes(state, places),
    ...serverRoutes(state),
    ...applicationRoutes(state, gateway, shards),
    ...activities.endpoints(),
  });
  return { state, network, gateway, places, activities, interactions, rest };
}
