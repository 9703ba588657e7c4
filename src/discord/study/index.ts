import type { ChatFeature } from '../chat.js';
import { isCall } from '../interactions/call.js';
import { touch } from '../posting/display.js';
import { ANALYSIS_DISPLAY } from './analysis-display.js';

export const studyInChat = (): ChatFeature => ({
  displays: [ANALYSIS_DISPLAY],
  analysisChanged: (_app, sql, { id, guildId, by }) =>
    touch(sql, { display: ANALYSIS_DISPLAY, id, guildId }, by, (posting) =>
      by && isCall(by) ? { ...posting, notes: { isInChat: 1 } } : posting,
    ),
});
