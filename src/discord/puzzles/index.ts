import { BY_THE_APP } from '../../app/app.js';
import type { ChatFeature } from '../chat.js';
import { touch } from '../posting/display.js';
import { DAILY_DISPLAY, dailySubject } from './daily.js';

export const puzzlesInChat = (): ChatFeature => ({
  displays: [DAILY_DISPLAY],
  async dailyPuzzleChanged(_app, sql, day, guildId) {
    if (guildId) await touch(sql, dailySubject(guildId, day), BY_THE_APP);
  },
});
