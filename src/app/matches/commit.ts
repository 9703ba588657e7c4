import { randomInt } from 'node:crypto';
import { type Action, type Match, type MatchRefusal, step } from '../../match/index.js';
import { isRefusal } from '../../rules/index.js';
import { insertMatch, loadMatch, type Place, type StoredMatch, updateMatch } from '../../store/matches.js';
import type { Sql } from '../../store/tables.js';
import type { App } from '../app.js';
import { outagesOf } from './heartbeat.js';
import { ANSWER_GRACE_MS, scheduleAfterChange } from './jobs.js';
import { settleResult } from './results.js';

/** Who shows a change: the answer to the interaction that made it, or a job straight away. */
export type ShownBy = 'answer' | 'job';

export type CommitRefusal = MatchRefusal | { readonly refused: 'no-such-game' };

/** No vowels, so no words, and nothing that reads as another character. */
const ID_ALPHABET = '23456789bcdfghjkmnpqrstvwxz';
const ID_LENGTH = 6;

export const newId = (): string =>
  Array.from({ length: ID_LENGTH }, () => ID_ALPHABET[randomInt(ID_ALPHABET.length)]).join('');

const postTime = (shownBy: ShownBy): number => Date.now() + (shownBy === 'answer' ? ANSWER_GRACE_MS : 0);

export async function createMatch(
  sql: Sql,
  match: Match,
  place: Place,
  wantsThread: boolean,
  shownBy: ShownBy,
): Promise<StoredMatch> {
  for (;;) {
    const stored = await insertMatch(sql, newId(), match, place, wantsThread);
    if (!stored) continue;
    await scheduleAfterChange(sql, null, stored, postTime(shownBy));
    return stored;
  }
}

/** Steps a match and commits the outcome. If the row changed since it was read, the action is judged afresh. */
export async function commit(
  app: App,
  read: StoredMatch,
  action: Action,
  shownBy: ShownBy,
): Promise<StoredMatch | CommitRefusal> {
  for (let stored: StoredMatch | null = read; stored; stored = await loadMatch(app.database.sql, read.id)) {
    const now = Date.now();
    const next = step(stored.match, action, now, await outagesOf(app, stored, now));
    if (isRefusal(next)) {
      if (next.refused === 'too-late') await commit(app, stored, { type: 'tick' }, 'job');
      return next;
    }
    if (next === stored.match) return stored;

    const before = stored;
    const saved = await app.database.write((sql) => saveChange(sql, before, next, shownBy));
    if (!saved) continue;
    if (shownBy === 'job') app.wakeJobs();
    return saved;
  }
  return { refused: 'no-such-game' };
}

/** Writes a stepped match with all that follows from it. Null if the row has changed since `before` was read. */
export async function saveChange(
  sql: Sql,
  before: StoredMatch,
  next: Match,
  shownBy: ShownBy,
): Promise<StoredMatch | null> {
  const saved = await updateMatch(sql, before, next);
  if (!saved) return null;
  await scheduleAfterChange(sql, before.match, saved, postTime(shownBy));
  return next.phase === 'over' && before.match.phase !== 'over' ? settleResult(sql, saved) : saved;
}

/** Why the player may not act on the board of `turn`, or null where they may. */
export async function checkTurn(
  app: App,
  stored: StoredMatch,
  player: string,
  turn?: number,
): Promise<CommitRefusal | null> {
  const now = Date.now();
  const tried = step(stored.match, { type: 'play', player, acts: [], turn }, now, await outagesOf(app, stored, now));
  if (!isRefusal(tried)) return null;
  if (tried.refused === 'too-late') await commit(app, stored, { type: 'tick' }, 'job');
  return tried;
}
