import { type ColumnDefinitionBuilder, type Kysely, sql } from 'kysely';

const PAGE = 500;
const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

interface MatchRow {
  id: string;
  state: string;
  guild_id: string | null;
  channel_id: string;
  can_post: number;
  message_id: string | null;
  shown_turn: number;
  owed: number;
  reminder_id: string | null;
  unseen_since: number | null;
}

interface Schema {
  matches: MatchRow;
  jobs: { kind: string; subject: string };
  postings: { kind: string; subject: string; state: string; owed_in: string | null };
}

interface MatchState {
  phase: string;
  turn: number;
  terms: { level: string | null };
  clock: { since: number; reminders: number };
  offer: { kind: string; seat: number } | null;
}

/** The message columns of a match, as the chat's own row. `pending` are the kinds of its jobs. */
function postingRow(row: MatchRow, match: MatchState, pending: readonly string[]): Schema['postings'] {
  const { phase, turn, offer, clock } = match;
  const slotOf = (id: string | null, version: number, detail?: string): object => ({
    message: id && { id, channelId: row.channel_id, isOutOfReach: row.can_post === 0 },
    look: { version, detail },
    reached: version,
    reachedAt: 0,
    pinged: version,
    refused: row.owed && id === row.message_id ? { look: { version: turn }, channelId: row.channel_id } : undefined,
  });
  // A challenge is turn 1, and whatever becomes of it is turn 2. A game against the computer has no challenge.
  const isChallenge = phase === 'challenge' || phase === 'closed';
  const showsChallenge = isChallenge || (row.shown_turn === 1 && turn > 1 && match.terms.level === null);
  const slots = {
    [showsChallenge ? 'challenge' : 'board']:
      row.shown_turn > 0 || row.owed ? slotOf(row.message_id, row.shown_turn) : undefined,
    reminder: row.reminder_id ? slotOf(row.reminder_id, row.shown_turn, 'earlier') : undefined,
    offer: offer && !pending.includes('offer') ? slotOf(null, turn, `${offer.kind} ${offer.seat}`) : undefined,
  };
  const state = {
    revision: 0,
    shardKey: row.guild_id ? Number(BigInt(row.guild_id) >> 22n) : 0,
    slots,
    sends: [],
    notes: pending.includes('remind') ? { remindedTurn: turn, reminders: clock.reminders } : {},
  };
  return { kind: 'show', subject: row.id, state: JSON.stringify(state), owed_in: row.owed ? row.channel_id : null };
}

async function moveMessages(db: Kysely<Schema>): Promise<void> {
  for (let afterId = ''; ; ) {
    const rows = await db
      .selectFrom('matches')
      .selectAll()
      .where('id', '>', afterId)
      .orderBy('id')
      .limit(PAGE)
      .execute();
    if (rows.length === 0) return;
    const ids = rows.map(({ id }) => id);
    const jobs = await db.selectFrom('jobs').select(['kind', 'subject']).where('subject', 'in', ids).execute();
    const postings: Schema['postings'][] = [];
    for (const row of rows) {
      const match = JSON.parse(row.state) as MatchState;
      const pending = jobs.filter(({ subject }) => subject === row.id).map(({ kind }) => kind);
      postings.push(postingRow(row, match, pending));
      const isUnseen = match.phase === 'running' && match.terms.level === null && row.shown_turn < match.turn;
      if (isUnseen && pending.includes('show'))
        await db.updateTable('matches').set({ unseen_since: match.clock.since }).where('id', '=', row.id).execute();
    }
    await db.insertInto('postings').values(postings).execute();
    afterId = ids[ids.length - 1];
  }
}

export async function up(db: Kysely<Schema>): Promise<void> {
  const { schema } = db;
  await schema
    .createTable('postings')
    .addColumn('kind', 'text', required)
    .addColumn('subject', 'text', required)
    .addColumn('state', 'text', required)
    .addColumn('owed_in', 'text')
    .addPrimaryKeyConstraint('postings_key', ['subject', 'kind'])
    .execute();
  const owed = schema.createIndex('postings_owed').on('postings').column('owed_in');
  await owed.where(sql.ref('owed_in'), 'is not', null).execute();
  await schema
    .createTable('discards')
    .addColumn('channel_id', 'text', required)
    .addColumn('message_id', 'text', required)
    .addColumn('posted', 'text', required)
    .addColumn('blocked_at', 'bigint')
    .addPrimaryKeyConstraint('discards_key', ['channel_id', 'message_id'])
    .execute();
  const blocked = schema.createIndex('discards_blocked').on('discards').column('blocked_at');
  await blocked.where(sql.ref('blocked_at'), 'is not', null).execute();
  await schema.alterTable('matches').addColumn('unseen_since', 'bigint').execute();

  await moveMessages(db);
  await schema.dropIndex('matches_owed').execute();
  for (const column of ['message_id', 'shown_turn', 'owed', 'reminder_id'])
    await schema.alterTable('matches').dropColumn(column).execute();
}
