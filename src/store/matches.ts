import { type Expression, type ExpressionBuilder, type SqlBool, sql } from 'kysely';
import type { Match, Phase } from '../match/index.js';
import { flag, type MatchesTable, type Sql, type Tables } from './tables.js';

/** Where a match is played, and what the bot could do there when it last heard. */
export interface Place {
  readonly guildId: string | null;
  readonly channelId: string;
  readonly language: string;
  readonly canPost: boolean;
  readonly canAttach: boolean;
}

export interface StoredMatch {
  readonly id: string;
  readonly version: number;
  readonly match: Match;
  readonly place: Place;
  readonly parentId: string | null;
  readonly wantsThread: boolean;
  /** The challenge, the live board or the result. */
  readonly messageId: string | null;
  readonly shownTurn: number;
  readonly reminderId: string | null;
}

export function storedMatchOf(row: MatchesTable): StoredMatch {
  return {
    id: row.id,
    version: row.version,
    match: JSON.parse(row.state) as Match,
    place: {
      guildId: row.guild_id,
      channelId: row.channel_id,
      language: row.language,
      canPost: row.can_post === 1,
      canAttach: row.can_attach === 1,
    },
    parentId: row.parent_id,
    wantsThread: row.wants_thread === 1,
    messageId: row.message_id,
    shownTurn: row.shown_turn,
    reminderId: row.reminder_id,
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
): Promise<StoredMatch | null> {
  const row = await db
    .insertInto('matches')
    .values({
      id,
      version: 1,
      state: JSON.stringify(match),
      ...searchColumns(match),
      created_at: match.createdAt,
      guild_id: place.guildId,
      channel_id: place.channelId,
      wants_thread: flag(wantsThread),
      language: place.language,
      can_post: flag(place.canPost),
      can_attach: flag(place.canAttach),
      shown_turn: 0,
      owed: 0,
    })
    .onConflict((conflict) => conflict.column('id').doNothing())
    .returningAll()
    .executeTakeFirst();
  return row ? storedMatchOf(row) : null;
}

/** Writes `match` if nobody has changed the row since `before` was read. Null if somebody has. */
export async function updateMatch(db: Sql, before: StoredMatch, match: Match): Promise<StoredMatch | null> {
  const version = before.version + 1;
  // Naming an indexed column rewrites its index, which an ordinary move has no need of.
  const isOrdinary = match.phase === before.match.phase && match.players === before.match.players;
  const { numUpdatedRows } = await db
    .updateTable('matches')
    .set({ version, state: JSON.stringify(match), ...(isOrdinary ? {} : searchColumns(match)) })
    .where('id', '=', before.id)
    .where('version', '=', before.version)
    .executeTakeFirst();
  return numUpdatedRows > 0 ? { ...before, version, match } : null;
}

export async function loadMatch(db: Sql, id: string): Promise<StoredMatch | null> {
  const row = await db.selectFrom('matches').selectAll().where('id', '=', id).executeTakeFirst();
  return row ? storedMatchOf(row) : null;
}

export async function deleteMatch(db: Sql, id: string): Promise<void> {
  await db.deleteFrom('matches').where('id', '=', id).execute();
}

type Filter = (where: ExpressionBuilder<Tables, 'matches'>) => Expression<SqlBool>;

async function matchesWhere(db: Sql, filter: Filter): Promise<StoredMatch[]> {
  const rows = await db.selectFrom('matches').selectAll().where(filter).execute();
  return rows.map(storedMatchOf).sort((a, b) => b.match.createdAt - a.match.createdAt);
}

/** Spelled out for each column, so that both databases search the two indexes. */
function eitherIs(columns: readonly (keyof MatchesTable)[], value: string, phase: Phase): Filter {
  return (where) => where.or(columns.map((column) => where(column, '=', value).and('phase', '=', phase)));
}

const SEATS = ['player0', 'player1'] as const;

export const runningMatchesOf = (db: Sql, player: string): Promise<StoredMatch[]> =>
  matchesWhere(db, eitherIs(SEATS, player, 'running'));

/** Those in the channel's game threads too. */
export const runningMatchesIn = (db: Sql, channelId: string): Promise<StoredMatch[]> =>
  matchesWhere(db, eitherIs(['channel_id', 'parent_id'], channelId, 'running'));

/** The challenges that a person made and nobody accepted, open or closed. */
export const challengesBy = (db: Sql, player: string): Promise<StoredMatch[]> =>
  matchesWhere(db, (where) => where('challenger_id', '=', player));

/** The literal lets the partial index serve. */
export const owedMatchesIn = (db: Sql, channelId: string): Promise<StoredMatch[]> =>
  matchesWhere(db, (where) => where('channel_id', '=', channelId).and('owed', '=', sql.lit(1)));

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

type DisplayColumn =
  | 'channel_id'
  | 'parent_id'
  | 'wants_thread'
  | 'language'
  | 'can_post'
  | 'can_attach'
  | 'message_id'
  | 'shown_turn'
  | 'owed'
  | 'reminder_id';

/** These columns say how a match is displayed. They are no part of its versioned state. */
export async function updateDisplay(
  db: Sql,
  id: string,
  columns: Partial<Pick<MatchesTable, DisplayColumn>>,
): Promise<void> {
  await db.updateTable('matches').set(columns).where('id', '=', id).execute();
}

/** Loads a match and holds its row until the transaction ends. */
export async function lockMatch(db: Sql, id: string): Promise<StoredMatch | null> {
  const row = await db
    .updateTable('matches')
    .set((row) => ({ version: row.ref('version') }))
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirst();
  return row ? storedMatchOf(row) : null;
}
