import type { ColumnDefinitionBuilder, Kysely } from 'kysely';

const PAGE = 200;
const PAIRINGS_PAGE = 10;
const BREAK_MS = 120_000;
const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

interface Entrant {
  tournament_id: string;
  seed: number;
  status: string;
}

interface Pairing {
  tournament_id: string;
  round: number;
  board: number;
  first_seed: number;
  second_seed: number | null;
  outcome: string | null;
  match_id: string | null;
}

interface Schema {
  tournaments: { id: string; state: string; finished_at: number | null };
  entrants: Entrant;
  pairings: Pairing;
  matches: { id: string; ended_at: number | null };
  jobs: { kind: string; subject: string };
  postings: { kind: string; subject: string; state: string };
}

interface OldState {
  id: string;
  place: { guildId: string; channelId: string };
  format: 'swiss' | 'round-robin';
  threads: boolean;
  phase: string;
  rounds: number | null;
  round: number;
  nextRoundAt: number | null;
  messageId: string | null;
  news: { kind: string; round?: number; page?: number }[];
  createdAt: number;
}

/** The standings by the rules under which they were announced, where a free point was a game against an equal. */
function announcedStandings(
  { format }: OldState,
  entrants: readonly Entrant[],
  pairings: readonly Pairing[],
): object[] {
  const games = pairings.flatMap(({ first_seed, second_seed, outcome }) => {
    const isPlayed = outcome === 'first' || outcome === 'second' || outcome === 'draw';
    const pointsFor = (side: string): number =>
      outcome === 'draw' ? 0.5 : Number(outcome?.startsWith(side) || (outcome === 'bye' && format === 'swiss'));
    return [
      { seed: first_seed, opponent: second_seed, isPlayed, points: pointsFor('first') || 0 },
      { seed: second_seed, opponent: first_seed, isPlayed, points: pointsFor('second') || 0 },
    ].filter(({ seed }) => seed !== null);
  });
  const totals = new Map<number | null, number>();
  for (const { seed, points } of games) totals.set(seed, (totals.get(seed) ?? 0) + points);

  const rows = entrants
    .filter(({ status }) => status !== 'barred')
    .map(({ seed, status }) => {
      const own = totals.get(seed) ?? 0;
      let tiebreak = 0;
      for (const { opponent, isPlayed, points } of games.filter((game) => game.seed === seed)) {
        const theirs = totals.get(opponent) ?? 0;
        tiebreak += format === 'round-robin' ? points * theirs : isPlayed ? theirs : points * own;
      }
      return { id: String(seed), points: own, tiebreak, isRemoved: status === 'removed' };
    })
    .sort((a, b) => Number(a.isRemoved) - Number(b.isRemoved) || b.points - a.points || b.tiebreak - a.tiebreak);
  return rows.map(({ isRemoved, ...row }) => {
    const place = rows.findIndex(({ points, tiebreak }) => points === row.points && tiebreak === row.tiebreak);
    return { ...row, rank: isRemoved ? null : place + 1, note: null };
  });
}

async function finishedAt(db: Kysely<Schema>, { id, createdAt }: OldState): Promise<number> {
  const last = await db
    .selectFrom('matches')
    .select('ended_at')
    .where('id', 'in', db.selectFrom('pairings').select('match_id').where('tournament_id', '=', id))
    .where('ended_at', 'is not', null)
    .orderBy('ended_at', 'desc')
    .limit(1)
    .executeTakeFirst();
  return last?.ended_at ?? createdAt;
}

/** A removal is now entered at once. The job that ends its game may still be waiting. */
async function enterRemovals(
  db: Kysely<Schema>,
  entrants: readonly Entrant[],
  pairings: readonly Pairing[],
): Promise<void> {
  const isRemoved = (seed: number | null): boolean =>
    entrants.some((one) => one.seed === seed && one.status === 'removed');
  for (const { tournament_id, round, board, first_seed, second_seed, outcome } of pairings) {
    const [first, second] = [first_seed, second_seed].map(isRemoved);
    if (outcome !== null || !(first || second)) continue;
    await db
      .updateTable('pairings')
      .set({ outcome: first && second ? 'double-forfeit' : first ? 'second-by-forfeit' : 'first-by-forfeit' })
      .where((row) => row.and({ tournament_id, round, board }))
      .execute();
  }
}

