// Each step erases whatever comes first of what is left, so the work can stop anywhere and needs no notes.

import { randomUUID } from 'node:crypto';
import { ANONYMOUS, COMPUTER, type Match, seatOf, step } from '../../match/index.js';
import { isRefusal } from '../../rules/index.js';
import { eraseProfile, someMatchesOf } from '../../store/erasure.js';
import { scheduleJobs } from '../../store/jobs.js';
import { lockMatch, runningMatchesOf, type StoredMatch, updateMatch } from '../../store/matches.js';
import { ratingsOf } from '../../store/ratings.js';
import { shardKeyOf } from '../../store/shards.js';
import type { Sql } from '../../store/tables.js';
import type { App, Viewer } from '../app.js';
import { jobEnds, runSteps } from '../jobs/steps.js';
import { removeMatches, saveChange } from '../matches/commit.js';
import { eraseFromATournament } from '../tournaments/privacy.js';
import { queueTask, stepPool } from './pool-tasks.js';

const MATCHES_A_STEP = 25;

const jobOf = (player: string): { kind: string; subject: string } => ({ kind: 'erase-person', subject: player });

function without(match: Match, player: string): Match {
  const [first, second] = match.players.map((seated) => (seated === player ? ANONYMOUS : seated));
  return { ...match, players: [first, second] };
}

async function eraseFromMatch(app: App, sql: Sql, id: string, player: string): Promise<void> {
  let stored = await lockMatch(sql, id);
  if (!stored) return;
  const seat = seatOf(stored.match, player);
  const left = seat === null ? null : step(stored.match, { type: 'leave', seat }, app.clock.now());
  if (left && !isRefusal(left)) stored = (await saveChange(app, sql, stored, left)) ?? stored;
  await updateMatch(sql, stored, without(stored.match, player));
}

async function eraseFromMatches(app: App, sql: Sql, matches: readonly StoredMatch[], player: string): Promise<void> {
  const own = matches.filter(({ match }) => match.players.includes(COMPUTER)).map(({ id }) => id);
  for (const { id } of matches) if (!own.includes(id)) await eraseFromMatch(app, sql, id, player);
  await removeMatches(app, sql, own);
}

/** True once nothing is left. */
async function eraseNext(app: App, sql: Sql, player: string): Promise<boolean> {
  // Withdrawn first, so that no new round can give them another game.
  if (await eraseFromATournament(app, sql, player)) return false;

  const running = await runningMatchesOf(sql, player);
  const matches = running.length > 0 ? running : await someMatchesOf(sql, player, MATCHES_A_STEP);
  if (matches.length > 0) return eraseFromMatches(app, sql, matches, player).then(() => false);

  // Their rated games stay under an alias, for others' ratings to be mended by.
  const [held] = await ratingsOf(sql, [player]);
  if (held) {
    const pool = { guildId: held.guildId, rule: held.rule };
    await queueTask(sql, pool, { kind: 'alias', player, alias: randomUUID() }, app.clock.now());
    return stepPool(sql, pool).then(() => false);
  }

  for (const part of app.parts) await part.erasePerson?.(app, sql, player);
  await eraseProfile(sql, player);
  return true;
}

export function runErasure(app: App, player: string): Promise<void> {
  return runSteps(app, jobOf(player), (sql) => eraseNext(app, sql, player));
}

/** Erases the asker, and nobody else. False if that is still under way. */
export async function erasePerson(app: App, { userId, place }: Viewer): Promise<boolean> {
  const job = { ...jobOf(userId), shardKey: shardKeyOf(place.guildId), dueAt: app.clock.now() };
  await app.database.write((sql) => scheduleJobs(sql, [job]));
  return jobEnds(app, job);
}
