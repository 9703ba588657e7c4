import { type Command, commandsBody } from './command-schema.js';
import { ApiError, invalidField, parseBody } from './errors.js';
import type { Gateway } from './gateway.js';
import type { ApiRequest, Routes } from './rest.js';
import { type State, stableId } from './state.js';
import { userJson } from './wire.js';

/** The endpoints a bot calls on starting: who it is, where the gateway is, and its commands. */
export function applicationRoutes(state: State, gateway: Gateway, shards: number): Routes {
  const integrationTypes: (0 | 1)[] = state.userInstalls ? [0, 1] : [0];

  function scopeOf([applicationId, serverId]: string[]): string {
    if (applicationId !== state.bot.id) throw new ApiError('unknownApplication');
    if (serverId && (state.servers.get(serverId)?.bot ?? 'absent') === 'absent') throw new ApiError('missingAccess');
    return serverId ?? 'global';
  }

  function list({ params, query }: ApiRequest): unknown {
    const commands = state.commands.get(scopeOf(params)) ?? [];
    if (query.get('with_localizations') === 'true') return commands;
    return JSON.parse(JSON.stringify(commands, (key, value) => (key.endsWith('_localizations') ? undefined : value)));
  }

  function replace({ params, json }: ApiRequest): Command[] {
    const scope = scopeOf(params);
    const commands = parseBody(commandsBody, json).map((command, index): Command => {
      if (!state.userInstalls && command.integration_types?.includes(1)) {
        throw invalidField(`${index}.integration_types`, 'This application does not allow user installs');
      }
      return {
        ...command,
        id: stableId(`command ${scope} ${command.name}`),
        application_id: state.bot.id,
        version: state.newId(),
        guild_id: params[1],
        integration_types: command.integration_types ?? integrationTypes,
      };
    });
    state.commands.set(scope, commands);
    state.emit('commands');
    return commands;
  }

  return {
    'GET /gateway/bot': () => ({
      url: gateway.url,
      shards,
      session_start_limit: {
        total: 1000,
        remaining: Math.max(0, 1000 - gateway.identifies),
        reset_after: 86_400_000,
        max_concurrency: 16,
      },
    }),
    'GET /(?:oauth2/)?applications/@me': () => ({
      id: state.bot.id,
      name: state.bot.name,
      description: '',
      icon: null,
      flags: 0,
      bot: userJson(state.bot),
      bot_public: true,
      integration_types_config: Object.fromEntries(integrationTypes.map((type) => [type, {}])),
    }),
    'GET /users/*': ({ params: [id] }) => {
      const user = id === '@me' ? state.bot : state.users.get(id);
      if (!user) throw new ApiError('unknownUser');
      return userJson(user);
    },
    'GET /applications/*/commands': list,
    'GET /applications/*/guilds/*/commands': list,
    'PUT /applications/*/commands': replace,
    'PUT /applications/*/guilds/*/commands': replace,
  };
}
