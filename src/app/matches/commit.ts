import { randomInt } from 'node:crypto';
import {
  type Action,
  actingPlayer,
  COMPUTER,
  hasRunningClock,
  type Match,
  type MatchRefusal,
} from '../../match/index.js';
import { isRefusal } from '../../rules/index.js';
import { eraseMatches } from '../../store/erasure.js';
import { insertMatch, lockMatch, type StoredMatch, updateMatch } from '../../store/matches.js';
import type { Sql } from '../../store/tables.js';
import { type App, BY_THE_APP, type Origin, type RowChange } from '../app.js';
import { BY_FORECAST, dropAnswer, forecastAnswer } from './forecasts.js';
import { scheduleAfterChange } from './jobs.js';
import { judge } from './outages.js';

export type CommitRefusal = MatchRefusal | { readonly refused: 'no-such-game' };

/** No vowels, so no words, and nothing that reads as another character. */
const ID_ALPHABET = '23456789bcdfghjkmnpqrstvwxz';
const ID_LENGTH = 6;

export const newId = (): string =>
  Array.from({ length: ID_LENGTH }, () => ID_ALPHABET[randomInt(ID_ALPHABET.length)]).join('');

export const isId = (text: string): boolean =>
  text.length === ID_LENGTH && [...text].every((letter) => ID_ALPHABET.includes(letter));

/** A new turn between people costs no time until a front end has shown it. */
const unseenFrom = ({ clock }: App, match: Match): number | null => (hasRunningClock(match) ? clock.now() : null);

async function followUp(app: App, sql: Sql, change: RowChange<StoredMatch>): Promise<void> {
  const { before, after } = change;
  await scheduleAfterChange(sql, before?.match ?? null, after);
  for (const part of app.parts) if (part.matchChanged) await part.matchChanged(app, sql, change);
  await app.database.publish(sql, { kind: 'match', id: after.id, version: after.version });
}

type NewMatch = Pick<StoredMatch, 'match' | 'place' | 'wantsThread'> & Partial<Pick<StoredMatch, 'parentId'>>;

/** `wantsThread` asks for a thread of its own in `place`. With `parentId`, `place` is such a thread already. */
export async function createMatch(
  app: App,
  sql: Sql,
  { match, place, wantsThread, parentId }: NewMatch,
  origin: Origin = BY_THE_APP,
): Promise<StoredMatch> {
  for (;;) {
    const after = await insertMatch(sql, newId(), match, place, wantsThread, unseenFrom(app, match), parentId);
    if (!after) continue;
    await followUp(app, sql, { before: null, after, origin });
    return after;
  }
}

/** Writes a stepped match with all that follows from it. Null if the row has changed since `before` was read. */
export async function saveChange(
  app: App,
  sql: Sql,
  before: StoredMatch,
  next: Match,
  origin: Origin = BY_THE_APP,
): Promise<StoredMatch | null> {
  const unseenSince = next.turn === before.match.turn ? before.unseenSince : unseenFrom(app, next);
  const after = await updateMatch(sql, before, next, unseenSince);
  if (after) await followUp(app, sql, { before, after, origin });
  return after;
}

/** Steps a match and commits the outcome. If the row changed since it was read, the action is judged afresh. */
export async function commit(
  app: App,
  read: StoredMatch,
  action: Action,
  origin: Origin = BY_THE_APP,
): Promise<StoredMatch | CommitRefusal> {
  const next = await judge(app, app.database.sql, read, action);
  if (next === read.match) return read;
  const outcome = isRefusal(next)
    ? next
    : await app.database.write(async (sql): Promise<StoredMatch | CommitRefusal> => {
        const saved =
          (await saveChange(app, sql, read, next, origin)) ?? (await commitLocked(app, sql, read.id, action, origin));
        return isRefusal(saved) || action.type !== 'play' ? saved : playForecasts(app, sql, saved);
      });
  if (!isRefusal(outcome)) {
    if (outcome.match.phase === 'over' || actingPlayer(outcome.match) === COMPUTER) app.jobs.wake();
  } else if (outcome.refused === 'too-late') await commit(app, read, { type: 'tick' });
  return outcome;
}

async function commitLocked(
  app: App,
  sql: Sql,
  id: string,
  action: Action,
  origin: Origin,
): Promise<StoredMatch | CommitRefusal> {
  const stored = await lockMatch(sql, id);
  if (!stored) return { refused: 'no-such-game' };
  const next = await judge(app, sql, stored, action);
  if (isRefusal(next)) return next;
  return (next !== stored.match && (await saveChange(app, sql, stored, next, origin))) || stored;
}

/** In the transaction of the move that they answer, so that no restart, takeback or board comes between the two. */
async function playForecasts(app: App, sql: Sql, stored: StoredMatch): Promise<StoredMatch> {
  const answer = await forecastAnswer(sql, stored);
  if (!answer) return stored;
  const answered = await commitLocked(app, sql, stored.id, answer, BY_FORECAST);
  if (!isRefusal(answered)) return playForecasts(app, sql, answered);
  await dropAnswer(sql, stored);
  return stored;
}

/** Deletes matches, and has every part forget them. */
export async function removeMatches(app: App, sql: Sql, ids: readonly string[]): Promise<void> {
  if (ids.length === 0) return;
  for (const part of app.parts) await part.matchesErased?.(app, sql, ids);
  await eraseMatches(sql, ids);
}
