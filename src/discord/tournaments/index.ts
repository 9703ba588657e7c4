import { BY_THE_APP } from '../../app/app.js';
import type { Chat, ChatFeature } from '../chat.js';
import { WAITING_SLOTS } from '../posting/requests.js';
import { crownChampion, scheduleCrowning } from './champion.js';
import { eventDisplay, subjectOf } from './display.js';
import { newsDisplay, newsOf } from './news.js';

export const tournamentsInChat = (chat: Chat): ChatFeature => ({
  displays: [eventDisplay(chat), newsDisplay(chat)],
  jobs: {
    champion: { run: (_, guildId) => crownChampion(chat, guildId), slots: WAITING_SLOTS },
  },

  async tournamentChanged(app, sql, { before, after, origin }) {
    await chat.poster.touch(sql, subjectOf(after), origin);
    if (after.news.length > 0) await chat.poster.touch(sql, newsOf(after), BY_THE_APP);
    if (before && after.final !== before.final) await scheduleCrowning(sql, after.place.guildId, app.clock.now());
  },
});
