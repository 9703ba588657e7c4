import {
  type APIUser,
  REST,
  type RESTGetAPIApplicationActivityInstanceResult,
  type RESTPostOAuth2AccessTokenResult,
  Routes,
} from 'discord.js';
import type { Identify } from '../../app/live/activity.js';
import { languageOf } from '../../i18n/index.js';
import type { Chat } from '../chat.js';
import { isPermanent, REST_SETTINGS } from '../posting/rest.js';

/** Learns from Discord, and never from the page, who is in an Activity and in which channel. */
export function identifyThrough(chat: Chat, clientId: string, clientSecret: string): Identify {
  // Its own client, since discord.js forgets the bot's token when a request is answered with 401.
  const oauth = new REST({ ...REST_SETTINGS, api: chat.apiUrl, retries: 0, rejectOnRateLimit: () => true });
  const { requests } = chat;

  const identify: Identify = async (code, instanceId) => {
    const { access_token: accessToken } = (await oauth.post(Routes.oauth2TokenExchange(), {
      auth: false,
      passThroughBody: true,
      headers: { 'Content-Type': 'application/x-www-form-urlencoded' },
      body: new URLSearchParams({
        client_id: clientId,
        client_secret: clientSecret,
        grant_type: 'authorization_code',
        code,
      }).toString(),
    })) as RESTPostOAuth2AccessTokenResult;
    const bearer = { auth: false, headers: { Authorization: `Bearer ${accessToken}` } };
    const user = (await oauth.get(Routes.user(), bearer)) as APIUser;
    const route = Routes.applicationActivityInstance(clientId, instanceId);
    const { users, location } = (await requests.inTurn({ queue: `instance ${instanceId}`, lane: 'board' }, () =>
      requests.rest.get(route),
    )) as RESTGetAPIApplicationActivityInstanceResult;
    if (!users.includes(user.id)) return null;

    chat.names.note(user);
    const place = {
      guildId: location.guild_id ?? null,
      channelId: location.channel_id,
      language: languageOf(user.locale),
      canPost: false,
      canAttach: false,
    };
    return { userId: user.id, place, accessToken };
  };

  return (code, instanceId) =>
    identify(code, instanceId).catch((error: unknown) => {
      if (!isPermanent(error)) throw error;
      if (error.code === 'invalid_client')
        chat.app.log.warn('Discord rejected DISCORD_CLIENT_SECRET, so no Activity can open');
      return null;
    });
}
