import { profilesOf, serverLanguage } from '../../app/people/settings.js';
import { namesOf } from '../../app/presence.js';
import { type Analysis, readAnalysis } from '../../app/study/analyses.js';
import { wordsIn } from '../../i18n/index.js';
import { peopleIn } from '../../match/index.js';
import type { Chat } from '../chat.js';
import { type Answer, aside, inPlace } from '../interactions/answer.js';
import type { Call } from '../interactions/call.js';
import type { Content, Display, Plan, Shown, Shows, SubjectKind } from '../posting/display.js';
import type { Message } from '../posting/message.js';
import { callerAlone } from './audience.js';
import { type AnalysisScene, analysisMessage, type Showing } from './views/analysis.js';

export type Opened = Extract<Answer, { kind: 'reply' }>;

/** In the channel's language, and in the theme of whoever opened it. */
async function sharedScene({ app, liveBoard }: Chat, analysis: Analysis, canAttach = true): Promise<AnalysisScene> {
  const { place, ownerId, stored } = analysis;
  const [owner] = ownerId ? await profilesOf(app, [ownerId]) : [];
  return {
    analysis,
    liveBoard,
    canAttach,
    words: wordsIn((await serverLanguage(app, place.guildId)) ?? place.language),
    theme: owner?.settings.theme ?? undefined,
    names: await namesOf(app, stored ? peopleIn(stored.match) : []),
  };
}

export interface AnalysisNotes {
  /** It was opened or used in chat, and not only on the live board. */
  readonly isInChat: boolean;
}

export const ANALYSIS: SubjectKind<AnalysisNotes> = { name: 'analysis', notes: { isInChat: false } };

const contentOf = ({ version }: Analysis): Content => ({ slot: 'board', summary: { version } });

/** A shared analysis board has one message. One that only the live board has used has none. */
export function planAnalysis(analysis: Analysis, { notes }: Shown<AnalysisNotes>): Plan {
  return { wanted: [{ ...contentOf(analysis), place: analysis.place, by: notes.isInChat ? 'edit' : 'edit-only' }] };
}

export const analysisDisplay = (chat: Chat): Display<Analysis, AnalysisNotes> => ({
  kind: ANALYSIS,
  read: (id) => readAnalysis(chat.app, id),
  plan: planAnalysis,
  draw: async (analysis, _, canAttach, isByToken) =>
    analysisMessage(await sharedScene(chat, analysis, canAttach || isByToken)),
});

const showsOf = (analysis: Analysis): Shows => ({
  subject: { kind: ANALYSIS, id: analysis.id, guildId: analysis.place.guildId },
  ...contentOf(analysis),
});

export const privateBoard = (call: Call, analysis: Analysis, showing?: Showing): Message =>
  analysisMessage({ ...callerAlone(call), liveBoard: call.chat.liveBoard, analysis }, showing);

/** Answers with a new message. A shared board's earlier one then goes. */
export async function postAnalysis(call: Call, analysis: Analysis, note?: string): Promise<Opened> {
  const showing = { picking: call.profile.settings.picker, note };
  if (analysis.isPrivate) return { kind: 'reply', isPrivate: true, message: privateBoard(call, analysis, showing) };
  const message = analysisMessage(await sharedScene(call.chat, analysis), showing);
  return { kind: 'reply', isPrivate: false, message, shows: showsOf(analysis) };
}

/** Whether the tapped message is one that the channel shares. */
export const isSharedTap = ({ source, place }: Call, analysis: Analysis): boolean =>
  !analysis.isPrivate && source?.isPrivate === false && place.channelId === analysis.place.channelId;

/** Answers a tap on the board. */
export async function updateAnalysis(call: Call, analysis: Analysis, showing?: Showing): Promise<Answer> {
  if (!isSharedTap(call, analysis)) return aside(call, privateBoard(call, analysis, showing));
  return inPlace(analysisMessage(await sharedScene(call.chat, analysis), showing), showsOf(analysis));
}
