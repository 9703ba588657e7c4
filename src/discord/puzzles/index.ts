import { BY_THE_APP } from '../../app/app.js';
import type { Chat, ChatFeature } from '../chat.js';
import { dailyDisplay, dailySubject } from './daily.js';

export const puzzlesInChat = (chat: Chat): ChatFeature => ({
  displays: [dailyDisplay(chat)],
  dailyPuzzleChanged: (_app, sql, day, guildId) => chat.poster.touch(sql, dailySubject(guildId, day), BY_THE_APP),
});
