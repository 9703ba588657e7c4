import { type App, BY_THE_APP, type JobKind, type RowChange, type StoredMatch } from '../../app/app.js';
import { deadlineOf, isAgainstComputer } from '../../match/index.js';
import { deletePostings, loadPostings } from '../../store/chat/postings.js';
import { loadMatch, notePermissions } from '../../store/matches.js';
import type { Sql } from '../../store/tables.js';
import type { Chat, ChatFeature } from '../chat.js';
import { touch } from '../posting/display.js';
import { discard } from '../posting/record.js';
import { MATCH_DISPLAY, subjectOf } from './display.js';
import { keepThreadOpen, scheduleTouch } from './threads.js';

/** Whether chat could be showing something that the change has made untrue. */
function isVisible({ before, after: { match } }: RowChange<StoredMatch>): boolean {
  if (before?.match.turn !== match.turn || before.match.offer !== match.offer) return true;
  if (before.match.clock.reminders !== match.clock.reminders) return true;
  return (
    before.unseenSince === null && !isAgainstComputer(match.terms) && deadlineOf(before.match) !== deadlineOf(match)
  );
}

/** A later game in a thread keeps it open, and its result goes on the first game's challenge. */
async function followInThread(sql: Sql, { before, after }: RowChange<StoredMatch>): Promise<void> {
  const { match, place, parentId } = after;
  if (!parentId || !match.series) return;
  if (match.phase === 'over') await touch(sql, subjectOf({ id: match.series.firstId, place }), BY_THE_APP);
  else if (match.phase === 'running' && before?.match.phase !== 'running') await scheduleTouch(sql, after);
}

async function followChange(_app: App, sql: Sql, change: RowChange<StoredMatch>): Promise<void> {
  if (!isVisible(change)) return;
  const { before, after, origin } = change;
  const { turn, clock, acts } = after.match;
  const notes = {
    ...(before?.match.turn === turn &&
      clock.reminders > before.match.clock.reminders && { remindedTurn: turn, reminders: clock.reminders }),
    // What was done through another front end is followed by edits.
    ...(origin.via === 'live-board' && { quietTurn: turn }),
  };
  const isAtHome = origin.via === 'chat' && origin.place.channelId === after.place.channelId;
  const isAnsweredWithBoard = isAtHome && before && before.match.acts !== acts;
  if (isAtHome) await notePermissions(sql, after, origin.place);
  await touch(
    sql,
    subjectOf(after),
    origin,
    (posting) => ({ ...posting, notes: { ...posting.notes, ...notes } }),
    isAnsweredWithBoard ? { slot: 'board', look: { version: turn } } : null,
  );
  await followInThread(sql, change);
}

/** A running game's board would go on offering buttons. Any other message is history. */
async function forgetMatches(_app: App, sql: Sql, ids: readonly string[]): Promise<void> {
  const { kind } = MATCH_DISPLAY;
  for (const [id, { slots, shardKey }] of await loadPostings(sql, kind, ids)) {
    const board = slots.board?.message;
    if (board && (await loadMatch(sql, id))?.match.phase === 'running') await discard(sql, [board], shardKey);
  }
  await deletePostings(sql, kind, ids);
}

export function playInChat(chat: Chat): ChatFeature {
  const mend: JobKind = { run: (_, id) => chat.mender.mend(MATCH_DISPLAY, id), slots: 8 };
  return {
    displays: [MATCH_DISPLAY],
    // A database from the first release may hold `offer` and `remind` jobs.
    jobs: {
      thread: { run: (_, id) => keepThreadOpen(chat, { display: MATCH_DISPLAY, id }), slots: 2 },
      offer: mend,
      remind: mend,
    },
    matchChanged: followChange,
    matchesErased: forgetMatches,
  };
}
