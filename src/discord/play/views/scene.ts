import { messageLink, userMention } from 'discord.js';
import type { App, Place, Profile, StoredMatch } from '../../../app/app.js';
import { levelOf } from '../../../app/matches/computer.js';
import { wearsCap } from '../../../app/people/penalties.js';
import { ratingChangeOf, type StoredRatedGame } from '../../../app/people/ratings.js';
import { profilesOf } from '../../../app/people/settings.js';
import { type Catalogue, wordsIn } from '../../../i18n/index.js';
import { actingPlayer, COMPUTER, isPerson, type PlayerId, peopleIn } from '../../../match/index.js';
import type { Theme } from '../../../render/view.js';
import type { Seat } from '../../../rules/index.js';
import type { Call } from '../../interactions/call.js';

/** A match, and all else that its messages are drawn from. */
export interface MatchScene {
  readonly stored: StoredMatch;
  readonly words: Catalogue;
  readonly profiles: readonly Profile[];
  readonly theme: Theme | undefined;
  readonly canAttach: boolean;
  readonly now: number;
  readonly ratingChange: StoredRatedGame | null;
}

/** For the channel: in its language, and in the theme of the player who must act, or else of the other. */
export async function sharedScene(app: App, stored: StoredMatch, place: Place = stored.place): Promise<MatchScene> {
  const profiles = await profilesOf(app, peopleIn(stored.match));
  const actor = profiles.find(({ id }) => id === actingPlayer(stored.match));
  const theme = actor?.settings.theme ?? profiles.find(({ settings }) => settings.theme)?.settings.theme ?? undefined;
  // A DM keeps the language that its game began in, rather than changing with each player's move.
  const words = wordsIn(place.guildId ? place.language : stored.place.language);
  const ratingChange = await ratingChangeOf(app, stored);
  return { stored, words, profiles, theme, canAttach: place.canAttach, now: Date.now(), ratingChange };
}

/** For the caller alone: in their language and theme. */
export async function privateScene({ app, words, profile, place }: Call, stored: StoredMatch): Promise<MatchScene> {
  return { ...(await sharedScene(app, stored, place)), words, theme: profile.settings.theme ?? undefined };
}

export function mentionOf(words: Catalogue, player: PlayerId | null, profiles: readonly Profile[] = []): string {
  if (!isPerson(player)) return player === COMPUTER ? words.names.computer : words.names.anonymous;
  const isCapped = profiles.some((profile) => profile.id === player && wearsCap(profile, Date.now()));
  return isCapped ? `🧢 ${userMention(player)}` : userMention(player);
}

export function nameAt(
  { stored: { match }, words, profiles }: Pick<MatchScene, 'stored' | 'words' | 'profiles'>,
  seat: Seat,
): string {
  const player = match.players[seat];
  if (player === COMPUTER) return words.names.computerAt(words.names.levels[levelOf(match.terms)]);
  return mentionOf(words, player, profiles);
}

/** To the live board, or to the channel where there is none. */
export function linkTo({ place, messageId }: StoredMatch): string {
  return messageLink(place.channelId, messageId ?? '', place.guildId ?? '@me').replace(/\/$/, '');
}
