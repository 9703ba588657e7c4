import { channelMention, messageLink, userMention } from 'discord.js';
import type { Place, Profile, StoredMatch } from '../../../app/app.js';
import { levelOf } from '../../../app/matches/computer.js';
import { wearsCap } from '../../../app/people/penalties.js';
import type { StoredRatedGame } from '../../../app/people/ratings.js';
import type { Catalogue } from '../../../i18n/index.js';
import { COMPUTER, isPerson, type PlayerId } from '../../../match/index.js';
import type { Theme } from '../../../render/view.js';
import { type Line, otherSeat, type Seat } from '../../../rules/index.js';
import type { EvenGame } from '../../../store/even.js';
import type { Chat } from '../../chat.js';
import { small, verbatim } from '../../posting/message.js';

/** A match, and all else that its messages are drawn from. */
export interface MatchScene extends Pick<Chat, 'liveBoard'> {
  readonly stored: StoredMatch;
  readonly words: Catalogue;
  readonly profiles: readonly Profile[];
  /** The players' display names, where they are known. */
  readonly names: ReadonlyMap<string, string>;
  readonly theme: Theme | undefined;
  readonly canAttach: boolean;
  readonly now: number;
  readonly ratingChange: StoredRatedGame | null;
  /** The player who must act has never finished a game. */
  readonly isNewcomer?: boolean;
  /** By player, what their forecast has played since they last acted. */
  readonly answers?: ReadonlyMap<PlayerId, Line>;
  /** For a game at the level `even`. */
  readonly even?: EvenGame | null;
}

export function mentionOf(words: Catalogue, player: PlayerId | null): string {
  if (isPerson(player)) return userMention(player);
  return player === COMPUTER ? words.names.computer : words.names.anonymous;
}

/** `name`, under the dunce cap if that person wears it. */
export function capped(
  name: string,
  player: PlayerId | null,
  { profiles, now }: Pick<MatchScene, 'profiles' | 'now'>,
): string {
  return profiles.some((profile) => profile.id === player && wearsCap(profile, now)) ? `🧢 ${name}` : name;
}

/** The computer goes by its level. */
export function titleAt(
  { stored: { match }, words, even }: Pick<MatchScene, 'stored' | 'words' | 'even'>,
  seat: Seat,
): string {
  const player = match.players[seat];
  if (player !== COMPUTER) return mentionOf(words, player);
  return words.names.computerAt(even ? words.even.atStep(even.step) : words.names.levels[levelOf(match.terms)]);
}

export function nameAt(scene: Pick<MatchScene, 'stored' | 'words' | 'profiles' | 'now' | 'even'>, seat: Seat): string {
  return capped(titleAt(scene, seat), scene.stored.match.players[seat], scene);
}

/** In plain text where the name is known, since a mention that does not ping can show as @unknown-user. */
export function plainNameAt(scene: MatchScene, seat: Seat): string {
  const player = scene.stored.match.players[seat] ?? '';
  const name = scene.names.get(player);
  return name === undefined ? nameAt(scene, seat) : capped(verbatim(name), player, scene);
}

/** In a new public message a mention can show as @unknown-user, so the players are named in plain text too. */
export function namesLine({ stored: { match }, words, names }: MatchScene, first: Seat): string | null {
  const players = [match.players[first], match.players[otherSeat(first)]].filter((player) => player !== null);
  if (!players.some((player) => names.has(player))) return null;
  const [one, other] = players.map((player) => {
    const name = names.get(player);
    return name === undefined ? mentionOf(words, player) : verbatim(name);
  });
  return small(other ? words.games.versus(one, other) : one);
}

/** To a message, or to the channel where there is none. */
export function linkTo(place: Place, messageId = ''): string {
  return messageLink(place.channelId, messageId, place.guildId ?? '@me').replace(/\/$/, '');
}

/** Discord draws a channel of another server with that server's name. */
export function placeText(words: Catalogue, place: Place): string {
  return place.guildId ? channelMention(place.channelId) : `[${words.turns.dm}](${linkTo(place)})`;
}
