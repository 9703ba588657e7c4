import type { Chat, ChatFeature } from '../chat.js';
import { ANALYSIS, analysisDisplay } from './analysis-display.js';
import { reviewsInChat } from './review.js';

export const studyInChat = (chat: Chat): ChatFeature => ({
  ...reviewsInChat(chat),
  displays: [analysisDisplay(chat)],
  analysisChanged: (_app, sql, { id, guildId, origin }) =>
    chat.poster.touch(sql, { kind: ANALYSIS, id, guildId }, origin, {
      notes: origin.via === 'chat' ? { isInChat: true } : {},
    }),
});
