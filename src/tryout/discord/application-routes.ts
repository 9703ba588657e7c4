import { COMMAND, type Command, commandsBody, HANDLER } from './command-schema.js';
import type { ApiRequest, Endpoints } from './endpoints.js';
import { ApiError, invalidField, parseBody } from './errors.js';
import type { Gateway } from './gateway.js';
import { type State, stableId } from './state.js';
import { userJson } from './wire.js';

const EMBEDDED = 1 << 17;

function entryPoint(state: State): Command {
  return {
    id: stableId('command global launch'),
    application_id: state.bot.id,
    version: state.newId(),
    type: COMMAND.entryPoint,
    handler: HANDLER.discord,
    name: 'launch',
    description: 'Launch an activity',
    default_member_permissions: null,
    contexts: [0, 1, 2],
    integration_types: state.application.userInstalls ? [0, 1] : [0],
    nsfw: false,
  };
}

/** The endpoints a bot calls on starting: who it is, where the gateway is, and its commands. */
export function applicationRoutes(state: State, gateway: Gateway, shards: number): Endpoints {
  const { application } = state;
  const integrationTypes: (0 | 1)[] = application.userInstalls ? [0, 1] : [0];
  if (application.activities) state.commands.set('global', [entryPoint(state)]);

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
      if (!application.userInstalls && command.integration_types?.includes(1)) {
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
    const hasEntryPoint = commands.some(({ type }) => type === COMMAND.entryPoint);
    const needsEntryPoint = application.activities && scope === 'global';
    if (needsEntryPoint && !hasEntryPoint) throw new ApiError('entryPointRemoved');
    if (hasEntryPoint && !needsEntryPoint) throw invalidField('type', 'An Entry Point is global, and needs Activities');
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
      flags: application.activities ? EMBEDDED : 0,
      bot: userJson(state.bot),
      bot_public: true,
      bot_require_code_grant: application.requireCodeGrant,
      interactions_endpoint_url: application.interactionsEndpointUrl,
      approximate_guild_count: [...state.servers.values()].filter(({ bot }) => bot !== 'absent').length,
      integration_types_config: Object.fromEntries(integrationTypes.map((type) => [type, {}])),
    }),
    'GET /users/*': ({ params: [id], caller }) => {
      const user = id === '@me' ? caller : state.users.get(id);
      if (!user) throw new ApiError('unknownUser');
      return userJson(user);
    },
    'GET /applications/*/commands': list,
    'GET /applications/*/guilds/*/commands': list,
    'PUT /applications/*/commands': replace,
    'PUT /applications/*/guilds/*/commands': replace,
  };
}
