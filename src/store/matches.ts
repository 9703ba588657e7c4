import {
  type Compilable,
  type Expression,
  type ExpressionBuilder,
  type SelectQueryBuilder,
  type SqlBool,
  sql,
} from 'kysely';
import type { Match, Phase } from '../match/index.js';
import { flag } from './columns.js';
import { type Place, placeColumns, placeIn } from './places.js';
import { isPostgres, prepared } from './prepared.js';
import type { Shard } from './shards.js';
import type { MatchesTable, Sql, Tables } from './tables.js';

export interface StoredMatch {
  readonly id: string;
  readonly version: number;
  readonly match: Match;
  readonly place: Place;
  /** The place that it began in, once it has moved to a thread of its own there. */
  readonly parentId: string | null;
  /** It is still to be given that thread. */
  readonly wantsThread: boolean;
  /** When the present turn began, for as long as no front end has shown it. That time counts against nobody. */
  readonly unseenSince: number | null;
}

export function storedMatchOf(row: MatchesTable): StoredMatch {
  return {
    id: row.id,
    version: row.version,
    match: JSON.parse(row.state) as Match,
    place: placeIn(row),
    parentId: row.parent_id,
    wantsThread: row.wants_thread === 1,
    unseenSince: row.unseen_since,
  };
}

type SearchColumns = Pick<MatchesTable, 'phase' | 'player0' | 'player1' | 'challenger_id' | 'ended_at'>;

function searchColumns({ phase, players, challenger, endedAt }: Match): SearchColumns {
  const challenger_id = phase === 'challenge' || phase === 'closed' ? players[challenger] : null;
  return { phase, player0: players[0], player1: players[1], challenger_id, ended_at: endedAt };
}

/** Null if the id is taken. */
export async function insertMatch(
  db: Sql,
  id: string,
  match: Match,
  place: Place,
  wantsThread: boolean,
  unseenSince: number | null = null,
  parentId: string | null = null,
): Promise<StoredMatch | null> {
  const row = await db
    .insertInto('matches')
    .values({
      id,
      version: 1,
      state: JSON.stringify(match),
      ...searchColumns(match),
      created_at: match.createdAt,
      ...placeColumns(place),
      parent_id: parentId,
      wants_thread: flag(wantsThread),
      unseen_since: unseenSince,
    })
    .onConflict((conflict) => conflict.column('id').doNothing())
    .returningAll()
    .executeTakeFirst();
  return row ? storedMatchOf(row) : null;
}

const writeState = prepared(
  (db, id: string, read: number, version: number, state: string, unseen_since: number | null) =>
    db.updateTable('matches').set({ version, state, unseen_since }).where('id', '=', id).where('version', '=', read),
);

/** Writes `match` if nobody has changed the row since `before` was read. Null if somebody has. */
export async function updateMatch(
  db: Sql,
  before: StoredMatch,
  match: Match,
  unseenSince = before.unseenSince,
): Promise<StoredMatch | null> {
  const version = before.version + 1;
  const state = JSON.stringify(match);
  const { numAffectedRows } = await writeState(db, before.id, before.version, version, state, unseenSince);
  if (!numAffectedRows) return null;
  // Naming an indexed column rewrites its index, which an ordinary move has no need of.
  if (match.phase !== before.match.phase || match.players !== before.match.players) {
    await db.updateTable('matches').set(searchColumns(match)).where('id', '=', before.id).execute();
  }
  return { ...before, version, match, unseenSince };
}

function matchByQuery(
  build: (db: Sql, id: string) => Compilable<MatchesTable>,
): (db: Sql, id: string) => Promise<StoredMatch | null> {
  const query = prepared(build);
  return async (db, id) => (await query(db, id)).rows.map(storedMatchOf)[0] ?? null;
}

const byId = (db: Sql, id: string): SelectQueryBuilder<Tables, 'matches', MatchesTable> =>
  db.selectFrom('matches').selectAll().where('id', '=', id);

export const loadMatch = matchByQuery(byId);

/** Loads a match and holds its row until the transaction ends. On SQLite a transaction holds every row. */
export const lockMatch = matchByQuery((db, id) => byId(db, id).$if(isPostgres(db), (query) => query.forUpdate()));

type Filter = (where: ExpressionBuilder<Tables, 'matches'>) => Expression<SqlBool>;

const latestFirst = (rows: readonly MatchesTable[]): StoredMatch[] =>
  rows.map(storedMatchOf).sort((a, b) => b.match.createdAt - a.match.createdAt);

function matchesWhere(filter: (value: string) => Filter): (db: Sql, value: string) => Promise<StoredMatch[]> {
  const query = prepared((db, value: string) => db.selectFrom('matches').selectAll().where(filter(value)));
  return async (db, value) => latestFirst((await query(db, value)).rows);
}

/**
 * Spelled out for each column, so that both databases search the two indexes. A partial index depends on the phase,
 * so SQLite would plan the query anew each time if that were a bound value.
 */
function eitherIs(columns: readonly (keyof MatchesTable)[], value: string, phase: Phase): Filter {
  return (where) => where.or(columns.map((column) => where(column, '=', value).and('phase', '=', sql.lit(phase))));
}

