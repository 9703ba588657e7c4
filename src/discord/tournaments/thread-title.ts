import type { StoredMatch } from '../../app/app.js';
import type { Catalogue } from '../../i18n/index.js';
import type { Chat } from '../chat.js';
/** What a tournament game's thread is called, after its id. Null for any other game. */
export async function tournamentThreadTitle(
  _chat: Chat,
  _words: Catalogue,
  _stored: StoredMatch,
): Promise<string | null> {
  return null;
}
