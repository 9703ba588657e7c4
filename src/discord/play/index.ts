import { BY_THE_APP, type RowChange, type StoredMatch } from '../../app/app.js';
import { loadMatch, notePermissions } from '../../store/matches.js';
import type { Sql } from '../../store/tables.js';
import type { Chat, ChatFeature } from '../chat.js';
import { WAITING_SLOTS } from '../posting/requests.js';
import { matchDisplay } from './display.js';
import { notesOf } from './plan.js';
import { MATCH, subjectOf } from './subject.js';
import { keepThreadOpen, scheduleReopening } from './threads.js';

async function followChange({ app, poster }: Chat, sql: Sql, change: RowChange<StoredMatch>): Promise<void> {
  const { before, after, origin } = change;
  const { match, place, parentId } = after;
  const isFromOwnChannel = origin.via === 'chat' && origin.place.channelId === place.channelId;
  if (isFromOwnChannel) await notePermissions(sql, after, origin.place);
  const isMove = isFromOwnChannel && before && before.match.acts !== match.acts;
  const expected = isMove ? { slot: 'board', summary: { version: match.turn } } : undefined;
  await poster.touch(sql, subjectOf(after), origin, { notes: notesOf(change), expected });

  // A later game in a thread keeps it open, and its result goes on the first game's challenge.
  if (!parentId || !match.series) return;
  if (match.phase === 'over') await poster.touch(sql, subjectOf({ id: match.series.firstId, place }), BY_THE_APP);
  else if (match.phase === 'running' && before?.match.phase !== 'running') await scheduleReopening(app, sql, after);
}

export const playInChat = (chat: Chat): ChatFeature => ({
  displays: [matchDisplay(chat)],
  jobs: { thread: { run: (_, id) => keepThreadOpen(chat, id), slots: WAITING_SLOTS } },
  matchChanged: (_, sql, change) => followChange(chat, sql, change),
  // A running game's board would go on offering buttons. Any other message is history.
  matchesErased: (_, sql, ids) =>
    chat.poster.forget(sql, MATCH, ids, async (id) =>
      (await loadMatch(sql, id))?.match.phase === 'running' ? ['board'] : [],
    ),
});
