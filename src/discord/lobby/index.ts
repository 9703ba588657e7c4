import type { Chat, ChatFeature } from '../chat.js';
import { welcomeDisplay } from './welcome.js';

export const lobbyInChat = (chat: Chat): ChatFeature => ({ displays: [welcomeDisplay(chat)] });
