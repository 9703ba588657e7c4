import type { Board } from '../../app/live/links.js';
import type { Catalogue } from '../../i18n/index.js';
import type { Chat } from '../chat.js';
import { type Button, button } from '../posting/message.js';

/** False while the live board is off. */
export function openBoardButton(
  { liveBoard }: Pick<Chat, 'liveBoard'>,
  words: Catalogue,
  board: Board,
): Button | false {
  return liveBoard !== undefined && button(words.live.open, ['live', 'link', board.kind, board.id]);
}
