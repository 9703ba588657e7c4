import type { ChatFeature } from '../chat.js';
import { touch } from '../posting/display.js';
import { ANALYSIS_DISPLAY } from './analysis-display.js';

export const studyInChat = (): ChatFeature => ({
  displays: [ANALYSIS_DISPLAY],
  analysisChanged: (_app, sql, { id, guildId, origin }) =>
    touch(sql, { display: ANALYSIS_DISPLAY, id, guildId }, origin, (posting) =>
      origin.via === 'chat' ? { ...posting, notes: { isInChat: 1 } } : posting,
    ),
});
