// Which message answers a person who opens or taps an analysis board.
import { type Analysis, findAnalysis, isSameLine } from '../../app/study/analyses.js';
import { isRefusal, type Line } from '../../rules/index.js';
import { type Answer, aside, inPlace } from '../interactions/answer.js';
import type { Call } from '../interactions/call.js';
import type { Reaction, Tap } from '../interactions/command.js';
import type { Refusal } from '../interactions/refusal.js';
import type { Message } from '../posting/message.js';
import { sharedScene, showsOf } from './analysis-display.js';
import { callerAlone } from './audience.js';
import { lineOfKey } from './line-key.js';
import { analysisMessage, type Showing } from './views/analysis.js';
import { IN_PICKER } from './views/analysis-controls.js';

export type Opened = Extract<Answer, { kind: 'reply' }>;

export interface BoardTap {
  readonly call: Call;
  readonly analysis: Analysis;
  /** The tapped message: the one that the channel shares, a person's own picker for that, or another private one. */
  readonly on: 'shared' | 'picker' | 'private';
}

const isSharedHere = ({ place }: Call, analysis: Analysis): boolean =>
  !analysis.isPrivate && place.channelId === analysis.place.channelId;

/** A tap whose first argument is the id of a board that the caller may use. */
export function boardTap(handle: (tap: BoardTap, args: readonly string[]) => Promise<Reaction>): Tap {
  return async (call, [target = '', ...args]) => {
    const analysis = await findAnalysis(call.app, call, target.replace(IN_PICKER, ''));
    if (isRefusal(analysis)) return analysis;
    const isPublic = call.source?.isPrivate === false;
    if (isPublic && isSharedHere(call, analysis)) return handle({ call, analysis, on: 'shared' }, args);
    return handle({ call, analysis, on: !isPublic && target.endsWith(IN_PICKER) ? 'picker' : 'private' }, args);
  };
}

/** Its second argument names a line of that board. */
export function lineTap(handle: (tap: BoardTap, line: Line, args: readonly string[]) => Promise<Reaction>): Tap {
  return boardTap(async (tap, [key = '', ...args]) => {
    const line = lineOfKey(tap.analysis.tree, key);
    return line ? handle(tap, line, args) : { refused: 'branch-gone' };
  });
}

/** A person has one private message of a board. */
const onlyOne = ({ userId }: Call, { id }: Analysis): string => `analysis ${id} ${userId}`;

export function privateBoard(call: Call, analysis: Analysis, showing?: Showing, isPicker = false): Message {
  const isElsewhere = !analysis.isPrivate && !isSharedHere(call, analysis);
  const apart = isPicker ? 'picker' : isElsewhere ? 'elsewhere' : undefined;
  return analysisMessage({ ...callerAlone(call), liveBoard: call.chat.liveBoard, analysis, apart }, showing);
}

/** Answers with a new message, and the board's earlier one goes. */
export async function postAnalysis(call: Call, analysis: Analysis, note?: string): Promise<Opened> {
  if (isSharedHere(call, analysis)) {
    const message = analysisMessage(await sharedScene(call.chat, analysis), { note });
    return { kind: 'reply', isPrivate: false, message, shows: showsOf(analysis) };
  }
  const message = privateBoard(call, analysis, { picking: call.profile.settings.picker, note });
  return { kind: 'reply', isPrivate: true, message, onlyOne: onlyOne(call, analysis) };
}

/** Answers a tap with the board as it now stands. A picker has then done its work, and the shared message follows. */
export async function showBoard(
  { call, on }: BoardTap,
  board: Analysis | Refusal,
  showing?: Showing,
): Promise<Reaction> {
  if (isRefusal(board)) return board;
  if (on === 'picker') return { kind: 'nothing', dismiss: true, onlyOne: onlyOne(call, board) };
  if (on === 'private') return { ...aside(call, privateBoard(call, board, showing)), onlyOne: onlyOne(call, board) };
  return inPlace(
    analysisMessage(await sharedScene(call.chat, board), { ...showing, picking: 'columns' }),
    showsOf(board),
  );
}

/** Shows other buttons for the position at `line`. Those of a shared board stay as they are for everyone else. */
export async function showButtons(tap: BoardTap, line: Line, picking: Showing['picking']): Promise<Reaction> {
  const { call, analysis, on } = tap;
  const seen = { ...analysis, line, advice: isSameLine(line, analysis.line) ? analysis.advice : undefined };
  const message = privateBoard(call, seen, { picking }, on !== 'private');
  // Where the bot cannot post, only the token of a recent answer that changed the shared message can change it again.
  if (on === 'shared' && !call.place.canPost) return { ...(await showBoard(tap, analysis)), followUp: message };
  return { ...aside(call, message), onlyOne: onlyOne(call, analysis) };
}
