import { ButtonStyle, channelMention } from 'discord.js';
import type { StoredMatch } from '../../../app/app.js';
import { PINGS } from '../../../app/lobby/pings.js';
import type { Lobby } from '../../../app/lobby/seeking.js';
import type { Catalogue } from '../../../i18n/index.js';
import { MINUTE, seatOf } from '../../../match/index.js';
import { COLORS, otherSeat } from '../../../rules/index.js';
import { myTurnsButton } from '../../play/views/notices.js';
import { linkTo, mentionOf } from '../../play/views/scene.js';
import { describeTerms } from '../../play/views/terms.js';
import { type Button, button, dotted, lines, type Message, ROW_LENGTH, rowsOf, small } from '../../posting/message.js';

/** The card's own buttons take three of a message's five rows. */
const MOST_LISTED = 2 * ROW_LENGTH;

export interface Card {
  readonly words: Catalogue;
  readonly lobby: Lobby;
  /** How many games wait for the person. */
  readonly turns: number;
  /** Nobody else is in this chat. */
  readonly isAlone: boolean;
  /** Null where there are no pings to be had. */
  readonly isPinged: boolean | null;
  /** What came of the last tap. */
  readonly news?: string | undefined;
}

function challengeLine(words: Catalogue, { match, place }: StoredMatch, index: number): string {
  const { terms, players, challenger, seatsDrawn } = match;
  return dotted(
    `${index + 1}. ${mentionOf(words, players[challenger])}`,
    describeTerms(words, terms),
    terms.games !== undefined && words.series.length(terms.games),
    !seatsDrawn && words.lobby.yourColor(words.names.colors[COLORS[otherSeat(challenger)]]),
    place.guildId && channelMention(place.channelId),
  );
}

function pingButton({ lobby: { buttons } }: Catalogue, isPinged: boolean): Button {
  return isPinged ? button(buttons.pingsOn, ['pings-off'], 'yes') : button(buttons.pingMe, ['pings-on']);
}

export function cardMessage({ words, lobby, turns, isAlone, isPinged, news }: Card): Message {
  const { lobby: say } = words;
  const listed = lobby.offered.slice(0, MOST_LISTED);
  const unlisted = lobby.offered.length - listed.length;
  const [own] = lobby.own;
  const accept = ({ id }: StoredMatch, index: number): Button =>
    button(listed.length > 1 ? `${words.buttons.accept} ${index + 1}` : words.buttons.accept, ['take', id], 'yes');
  const rows: Button[][] = [
    listed.map(accept),
    [
      ...(isAlone ? [] : [button(say.buttons.someone, ['seek', lobby.newGames.length], 'main')]),
      button(say.buttons.computer, ['lobby-computer'], 'main'),
    ],
    [
      { ...myTurnsButton(words, turns), ...(turns === 0 && { style: ButtonStyle.Secondary }) },
      button(say.buttons.learn, ['learn']),
      button(say.buttons.puzzle, ['lobby-puzzle']),
    ],
    isPinged === null ? [] : [pingButton(words, isPinged)],
  ];
  return {
    content: lines(
      news,
      own ? say.waiting(channelMention(own.place.channelId)) : say.heading,
      listed.length > 0 && say.challenges,
      ...listed.map((stored, index) => challengeLine(words, stored, index)),
      unlisted > 0 && small(say.more(unlisted)),
      listed.some(({ match }) => match.terms.dunce) && small(words.challenge.dunce),
      isPinged && small(say.pingsOn(PINGS.gapMs / MINUTE, PINGS.mostIgnored)),
    ),
    rows: rows.flatMap(rowsOf),
  };
}

/** Tells a person where their new game is. A thread is still to be made, and the challenge's message will link to it. */
export function foundMessage(words: Catalogue, stored: StoredMatch, player: string, challengeId?: string): Message {
  const { match, place, wantsThread } = stored;
  const opponent = mentionOf(words, match.players[otherSeat(seatOf(match, player) ?? 0)]);
  return {
    content: wantsThread
      ? words.lobby.foundInThread(opponent, linkTo(place, challengeId))
      : words.lobby.found(opponent, channelMention(place.channelId)),
  };
}
