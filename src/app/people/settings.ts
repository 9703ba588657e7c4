import type { Language } from '../../i18n/index.js';
import { DEFAULT_TIME, parseTimeControl, type TimeControl, type TimeRefusal } from '../../match/index.js';
import { isRefusal, resolveVariant, type Variant, type VariantRefusal } from '../../rules/index.js';
import { type GuildSettings, givesThreads, loadGuildSettings, saveGuildSettings } from '../../store/guilds.js';
import { loadProfiles, type Profile, saveSettings, type UserSettings } from '../../store/users.js';
import type { App, Asker } from '../app.js';

export const profilesOf = (app: App, ids: readonly string[]): Promise<Profile[]> => loadProfiles(app.database.sql, ids);

export function changeUserSettings(app: App, id: string, changes: Partial<UserSettings>): Promise<UserSettings> {
  return app.database.write(async (sql) => {
    const [profile] = await loadProfiles(sql, [id]);
    const given = Object.entries(changes).filter(([, value]) => value !== undefined);
    const settings: UserSettings = { ...profile.settings, ...Object.fromEntries(given) };
    if (given.length > 0) await saveSettings(sql, id, settings);
    return settings;
  });
}

export async function changeGuildSettings(
  app: App,
  { isManager, place: { guildId } }: Asker,
  changes: GuildSettings,
): Promise<GuildSettings | { readonly refused: 'needs-manager' }> {
  if (!isManager || !guildId) return { refused: 'needs-manager' };
  return app.database.write(async (sql) => {
    const settings = { ...(await loadGuildSettings(sql, guildId)), ...changes };
    await saveGuildSettings(sql, guildId, settings);
    return settings;
  });
}

/** A game's settings as someone gave them. The clock is as typed. */
export interface WantedSetup extends Partial<Variant> {
  readonly clock?: string;
}

export interface Setup {
  readonly variant: Variant;
  readonly time: TimeControl;
  /** The server gives each game a thread of its own. */
  readonly wantsThread: boolean;
}

export type SetupRefusal = VariantRefusal | TimeRefusal;

/** Completes what was given with the server's defaults, then with ours. */
export async function resolveSetup(
  app: App,
  guildId: string | null,
  wanted: WantedSetup,
): Promise<Setup | SetupRefusal> {
  const defaults = await loadGuildSettings(app.database.sql, guildId);
  const variant = resolveVariant(wanted, defaults.variant);
  if (isRefusal(variant)) return variant;
  const time = wanted.clock === undefined ? (defaults.time ?? DEFAULT_TIME) : parseTimeControl(wanted.clock);
  return isRefusal(time) ? time : { variant, time, wantsThread: givesThreads(defaults) };
}

/** The language that a manager has set for what all can see. */
export async function serverLanguage(app: App, guildId: string | null): Promise<Language | undefined> {
  return (await loadGuildSettings(app.database.sql, guildId)).language;
}