const SEATS = ['player0', 'player1'] as const;

export const runningMatchesOf = matchesWhere((player) => eitherIs(SEATS, player, 'running'));

/** Those in the channel's games' own threads too. */
export const runningMatchesIn = matchesWhere((channelId) =>
  eitherIs(['channel_id', 'parent_id'], channelId, 'running'),
);

/** Spelled as the partial index has it. */
export const BETWEEN_PEOPLE = sql<boolean>`challenger_id is null and player0 <> 'computer' and player1 <> 'computer'`;

/** Those between people. */
export const runningMatchesOnServer = matchesWhere(
  (guildId) => (where) => where('guild_id', '=', guildId).and('ended_at', 'is', null).and(BETWEEN_PEOPLE),
);

/** Those on the shard whose clock is next looked at by `time`. */
export async function runningMatchesDueBy(db: Sql, shard: Shard, time: number): Promise<StoredMatch[]> {
  const due = db
    .selectFrom('jobs')
    .select('subject')
    .where('kind', '=', 'clock')
    .where('due_at', '<=', time)
    .where(sql<number>`shard_key % ${shard.count}`, '=', shard.id);
  const rows = await db
    .selectFrom('matches')
    .selectAll()
    .where('id', 'in', due)
    .where('phase', '=', 'running')
    .execute();
  return rows.map(storedMatchOf);
}

/** Those that the player made, and those that name them. */
export const openChallengesOf = matchesWhere((player) => eitherIs(SEATS, player, 'challenge'));

export const openChallengesIn = matchesWhere((channelId) => eitherIs(['channel_id'], channelId, 'challenge'));

/** The challenges that a person made and nobody accepted, open or closed. */
export const challengesBy = matchesWhere((player) => (where) => where('challenger_id', '=', player));

/** The latest first. `within` keeps to one server, or to one DM. */
export async function finishedMatchesOf(
  db: Sql,
  player: string,
  page: { offset: number; limit: number },
  within?: Pick<Place, 'guildId' | 'channelId'>,
): Promise<StoredMatch[]> {
  let query = db
    .selectFrom('matches')
    .selectAll()
    .where(eitherIs(SEATS, player, 'over'));
  if (within) {
    // Joining an empty string keeps the planner on the player's indexes, which are far narrower.
    const column = sql<string>`${sql.ref(within.guildId ? 'guild_id' : 'channel_id')} || ''`;
    query = query.where(column, '=', within.guildId ?? within.channelId);
  }
  const rows = await query.orderBy('ended_at', 'desc').orderBy('id').limit(page.limit).offset(page.offset).execute();
  return rows.map(storedMatchOf);
}

const selectPlayedSince = prepared((db, player: string, since: number) =>
  db
    .selectFrom('matches')
    .selectAll()
    .where((where) =>
      where.or([
        eitherIs(SEATS, player, 'running')(where),
        ...SEATS.map((seat) => where.and([eitherIs([seat], player, 'over')(where), where('ended_at', '>', since)])),
      ]),
    ),
);

/** The player's running games, and those that ended after `since`. The latest to begin comes first. */
export async function matchesPlayedSince(db: Sql, player: string, since: number): Promise<StoredMatch[]> {
  return latestFirst((await selectPlayedSince(db, player, since)).rows);
}

export async function hasFinishedGame(db: Sql, player: string): Promise<boolean> {
  const query = db
    .selectFrom('matches')
    .select('id')
    .where(eitherIs(SEATS, player, 'over'));
  return (await query.limit(1).executeTakeFirst()) !== undefined;
}

/** One page of the running games and open challenges, in the order of their ids. */
export async function unendedMatchesAfter(db: Sql, afterId: string, limit: number): Promise<StoredMatch[]> {
  const unended = db.selectFrom('matches').selectAll().where('ended_at', 'is', null);
  return (await unended.where('id', '>', afterId).orderBy('id').limit(limit).execute()).map(storedMatchOf);
}

/** A match's place is no part of its versioned state. With no `threadId` it stays where it is. */
export async function settleInThread(db: Sql, { id, place }: StoredMatch, threadId: string | null): Promise<void> {
  const moved = threadId ? { channel_id: threadId, parent_id: place.channelId } : {};
  await db
    .updateTable('matches')
    .set({ wants_thread: 0, ...moved })
    .where('id', '=', id)
    .where('wants_thread', '=', 1)
    .execute();
}

export async function returnToChannel(db: Sql, { id, parentId }: StoredMatch): Promise<void> {
  if (parentId)
    await db.updateTable('matches').set({ channel_id: parentId, parent_id: null }).where('id', '=', id).execute();
}

export async function notePermissions(
  db: Sql,
  { id, place }: StoredMatch,
  { canPost, canAttach }: Place,
): Promise<void> {
  if (canPost === place.canPost && canAttach === place.canAttach) return;
  await db
    .updateTable('matches')
    .set({ can_post: flag(canPost), can_attach: flag(canAttach) })
    .where('id', '=', id)
    .execute();
}
