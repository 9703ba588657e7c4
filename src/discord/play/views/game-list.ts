import type { Profile, StoredMatch } from '../../../app/app.js';
import { flagTimeOf } from '../../../app/matches/timekeeping.js';
import { describeVariant } from '../../../i18n/describe-rules.js';
import { actingSeat, gameIn, hasResult, isPerson, seatOf } from '../../../match/index.js';
import { otherSeat, type Seat } from '../../../rules/index.js';
import type { Call } from '../../interactions/call.js';
import type { Suggestion } from '../../interactions/command.js';
import { code, dotted, relativeTime } from '../../posting/message.js';
import { linkTo, mentionOf, nameAt, placeText, titleAt } from './scene.js';

function stateText({ words, userId }: Call, { match }: StoredMatch, name: (seat: Seat) => string): string {
  const actor = actingSeat(match);
  if (actor !== null)
    return match.players[actor] === userId ? words.games.awaitingYou : words.games.awaiting(name(actor));
  const winner = match.outcome?.winner ?? null;
  if (winner !== null) return words.games.wonBy(name(winner));
  return hasResult(match) ? words.games.drawn : words.games.noResult;
}

function progress({ words }: Call, { match }: StoredMatch): string {
  const played = gameIn(match).position.moves.length;
  return dotted(describeVariant(words, match.terms.variant), words.board.move(match.outcome ? played : played + 1));
}

/** One game in a list, with a link to its board. */
export function gameLine(
  call: Call,
  stored: StoredMatch,
  now: number,
  messageId?: string,
  profiles: readonly Profile[] = [],
): string {
  const name = (seat: Seat): string => nameAt({ stored, words: call.words, profiles, now }, seat);
  const deadline = flagTimeOf(stored, now);
  return dotted(
    `[${code(stored.id)}](${linkTo(stored.place, messageId)}) ${call.words.games.versus(name(0), name(1))}`,
    progress(call, stored),
    stateText(call, stored, name),
    deadline !== null && call.words.board.deadline(relativeTime(deadline)),
    deadline !== null && stored.place.channelId !== call.place.channelId && placeText(call.words, stored.place),
  );
}

/** A challenge that waits, with a link to its message. Its seats may be drawn, so the challenger comes first. */
export function challengeLine(
  { words, userId }: Pick<Call, 'words' | 'userId'>,
  { id, match, place }: StoredMatch,
  messageId?: string,
): string {
  const invited = match.players[otherSeat(match.challenger)];
  const opponent = invited ? mentionOf(words, invited) : words.games.anyone;
  return dotted(
    `[${code(id)}](${linkTo(place, messageId)}) ${words.games.versus(mentionOf(words, match.players[match.challenger]), opponent)}`,
    describeVariant(words, match.terms.variant),
    invited === userId && words.games.awaitingAnswer,
  );
}

/** A suggestion is plain text, so a player whose name we have not seen goes by their colour. */
export function gameSuggestion(call: Call, stored: StoredMatch): Suggestion {
  const { words } = call;
  const { match } = stored;
  const name = (seat: Seat): string => {
    const player = match.players[seat];
    if (!isPerson(player)) return titleAt({ stored, words }, seat);
    return call.nameOf(player) ?? words.names.colors[gameIn(match).blackSeat === seat ? 'black' : 'white'];
  };
  const first = seatOf(match, call.userId) ?? 0;
  const players = words.games.versus(name(first), name(otherSeat(first)));
  return { name: dotted(stored.id, players, stateText(call, stored, name), progress(call, stored)), value: stored.id };
}
