import { runClock } from '../../match/clock.js';
import {
  actingPlayer,
  actingSeat,
  type BySeat,
  clockRunsFrom,
  isAgainstComputer,
  peopleIn,
} from '../../match/index.js';
import type { Seat } from '../../rules/index.js';
import { loadMatch, type StoredMatch } from '../../store/matches.js';
import { isWatched, type Link, setWatchedUntil } from '../../store/web-links.js';
import type { App, Part } from '../app.js';
import { outagesOf } from '../matches/outages.js';
import { turnShown } from '../matches/timekeeping.js';
import { publishPerson } from './index.js';

/** What the live board adds to the app while it is on. */
export const WATCHING: Part = {
  isWatching: (app, matchId, player) => isWatched(app.database.sql, player, matchId, app.clock.now()),

  // A game that begins or ends may be the one that a person's open board is waiting for.
  async matchChanged(app, sql, { before, after: { match } }) {
    if (before?.match.phase !== match.phase)
      for (const person of peopleIn(match)) await publishPerson(app, sql, person);
  },
};

/** For the people whose links have let them in. */
export const readMatch = (app: App, id: string): Promise<StoredMatch | null> => loadMatch(app.database.sql, id);

/** It lapses by itself, so that a process that dies leaves nobody unpinged. */
export function noteWatching(app: App, links: ReadonlyMap<Link['hash'], number>): Promise<void> {
  return app.database.writeUnflushed(async (sql) => {
    for (const [hash, until] of links) await setWatchedUntil(sql, hash, until);
  });
}

/** Only the player who must act can start their own clock, and only for the turn that they saw. */
export async function noteSeen(app: App, { userId }: Link, stored: StoredMatch, turn: number): Promise<void> {
  if (stored.unseenSince === null || stored.match.turn !== turn || actingPlayer(stored.match) !== userId) return;
  await app.database.writeUnflushed((sql) => turnShown(app, sql, stored.id, turn));
}

/** The clocks as the referee would read them now. Neither runs before a turn is shown, in an outage, or for someone away. */
export async function clocksOf(
  app: App,
  stored: StoredMatch,
): Promise<{ leftMs: BySeat<number>; ticking: Seat | null }> {
  const { match, unseenSince } = stored;
  if (isAgainstComputer(match.terms) || unseenSince !== null) return { leftMs: match.clock.leftMs, ticking: null };
  const now = app.clock.now();
  const outages = await outagesOf(app, app.database.sql, stored, now);
  const isStopped = outages.some(({ to }) => to >= now) || clockRunsFrom(match) > Math.max(now, match.clock.since);
  return { leftMs: runClock(match, now, outages).clock.leftMs, ticking: isStopped ? null : actingSeat(match) };
}
