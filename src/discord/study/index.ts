import type { ChatFeature } from '../chat.js';
export const studyInChat = (): ChatFeature => ({});
