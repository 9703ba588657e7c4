// All that chat knows of the live board while it is off. The rest of this folder is loaded only when it is on.
import type { Board } from '../../app/live/links.js';
import type { Catalogue } from '../../i18n/index.js';
import type { Chat } from '../chat.js';
import { privately } from '../interactions/answer.js';
import type { Taps } from '../interactions/command.js';
import { type Button, button } from '../posting/message.js';

/** False while the live board is off. */
export function openBoardButton(
  { liveBoard }: Pick<Chat, 'liveBoard'>,
  words: Catalogue,
  board: Board,
): Button | false {
  return liveBoard !== undefined && button(words.live.open, ['live', 'link', board.kind, board.id]);
}

/** Messages keep their buttons after the host has turned the live board off. */
export const LIVE_TAPS: Taps = {
  live: async (call, args) => call.chat.liveBoard?.(call, args) ?? privately({ content: call.words.live.link.off }),
};
