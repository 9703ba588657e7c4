import type { Chat, ChatFeature } from '../chat.js';
import { ANALYSIS, analysisDisplay } from './analysis-display.js';

export const studyInChat = (chat: Chat): ChatFeature => ({
  displays: [analysisDisplay(chat)],
  analysisChanged: (_app, sql, { id, guildId, origin }) =>
    chat.poster.touch(sql, { kind: ANALYSIS, id, guildId }, origin, {
      notes: origin.via === 'chat' ? { isInChat: true } : {},
    }),
});
