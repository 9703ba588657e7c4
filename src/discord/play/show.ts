import type { StoredMatch } from '../../app/app.js';
import { isAgainstComputer, isChallenge } from '../../match/index.js';
import { type Answer, aside, inPlace, privately, publicly } from '../interactions/answer.js';
import type { Call } from '../interactions/call.js';
import { lines, type Message, small } from '../posting/message.js';
import { drawMatch, factsOf } from './display.js';
import { purposeOf, showOwnBoard } from './own-board.js';
import { notePicking } from './pickings.js';
import { type MatchWanted, planMatch } from './plan.js';
import { privateScene } from './scene.js';
import { subjectOf } from './subject.js';
import { type BoardOptions, boardCopy } from './views/board.js';
import { placeText } from './views/scene.js';

export interface ShowOptions extends BoardOptions {
  /** Which of the match's messages. By default its board, or its challenge where it has none. */
  readonly slot?: Exclude<MatchWanted['slot'], 'reminder'>;
  /** A tapped private message stays, where it would otherwise go once its work is done. */
  readonly keepsSource?: boolean;
  /** For this answer only. */
  readonly note?: string | undefined;
}

export const isInOwnChannel = ({ place }: Call, stored: StoredMatch): boolean =>
  stored.place.channelId === place.channelId;

const withNote = (message: Message, note: string | undefined): Message =>
  note ? { ...message, content: lines(message.content, small(note)) } : message;

/** After a change that was made on a private board. The game's channel follows by itself, if the bot may post there. */
async function showPrivately(call: Call, stored: StoredMatch, slot: string, options: ShowOptions): Promise<Answer> {
  const { words, chat } = call;
  const untold = words.turns.untold(placeText(words, stored.place));
  const hasOpponent = !isAgainstComputer(stored.match.terms);
  const isUntold = hasOpponent && !chat.poster.mayPost(stored.place);
  const note = lines(options.note, slot === 'offer' && words.offers.sent, isUntold && untold);
  const answer = await showOwnBoard(call, stored, { picking: options.picking, note });
  if (isUntold || !hasOpponent) return answer;
  // The right to post may have been taken away since the bot last heard from there.
  const isRefused = async (): Promise<boolean> =>
    (await chat.poster.shown(subjectOf(stored))).slots[slot]?.refused?.summary.version === stored.match.turn;
  return { ...answer, afterwards: async () => ((await isRefused()) ? { content: untold } : null) };
}

/** Where the answer cannot be the wanted message, which then follows by itself. */
async function standIn(call: Call, stored: StoredMatch, slot: string, options: ShowOptions): Promise<Answer> {
  const { words, source, chat, origin } = call;
  if (purposeOf(call) || !isInOwnChannel(call, stored)) return showPrivately(call, stored, slot, options);
  if (slot === 'offer') return aside(call, { content: words.offers.sent });
  if (slot === 'board') {
    notePicking(stored, undefined);
    await chat.poster.repost(subjectOf(stored), slot, origin);
  }
  if (source?.isPrivate) return { kind: 'nothing', dismiss: !options.keepsSource };
  return privately(boardCopy(await privateScene(call, stored)));
}

/** Answers with one of a match's messages, in the way that its plan says. */
export async function showMatch(call: Call, stored: StoredMatch, options: ShowOptions = {}): Promise<Answer> {
  const { chat, source, userId, place } = call;
  const { slot = isChallenge(stored.match) ? 'challenge' : 'board' } = options;
  const subject = subjectOf(stored);
  const [tappedId, turn] = source?.args ?? [];
  const tap = source && tappedId === stored.id ? { turn: Number(turn), isBuried: source.isBuried } : undefined;

  const facts = await factsOf(chat, stored);
  const plan = planMatch(facts, await chat.poster.shown(subject), { by: 'answer', userId, tap });
  const wanted = plan.wanted.find((each) => each.slot === slot && each.place.channelId === place.channelId);
  if (!wanted || source?.isPrivate) return standIn(call, stored, slot, options);

  if (slot === 'board') notePicking(stored, options.picking);
  const message = withNote(await drawMatch(chat, facts, wanted, place.canAttach, options), options.note);
  const shows = { subject, slot, summary: wanted.summary };
  return tap && wanted.by !== 'post' ? inPlace(message, shows) : publicly(message, shows);
}
