import { erasePingRequests, pingRequestsOf } from '../../store/lobby.js';
import type { Part } from '../app.js';
import { followChallenge } from './pings.js';

export const LOBBY: Part = {
  matchChanged: (_app, sql, change) => followChallenge(sql, change),
  exportPerson: async (app, player) => ({
    pings: (await pingRequestsOf(app.database.sql, player)).map((request) => ({
      server: request.guild_id,
      channel: request.channel_id,
      lastPingedAt: request.pinged_at ? new Date(request.pinged_at).toISOString() : null,
      lastChallenge: request.match_id,
      ignored: request.ignored,
    })),
  }),
  erasePerson: (_app, sql, player) => erasePingRequests(sql, 'player', player),
  eraseServer: (_app, sql, guildId) => erasePingRequests(sql, 'guild_id', guildId),
};
