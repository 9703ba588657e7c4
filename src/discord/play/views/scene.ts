import { messageLink, userMention } from 'discord.js';
import type { Place, Profile, StoredMatch } from '../../../app/app.js';
import { levelOf } from '../../../app/matches/computer.js';
import { wearsCap } from '../../../app/people/penalties.js';
import type { StoredRatedGame } from '../../../app/people/ratings.js';
import type { Catalogue } from '../../../i18n/index.js';
import { COMPUTER, isPerson, type PlayerId } from '../../../match/index.js';
import type { Theme } from '../../../render/view.js';
import type { Seat } from '../../../rules/index.js';

/** A match, and all else that its messages are drawn from. */
export interface MatchScene {
  readonly stored: StoredMatch;
  readonly words: Catalogue;
  readonly profiles: readonly Profile[];
  /** The players' display names, where they are known. */
  readonly names: ReadonlyMap<string, string>;
  readonly theme: Theme | undefined;
  readonly canAttach: boolean;
  readonly now: number;
  readonly ratingChange: StoredRatedGame | null;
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

/** To a message, or to the channel where there is none. */
export function linkTo(place: Place, messageId = ''): string {
  return messageLink(place.channelId, messageId, place.guildId ?? '@me').replace(/\/$/, '');
}
