import { Kysely, PostgresDialect, type PostgresPool, type PostgresPoolClient, sql } from 'kysely';
import pg from 'pg';
import { COUNT_GAMES, type Contents, NOTHING } from './contents.js';
import { type Database, DatabaseSetupError, type Holding, type HoldOptions, type Row } from './driver.js';
import { Listeners } from './listeners.js';
import { appliedMigrations, migrate, refuseNewer } from './migrate.js';
import { Session } from './postgres-session.js';
import { takeShards } from './postgres-shards.js';
import type { Sql, Tables } from './tables.js';

const DEADLOCK = '40P01';
const MOST_ATTEMPTS = 4;
/** Two bots may share a database, each in a schema of its own. */
const CHANNEL = "'gomoku_' || md5(current_schema())";

const SERVING: pg.PoolConfig = {
  max: 10,
  lock_timeout: 1500,
  statement_timeout: 10_000,
  // The server cannot time a query out when it is the server that has gone silent.
  query_timeout: 12_000,
  // A frozen process must not hold a game's row for ever.
  idle_in_transaction_session_timeout: 30_000,
};

function connect(url: string, settings: pg.PoolConfig): Sql {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: 5000,
    keepAlive: true,
    types,
    ...settings,
  });
  // A lost connection fails its next query, which is where it is dealt with. Unheard, it would end the process.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  const guarded: PostgresPool = { connect: async () => discardedIfBroken(await pool.connect()), end: () => pool.end() };
  return new Kysely<Tables>({ dialect: new PostgresDialect({ pool: guarded }) });
}

/** After a timeout the connection may still be inside a transaction, which its next user would commit. */
function discardedIfBroken(client: pg.PoolClient): PostgresPoolClient {
  let failure: unknown;
  async function query(text: string, parameters: unknown[]): Promise<pg.QueryResult> {
    if (failure) throw failure;
    try {
      return await client.query(text, parameters);
    } catch (error) {
      if (!(error instanceof pg.DatabaseError) || error.severity === 'FATAL') failure = error;
      throw error;
    }
  }
  return { query, release: () => client.release(failure !== undefined) } as unknown as PostgresPoolClient;
}

async function withConnection<T>(url: string, use: (db: Sql) => Promise<T>): Promise<T> {
  const db = connect(url, { max: 1 });
  try {
    return await use(db);
  } catch (error) {
    if (error instanceof DatabaseSetupError) throw error;
    const { message, code } = error as NodeJS.ErrnoException;
    throw new DatabaseSetupError(
      `Cannot use the PostgreSQL database (${message || code}). Check its address, that the server is running, and that the database exists.`,
    );
  } finally {
    await db.destroy();
  }
}

/** Where this bot's tables are, or are to be made. Kysely would take another schema's migrations for its own. */
async function schemaOf(db: Sql): Promise<string> {
  const { rows } = await sql<{ name: string }>`
    select coalesce(max(nspname), current_schema()) as name
    from pg_class join pg_namespace on pg_namespace.oid = relnamespace
    where pg_class.oid = to_regclass('kysely_migration')`.execute(db);
  return rows[0].name;
}

function prepare(url: string): Promise<void> {
  return withConnection(url, async (db) => {
    // Held until this connection closes, so processes that start together go one at a time.
    await sql`select pg_advisory_lock(hashtext('gomoku'))`.execute(db);
    const schema = await schemaOf(db);
    refuseNewer(await appliedMigrations(db, schema));
    await migrate(db, schema);
  });
}

/** Throws unless a bot could use the database. It writes nothing. */
export function inspectPostgres(url: string): Promise<Contents> {
  return withConnection(url, async (db) => {
    const first = async <T>(query: string): Promise<T> => (await sql.raw<T>(query).execute(db)).rows[0];
    const { setting } = await first<{ setting: string }>("select current_setting('transaction_read_only') as setting");
    if (setting === 'on') {
      throw new DatabaseSetupError('The PostgreSQL database is read-only. Set DATABASE_URL to one that takes writes.');
    }
    const migrations = await appliedMigrations(db, await schemaOf(db));
    refuseNewer(migrations);
    if (migrations.length === 0) return NOTHING;
    const { games } = await first<{ games: number }>(COUNT_GAMES);
    const { at } = await first<{ at: number | null }>('select max(beat_at) as at from heartbeats');
    return { migrations, games, isEmpty: games === 0, servedAt: at };
  });
}

export async function holdPostgres(url: string, { shards, onUnfit }: HoldOptions): Promise<Holding> {
  const contents = await inspectPostgres(url);
  let refusal: DatabaseSetupError | undefined;
  let isServing = false;
  const session = new Session(url, (client) =>
    takeShards(client, shards).catch((error: unknown) => {
      if (error instanceof DatabaseSetupError) refusal = error;
      if (refusal && isServing) onUnfit(refusal);
      throw error;
    }),
  );
  try {
    await session.firstTry;
    if (refusal) throw refusal;
    isServing = true;
    const database = await openPostgres(url);
    return { database, contents, close: () => database.close().finally(() => session.close()) };
  } catch (error) {
    await session.close();
    throw error;
  }
}

function listen(url: string, listeners: Listeners): Session {
  return new Session(url, async (client) => {
    client.on('notification', ({ payload = '' }) => listeners.tell(JSON.parse(payload)));
    const { rows } = await client.query<{ channel: string }>(`select ${CHANNEL} as channel`);
    await client.query(`listen ${rows[0].channel}`);
  });
}

export async function openPostgres(url: string): Promise<Database> {
  await prepare(url);
  const db = connect(url, SERVING);
  const listeners = new Listeners();
  const listening = listen(url, listeners);
  await listening.firstTry;
  async function write<T>(work: (transaction: Sql) => Promise<T>): Promise<T> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await db.transaction().execute(work);
      } catch (error) {
        if (!(error instanceof pg.DatabaseError) || error.code !== DEADLOCK || attempt === MOST_ATTEMPTS) throw error;
      }
    }
  }
  return {
    sql: db,
    write,
    writeUnflushed: (work) =>
      write(async (transaction) => {
        await sql`set local synchronous_commit = off`.execute(transaction);
        return work(transaction);
      }),
    async publish(transaction, { kind, id, version }) {
      await sql`select pg_notify(${sql.raw(CHANNEL)}, ${JSON.stringify({ kind, id, version })})`.execute(transaction);
    },
    subscribe: (listener) => listeners.subscribe(listener),
    readAll: (tables, batchSize, visit) =>
      db
        .transaction()
        .setIsolationLevel('repeatable read')
        .execute(async (snapshot) => {
          for (const table of tables) {
            await sql`declare whole cursor for select * from ${sql.table(table)}`.execute(snapshot);
            for (;;) {
              const { rows } = await sql<Row>`fetch ${sql.lit(batchSize)} from whole`.execute(snapshot);
              if (rows.length === 0) break;
              await visit(table, rows);
            }
            await sql`close whole`.execute(snapshot);
          }
        }),
    async close() {
      await Promise.all([listening.close(), db.destroy()]);
    },
  };
}
