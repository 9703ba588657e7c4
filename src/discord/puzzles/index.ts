import type { ChatFeature } from '../chat.js';
export const puzzlesInChat = (): ChatFeature => ({});
