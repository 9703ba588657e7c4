import { type Compilable, type Expression, type ExpressionBuilder, type SqlBool, sql } from 'kysely';
import type { Match, Phase } from '../match/index.js';
import { prepared } from './prepared.js';
import { type Flag, flag, type MatchesTable, type Sql, type Tables } from './tables.js';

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

const writeState = prepared((db, id: string, read: number, version: number, state: string) =>
  db.updateTable('matches').set({ version, state }).where('id', '=', id).where('version', '=', read),
);

/** Writes `match` if nobody has changed the row since `before` was read. Null if somebody has. */
export async function updateMatch(db: Sql, before: StoredMatch, match: Match): Promise<StoredMatch | null> {
  const version = before.version + 1;
  const { numAffectedRows } = await writeState(db, before.id, before.version, version, JSON.stringify(match));
  if (!numAffectedRows) return null;
  // Naming an indexed column rewrites its index, which an ordinary move has no need of.
  if (match.phase !== before.match.phase || match.players !== before.match.players) {
    await db.updateTable('matches').set(searchColumns(match)).where('id', '=', before.id).execute();
  }
  return { ...before, version, match };
}

function matchByQuery(
  build: (db: Sql, id: string) => Compilable<MatchesTable>,
): (db: Sql, id: string) => Promise<StoredMatch | null> {
  const query = prepared(build);
  return async (db, id) => (await query(db, id)).rows.map(storedMatchOf)[0] ?? null;
}

export const loadMatch = matchByQuery((db, id) => db.selectFrom('matches').selectAll().where('id', '=', id));

/** Loads a match and holds its row until the transaction ends. */
export const lockMatch = matchByQuery((db, id) =>
  db
    .updateTable('matches')
    .set((row) => ({ version: row.ref('version') }))
    .where('id', '=', id)
    .returningAll(),
);

export async function deleteMatch(db: Sql, id: string): Promise<void> {
  await db.deleteFrom('matches').where('id', '=', id).execute();
}

type Filter = (where: ExpressionBuilder<Tables, 'matches'>) => Expression<SqlBool>;

/** The latest first. */
function matchesWhere(filter: (value: string) => Filter): (db: Sql, value: string) => Promise<StoredMatch[]> {
  const query = prepared((db, value: string) => db.selectFrom('matches').selectAll().where(filter(value)));
  return async (db, value) =>
    (await query(db, value)).rows.map(storedMatchOf).sort((a, b) => b.match.createdAt - a.match.createdAt);
}

/** Spelled out for each column, so that both databases search the two indexes. */
function eitherIs(columns: readonly (keyof MatchesTable)[], value: string, phase: Phase): Filter {
  return (where) => where.or(columns.map((column) => where(column, '=', value).and('phase', '=', phase)));
}

const SEATS = ['player0', 'player1'] as const;

export const runningMatchesOf = matchesWhere((player) => eitherIs(SEATS, player, 'running'));

/** Those in the channel's game threads too. */
export const runningMatchesIn = matchesWhere((channelId) =>
  eitherIs(['channel_id', 'parent_id'], channelId, 'running'),
);

/** The challenges that a person made and nobody accepted, open or closed. */
export const challengesBy = matchesWhere((player) => (where) => where('challenger_id', '=', player));

/** The literal lets the partial index serve. */
export const owedMatchesIn = matchesWhere(
  (channelId) => (where) => where('channel_id', '=', channelId).and('owed', '=', sql.lit(1)),
);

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

type DisplayColumn = 'channel_id' | 'parent_id' | 'wants_thread' | 'message_id' | 'shown_turn' | 'owed' | 'reminder_id';

/** These columns say how a match is displayed. They are no part of its versioned state. */
export async function updateDisplay(
  db: Sql,
  id: string,
  columns: Partial<Pick<MatchesTable, DisplayColumn>>,
): Promise<void> {
  await db.updateTable('matches').set(columns).where('id', '=', id).execute();
}

const writeShown = prepared(
  (
    db,
    id: string,
    message_id: string,
    shown_turn: number,
    reminder_id: string | null,
    language: string,
    can_post: Flag,
    can_attach: Flag,
  ) =>
    db
      .updateTable('matches')
      .set({ message_id, shown_turn, reminder_id, language, can_post, can_attach, owed: 0 })
      .where('id', '=', id),
);

export async function saveShown(
  db: Sql,
  { id, messageId, shownTurn, reminderId, place }: StoredMatch & { messageId: string },
): Promise<void> {
  await writeShown(
    db,
    id,
    messageId,
    shownTurn,
    reminderId,
    place.language,
    flag(place.canPost),
    flag(place.canAttach),
  );
}
