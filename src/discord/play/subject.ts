import type { StoredMatch } from '../../app/app.js';
import type { Subject, SubjectKind } from '../posting/display.js';

export interface MatchNotes {
  /** The last turn that came from the live board. Chat follows such a turn by an edit. */
  readonly quietTurn: number;
  /** The last turn in which a reminder came due, and how many have. */
  readonly remindedTurn: number;
  readonly reminders: number;
  /** The first turn of a game that was an open challenge. Its challenger may have gone to do something else. */
  readonly takenTurn: number;
  /** When its thread was asked for, since the answer may be lost. */
  readonly threadAskedAt: number | null;
}

export const MATCH: SubjectKind<MatchNotes> = {
  name: 'show',
  notes: { quietTurn: 0, remindedTurn: 0, reminders: 0, takenTurn: 0, threadAskedAt: null },
};

export const subjectOf = ({ id, place }: Pick<StoredMatch, 'id' | 'place'>): Subject<MatchNotes> => ({
  kind: MATCH,
  id,
  guildId: place.guildId,
});

/** Whether the game left its challenge behind in a channel, for a thread of its own. */
export const hasOwnThread = ({ parentId, match }: StoredMatch): boolean =>
  parentId !== null && match.rematchOf === null;
