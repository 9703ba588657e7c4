import type { ApiRequest, Endpoints } from './endpoints.js';
import { ApiError } from './errors.js';
import type { Role, Server, User } from './model.js';
import { toBits } from './permission-bits.js';
import type { State } from './state.js';
import {
  activeThreadsJson,
  channelsJson,
  featuresOf,
  memberJson,
  rolesJson,
  serverProfileJson,
  userJson,
} from './wire.js';

const SERVERS_A_PAGE = 200;

/** The endpoints that read the bot's servers, and give and take their roles. */
export function serverRoutes(state: State): Endpoints {
  function serverOf({ params: [id] }: ApiRequest): Server {
    const server = state.servers.get(id);
    if (!server || server.bot === 'absent') throw new ApiError('unknownServer');
    return server;
  }

  function memberOf(request: ApiRequest): User {
    const user = state.users.get(request.params[1]);
    if (!user || serverOf(request).departed.has(user)) throw new ApiError('unknownMember');
    return user;
  }

  function grantableRole(request: ApiRequest): Role {
    const server = serverOf(request);
    const role = server.roles.get(request.params[2]);
    if (!role) throw new ApiError('unknownRole');
    // Of two roles at one position, the older is the higher.
    const isBelowBot = [...server.roles.values()].some(
      ({ id, position, members }) =>
        members.has(state.bot) &&
        (position === role.position ? BigInt(id) < BigInt(role.id) : position > role.position),
    );
    if (!server.permissions.has('ManageRoles') || role.managed || !isBelowBot) {
      throw new ApiError('missingPermissions');
    }
    return role;
  }

  return {
    'GET /users/@me/guilds': ({ query }) =>
      [...state.servers.values()]
        .filter(({ id, bot }) => bot !== 'absent' && BigInt(id) > BigInt(query.get('after') ?? 0))
        .sort((a, b) => Number(BigInt(a.id) - BigInt(b.id)))
        .slice(0, Number(query.get('limit') ?? SERVERS_A_PAGE))
        .map((server) => ({
          id: server.id,
          name: server.name,
          icon: null,
          owner: false,
          features: featuresOf(server),
          permissions: String(toBits(server.permissions)),
        })),
    'GET /guilds/*': (request) => serverProfileJson(state, serverOf(request)),
    'GET /guilds/*/roles': (request) => rolesJson(state, serverOf(request)),
    'GET /guilds/*/channels': (request) => channelsJson(state, serverOf(request)),
    'GET /guilds/*/threads/active': (request) => ({
      threads: activeThreadsJson(state, serverOf(request)),
      members: [],
    }),
    'GET /guilds/*/members/*': (request) => {
      const user = memberOf(request);
      return { ...memberJson(serverOf(request), user), permissions: undefined, user: userJson(user) };
    },
    'PUT /guilds/*/members/*/roles/*': (request) => {
      grantableRole(request).members.add(memberOf(request));
    },
    'DELETE /guilds/*/members/*/roles/*': (request) => {
      grantableRole(request).members.delete(memberOf(request));
    },
  };
}
