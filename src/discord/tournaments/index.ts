import type { Chat, ChatFeature } from '../chat.js';
import { postNews, refreshSignUp, SIGN_UP } from './news.js';
export const tournamentsInChat = (chat: Chat): ChatFeature => ({
  displays: [SIGN_UP],
  jobs: {
    news: { run: (_, id) => postNews(chat, id), slots: 8 },
    'sign-up': { run: (_, id) => refreshSignUp(chat, id), slots: 4 },
  },
});
