import { profilesOf, serverLanguage } from '../../app/people/settings.js';
import { namesOf } from '../../app/presence.js';
import { type Analysis, readAnalysis } from '../../app/study/analyses.js';
import { wordsIn } from '../../i18n/index.js';
import { peopleIn } from '../../match/index.js';
import type { Chat } from '../chat.js';
import { type Answer, aside, inPlace } from '../interactions/answer.js';
import type { Call } from '../interactions/call.js';
import type { Display, Shows } from '../posting/display.js';
import type { Message } from '../posting/message.js';
import { callerAlone } from './audience.js';
import { type AnalysisScene, analysisMessage, type Showing } from './views/analysis.js';

const SLOT = 'board';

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

/** A shared analysis board has one message. One that only the live board has used has none. */
export const ANALYSIS_DISPLAY: Display = {
  kind: 'analysis',
  async plan(chat, id, { notes }) {
    const analysis = await readAnalysis(chat.app, id);
    if (!analysis) return null;
    const { place, version } = analysis;
    const draw = async (canAttach: boolean, isByToken = false): Promise<Message> =>
      analysisMessage(await sharedScene(chat, analysis, canAttach || isByToken));
    const by = notes.isInChat ? 'edit' : 'edit-only';
    return { wanted: [{ slot: SLOT, place, look: { version }, by, mayBeV2: true, draw }] };
  },
};

const showsOf = ({ id, version, place }: Analysis): Shows => ({
  subject: { display: ANALYSIS_DISPLAY, id, guildId: place.guildId },
  slot: SLOT,
  look: { version },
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
