import { scheduleFor } from '../../app/tournaments/changes.js';
import type { Chat, ChatFeature } from '../chat.js';
import { touch } from '../posting/display.js';
import { crownChampion, scheduleCrowning } from './champion.js';
import { EVENT_DISPLAY, subjectOf } from './display.js';
import { postNews } from './news.js';

export const tournamentsInChat = (chat: Chat): ChatFeature => ({
  displays: [EVENT_DISPLAY],
  jobs: {
    news: { run: (_, id) => postNews(chat, id), slots: 64, isPrompt: true },
    champion: { run: (_, guildId) => crownChampion(chat, guildId), slots: 4 },
  },

  async tournamentChanged(_, sql, { before, after, origin }) {
    await touch(sql, subjectOf(after), origin);
    const hasNews = after.news.length !== before?.news.length || after.newsPosted !== before.newsPosted;
    if (hasNews && after.news.length > 0) await scheduleFor(sql, after, 'news');
    if (after.final && after.final !== before?.final) await scheduleCrowning(sql, after.place.guildId);
  },
});
