import { channelMention, userMention } from 'discord.js';
import { awayUntil } from '../../../app/matches/away.js';
import type { Catalogue } from '../../../i18n/index.js';
import { actingPlayer, deadlineOf, gameIn, isAgainstComputer } from '../../../match/index.js';
import { otherSeat, type Variant } from '../../../rules/index.js';
import {
  button,
  code,
  dateAndTime,
  dotted,
  lines,
  type Message,
  relativeTime,
  rowsOf,
  small,
  type TapId,
} from '../../posting/message.js';
import { viewOfGame, withPicture } from '../../posting/picture.js';
import { hasOwnThread } from '../subject.js';
import { type MatchScene, mentionOf, nameAt, namesLine } from './scene.js';
import { earlierMatchesText, resultText, scoreText } from './status.js';
import { describeTerms } from './terms.js';

function explainVariant({ briefs, names }: Catalogue, { rule, opening }: Variant): string {
  return lines(
    small(briefs.line(names.rules[rule], briefs.rules[rule])),
    opening !== 'free' && small(briefs.line(names.openings[opening], briefs.openings[opening])),
  );
}

function termsText({ words, stored: { match } }: MatchScene): string {
  return dotted(
    describeTerms(words, match.terms),
    match.terms.games !== undefined && words.series.length(match.terms.games),
  );
}

function seatsText(scene: MatchScene): string {
  const {
    words: { challenge: say },
    stored: { match },
  } = scene;
  if (match.seatsDrawn) return say.seatsDrawn;
  if (match.terms.from) return match.players[0] ? say.holdsBlack(nameAt(scene, 0)) : say.takerHoldsBlack;
  return match.players[0] ? say.opens(nameAt(scene, 0)) : say.takerOpens;
}

function waitingMessage(scene: MatchScene, pinged: readonly string[]): Message {
  const { words, theme } = scene;
  const { id, match, place } = scene.stored;
  const { challenge: say, buttons } = words;
  const invited = match.players[otherSeat(match.challenger)];
  const [challenger, opponent] = [nameAt(scene, match.challenger), nameAt(scene, otherSeat(match.challenger))];
  const { from, games, dunce, variant } = match.terms;
  const profile = scene.profiles.find((each) => each.id === invited);
  const backAt = profile && awayUntil(profile, scene.now);
  const game = gameIn(match);
  const controls = [
    button(buttons.accept, ['accept', id], 'yes'),
    invited !== null && button(buttons.decline, ['decline', id], 'danger'),
    button(buttons.cancel, ['cancel', id]),
    invited === null && button(buttons.computerInstead, ['instead', id]),
    pinged.length > 0 && button(words.lobby.buttons.stopPings, ['pings-off']),
  ];
  const message = {
    content: lines(
      invited ? (match.rematchOf ? say.rematch : say.toPerson)(challenger, opponent) : say.toAnyone(challenger),
      namesLine(scene, match.challenger),
      dotted(termsText(scene), seatsText(scene)),
      // The order of its two sides would give drawn seats away.
      !games && !match.seatsDrawn && scoreText(scene),
      !match.rematchOf && explainVariant(words, variant),
      from && say.startsHere(words.names.colors[game.position.toMove]),
      dunce && say.dunce,
      backAt ? words.away.invited(opponent, dateAndTime(backAt)) : null,
      !place.canPost && small(say.noReminders),
      pinged.length > 0 && small(words.lobby.pinged(pinged.map(userMention).join(' '))),
      small(say.lapses(relativeTime(deadlineOf(match) ?? 0))),
    ),
    rows: rowsOf(controls),
  };
  return from ? withPicture(message, viewOfGame(game, { theme }), scene) : message;
}

function answerText(scene: MatchScene): string {
  const {
    words: { challenge: say },
    stored: { match },
  } = scene;
  const [challenger, opponent] = [nameAt(scene, match.challenger), nameAt(scene, otherSeat(match.challenger))];
  if (isAgainstComputer(match.terms)) return say.versusComputer(challenger, opponent);
  if (match.phase !== 'closed') return say.accepted(opponent, challenger);
  if (match.outcome?.by === 'declined') return say.declined(opponent, challenger);
  return match.outcome?.by === 'lapsed' ? say.lapsed(challenger) : say.cancelled(challenger);
}

/** A challenge as it waits, or how it was answered. For a game in a thread, `latest` is the last result there. */
export function challengeMessage(scene: MatchScene, latest?: MatchScene, pinged: readonly string[] = []): Message {
  const { words, stored } = scene;
  if (stored.match.phase === 'challenge') return waitingMessage(scene, pinged);
  return {
    content: lines(
      answerText(scene),
      isAgainstComputer(stored.match.terms) && namesLine(scene, stored.match.challenger),
      small(termsText(scene)),
      hasOwnThread(stored) && words.board.elsewhere(channelMention(stored.place.channelId)),
      latest &&
        lines(
          earlierMatchesText(latest),
          resultText(latest),
          scoreText(latest),
          small(words.board.game(code(latest.stored.id))),
        ),
    ),
  };
}

/** A running game's board mentions only whoever must act, so a challenger who is pinged as well gets a line. */
export function callingBoard(
  { stored: { match }, words }: MatchScene,
  board: Message,
  ping: readonly string[],
): Message {
  const challenger = match.phase === 'running' && ping.find((player) => player !== actingPlayer(match));
  if (!challenger) return { ...board, ping };
  const withLine = (form: Message): Message => ({
    ...form,
    content: lines(words.lobby.taken(mentionOf(words, challenger)), form.content),
  });
  const { fallback } = board;
  return { ...withLine(board), ping, fallback: fallback && (() => withLine(fallback())) };
}

/** Offers a waiting challenge to someone who was about to post its like. */
export function matchingMessage(scene: MatchScene, postMine: TapId): Message {
  const { words, stored } = scene;
  return {
    content: words.challenge.waiting(nameAt(scene, stored.match.challenger), termsText(scene)),
    rows: rowsOf([
      button(words.buttons.accept, ['accept', stored.id], 'yes'),
      button(words.buttons.postMine, postMine),
    ]),
  };
}