async function keepSignUp(db: Kysely<Schema>, { id, place, messageId }: OldState): Promise<void> {
  const message = { id: messageId, channelId: place.channelId };
  const state = {
    revision: 0,
    shardKey: Number(BigInt(place.guildId) >> 22n),
    slots: { 'sign-up': { message, look: null, reached: 0, reachedAt: 0, pinged: 0 } },
    sends: [],
    notes: {},
  };
  await db
    .insertInto('postings')
    .values({ kind: 'event', subject: id, state: JSON.stringify(state) })
    .execute();
}

async function convert(db: Kysely<Schema>, old: OldState): Promise<void> {
  const { nextRoundAt, messageId, threads, ...kept } = old;
  const { id, phase, round, rounds } = old;
  const entrants = await db
    .selectFrom('entrants')
    .selectAll()
    .where('tournament_id', '=', id)
    .orderBy('seed')
    .execute();
  const pairings = await db
    .selectFrom('pairings')
    .selectAll()
    .where('tournament_id', '=', id)
    .orderBy('board')
    .execute();
  const final =
    phase === 'finished'
      ? { at: await finishedAt(db, old), standings: announcedStandings(old, entrants, pairings) }
      : null;
  const news = old.news.map(({ page = 0, ...item }) => {
    if (item.kind !== 'pairings') return item;
    const listed = pairings.filter((pairing) => pairing.round === item.round);
    const boards = listed.slice(page * PAIRINGS_PAGE, (page + 1) * PAIRINGS_PAGE).map((one) => [one.round, one.board]);
    return { kind: 'pairings', of: page === 0 ? 'new-round' : 'same-round', boards };
  });
  const state = {
    ...kept,
    rooms: threads,
    wantedRounds: phase === 'sign-up' ? rounds : null,
    games: 1,
    breakMs: BREAK_MS,
    lengthMs: null,
    startsAt: null,
    assumesUtc: false,
    series: null,
    needsCheckIn: false,
    remindAt: null,
    next: nextRoundAt === null ? null : { round: round + 1, at: nextRoundAt },
    endsAt: null,
    pausedAt: null,
    cutShort: null,
    final,
    barredHashes: [],
    news,
  };
  const columns = { state: JSON.stringify(state), finished_at: final?.at ?? null };
  await db.updateTable('tournaments').set(columns).where('id', '=', id).execute();
  if (phase === 'running') await enterRemovals(db, entrants, pairings);
  if (messageId) await keepSignUp(db, old);
  await db.updateTable('jobs').set({ kind: 'event' }).where('subject', '=', id).where('kind', '=', 'sign-up').execute();
}

export async function up(db: Kysely<Schema>): Promise<void> {
  const { schema } = db;
  await schema.alterTable('tournaments').addColumn('finished_at', 'bigint').execute();
  await schema.createIndex('tournaments_by_finish').on('tournaments').columns(['guild_id', 'finished_at']).execute();
  await schema
    .alterTable('entrants')
    .addColumn('checked_in', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();
  await schema
    .createTable('club_settings')
    .addColumn('guild_id', 'text', (column) => column.primaryKey())
    .addColumn('settings', 'text', required)
    .execute();
  await schema
    .createTable('champions')
    .addColumn('guild_id', 'text', required)
    .addColumn('role_id', 'text', required)
    .addColumn('player_id', 'text', required)
    .addPrimaryKeyConstraint('champions_key', ['guild_id', 'role_id', 'player_id'])
    .execute();
  await schema.createIndex('champions_by_player').on('champions').column('player_id').execute();

  for (let afterId = ''; ; ) {
    const rows = await db
      .selectFrom('tournaments')
      .selectAll()
      .where('id', '>', afterId)
      .orderBy('id')
      .limit(PAGE)
      .execute();
    if (rows.length === 0) return;
    for (const { state } of rows) await convert(db, JSON.parse(state) as OldState);
    afterId = rows[rows.length - 1].id;
  }
}
