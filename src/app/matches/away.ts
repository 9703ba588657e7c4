// A person's profile says when they are away. Each of their games holds a copy, so that its clock needs nothing else.
import {
  allowsTimeAway,
  awayUntilAt,
  DAY,
  HOUR,
  isAgainstComputer,
  isPerson,
  peopleIn,
  seatOf,
} from '../../match/index.js';
import { isRefusal } from '../../rules/index.js';
import { scheduleJobs } from '../../store/jobs.js';
import { lockMatch, runningMatchesOf, type StoredMatch } from '../../store/matches.js';
import { shardKeyOf } from '../../store/shards.js';
import type { Sql } from '../../store/tables.js';
import { loadProfiles, type Profile, saveTimeAway, type TimeAway } from '../../store/users.js';
import type { App, Part, Place, RowChange, Viewer } from '../app.js';
import { saveChange } from './commit.js';
import { judge } from './outages.js';

export const AWAY_DAYS_A_YEAR = 30;
const YEAR = 365 * DAY;

export interface AwayStatus {
  /** Null for someone who is here. */
  readonly until: number | null;
  readonly leftMs: number;
  /** Their running games against people, by what being away does to each. */
  readonly games: Readonly<Record<'stopped' | 'tournament' | 'fast' | 'late', readonly StoredMatch[]>>;
}

export function awayUntil({ timeAway }: Profile, now: number): number | null {
  const to = timeAway?.at(-1)?.to ?? now;
  return to > now ? to : null;
}

const ofThisYear = ({ timeAway = [] }: Profile, now: number): TimeAway[] =>
  timeAway.filter(({ from }) => now - from < YEAR);

/** What counts against the allowance if the person comes back now. */
function usedBy(profile: Profile, now: number): TimeAway[] {
  return ofThisYear(profile, now)
    .map(({ from, to }) => ({ from, to: Math.min(to, now) }))
    .filter(({ from, to }) => from < to);
}

/** To the nearest hour, so that changing one's mind does not cost the last day. */
function allowanceAfter(used: readonly TimeAway[]): number {
  const usedMs = used.reduce((sum, { from, to }) => sum + to - from, 0);
  return Math.max(0, AWAY_DAYS_A_YEAR * DAY - Math.round(usedMs / HOUR) * HOUR);
}

function scheduleCopying(app: App, sql: Sql, player: string, { guildId }: Place): Promise<void> {
  return scheduleJobs(sql, [{ kind: 'away', subject: player, shardKey: shardKeyOf(guildId), dueAt: app.clock.now() }]);
}

/** A transaction for each game, since two that held several could wait for each other. */
async function copyToGames(app: App, player: string): Promise<void> {
  const games = await runningMatchesOf(app.database.sql, player);
  for (const { id } of games.filter(({ match }) => allowsTimeAway(match.terms))) {
    await app.database.writeUnflushed(async (sql) => {
      const stored = await lockMatch(sql, id);
      const seat = stored && seatOf(stored.match, player);
      if (!stored || seat === null) return;
      const [profile] = await loadProfiles(sql, [player]);
      const next = await judge(app, sql, stored, { type: 'away', seat, until: awayUntil(profile, app.clock.now()) });
      if (!isRefusal(next) && next !== stored.match) await saveChange(app, sql, stored, next);
    });
  }
}

export async function awayStatusOf(app: App, { userId }: Viewer): Promise<AwayStatus> {
  const { sql } = app.database;
  const now = app.clock.now();
  const [profile] = await loadProfiles(sql, [userId]);
  const until = awayUntil(profile, now);
  const games: Record<keyof AwayStatus['games'], StoredMatch[]> = { stopped: [], tournament: [], fast: [], late: [] };
  for (const game of until === null ? [] : await runningMatchesOf(sql, userId)) {
    const { match } = game;
    if (match.terms.tournamentId !== null) games.tournament.push(game);
    else if (allowsTimeAway(match.terms))
      games[awayUntilAt(match, seatOf(match, userId)) ? 'stopped' : 'late'].push(game);
    else if (!isAgainstComputer(match.terms)) games.fast.push(game);
  }
  return { until, leftMs: allowanceAfter(ofThisYear(profile, now)), games };
}

/** Has the asker be away for `days` from now, in place of whatever they asked for before. */
export async function goAway(
  app: App,
  { userId, place }: Viewer,
  days: number,
): Promise<{ readonly refused: 'away-too-long' } | null> {
  const isAllowed = await app.database.write(async (sql) => {
    const now = app.clock.now();
    const [profile] = await loadProfiles(sql, [userId]);
    const used = usedBy(profile, now);
    if (days * DAY > allowanceAfter(used)) return false;
    await saveTimeAway(sql, userId, days > 0 ? [...used, { from: now, to: now + days * DAY }] : used);
    // It finishes the work if the bot stops halfway.
    await scheduleCopying(app, sql, userId, place);
    return true;
  });
  if (!isAllowed) return { refused: 'away-too-long' };
  await copyToGames(app, userId);
  return null;
}

/** A game that begins takes on its players' time away, and a move ends the mover's, unless the app made it for them. */
async function followMatch(app: App, sql: Sql, { before, after, origin }: RowChange<StoredMatch>): Promise<void> {
  const { match, place } = after;
  const hasBegun = match.phase === 'running' && before?.match.phase !== 'running' && allowsTimeAway(match.terms);
  const movers = match.players.filter((_, seat) => before && match.actedAt[seat] !== before.match.actedAt[seat]);
  const now = app.clock.now();
  for (const profile of await loadProfiles(sql, hasBegun ? peopleIn(match) : movers.filter(isPerson))) {
    if (awayUntil(profile, now) === null) continue;
    if (!hasBegun && origin.via !== 'app') await saveTimeAway(sql, profile.id, usedBy(profile, now));
    await scheduleCopying(app, sql, profile.id, place);
  }
}

export const AWAY: Part = {
  jobs: { away: { run: copyToGames, slots: 4, isPrompt: true } },
  matchChanged: followMatch,
  async exportPerson(app, player) {
    const [{ timeAway = [] }] = await loadProfiles(app.database.sql, [player]);
    const dateOf = (ms: number): string => new Date(ms).toISOString();
    return { timeAway: timeAway.map(({ from, to }) => ({ from: dateOf(from), to: dateOf(to) })) };
  },
};
