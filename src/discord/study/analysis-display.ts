import { profilesOf, serverLanguage } from '../../app/people/settings.js';
import { namesOf } from '../../app/presence.js';
import { type Analysis, readAnalysis } from '../../app/study/analyses.js';
import { commentsAt } from '../../app/study/analysis-comments.js';
import { wordsIn } from '../../i18n/index.js';
import { peopleIn } from '../../match/index.js';
import type { Chat } from '../chat.js';
import type { Content, Display, Plan, Shown, Shows, SubjectKind } from '../posting/display.js';
import { analysisMessage } from './views/analysis.js';
import type { AnalysisScene } from './views/analysis-controls.js';

/** In the channel's language, and in the theme of whoever opened it. */
export async function sharedScene(
  { app, liveBoard }: Chat,
  analysis: Analysis,
  canAttach = true,
): Promise<AnalysisScene> {
  const { place, ownerId, stored } = analysis;
  const [owner] = ownerId ? await profilesOf(app, [ownerId]) : [];
  const authors = commentsAt(analysis, analysis.line).map(({ author }) => author);
  return {
    analysis,
    liveBoard,
    canAttach,
    words: wordsIn((await serverLanguage(app, place.guildId)) ?? place.language),
    theme: owner?.settings.theme ?? undefined,
    names: await namesOf(app, [...(stored ? peopleIn(stored.match) : []), ...authors]),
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

export const showsOf = (analysis: Analysis): Shows => ({
  subject: { kind: ANALYSIS, id: analysis.id, guildId: analysis.place.guildId },
  ...contentOf(analysis),
});
