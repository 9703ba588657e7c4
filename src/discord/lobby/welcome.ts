import { type Guild, GuildFeature, PermissionFlagsBits as Permission } from 'discord.js';
import { BY_THE_APP, type Place } from '../../app/app.js';
import { NEW_FOR_MS, welcomeOnce } from '../../app/lobby/arrival.js';
import { serverLanguage } from '../../app/people/settings.js';
import { languageOf, wordsIn } from '../../i18n/index.js';
import type { Chat } from '../chat.js';
import type { Display, Wanted } from '../posting/display.js';
import { rowsOf } from '../posting/message.js';
import { playButton } from './views/play-button.js';

interface WelcomeNotes {
  readonly place: Place | null;
}

const WELCOME = { name: 'welcome', notes: { place: null } as WelcomeNotes };

/** Its subject is a server with the time at which the bot joined it. Once that is no longer new, it is forgotten. */
export const welcomeDisplay = ({ app }: Chat): Display<{ readonly until: number }, WelcomeNotes> => ({
  kind: WELCOME,
  async read(id) {
    const until = Number(id.split('.')[1]) + NEW_FOR_MS;
    return app.clock.now() < until ? { until } : null;
  },
  plan({ until }, { notes: { place } }) {
    const wanted: Wanted[] = place ? [{ slot: 'welcome', place, summary: { version: 1 }, by: 'edit' }] : [];
    return { wanted, againAt: until };
  },
  async draw(_, { place }) {
    const words = wordsIn((await serverLanguage(app, place.guildId)) ?? place.language);
    return { content: words.lobby.welcome, rows: rowsOf([playButton(words)]) };
  },
});

/** Null where the server has no system channel, or the bot may not post there. */
function systemPlaceOf({ id, systemChannel, members, features, preferredLocale }: Guild): Place | null {
  const held = members.me && systemChannel?.permissionsFor(members.me);
  if (!systemChannel || !held?.has([Permission.ViewChannel, Permission.SendMessages])) return null;
  const language = languageOf(features.includes(GuildFeature.Community) ? preferredLocale : undefined);
  return { guildId: id, channelId: systemChannel.id, language, canPost: true, canAttach: false };
}

/** For each time that the gateway tells of a server, which it also does at a login and after an outage. */
export async function welcomeIfNew({ app, poster, servers }: Chat, guildId: string): Promise<void> {
  const server = servers?.get(guildId);
  if (!server?.available) return;
  const place = systemPlaceOf(server);
  const subject = { kind: WELCOME, id: `${guildId}.${server.joinedTimestamp}`, guildId };
  await welcomeOnce(app, guildId, server.joinedTimestamp, async (sql) => {
    if (place) await poster.touch(sql, subject, BY_THE_APP, { notes: { place } });
  });
}
