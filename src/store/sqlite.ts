import { mkdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import Sqlite from 'better-sqlite3';
import { Kysely, SqliteDialect } from 'kysely';
import { LRUCache } from 'lru-cache';
import type { Change, Database, Row } from './driver.js';
import { GroupCommit } from './group-commit.js';
import { Listeners } from './listeners.js';
import { appliedMigrations, migrate, refuseNewer } from './migrate.js';
import { explained } from './sqlite-file/trouble.js';
import type { Tables } from './tables.js';

/** SQLite waits with the event loop blocked, so it waits briefly and we retry. */
const BUSY_TIMEOUT_MS = 3;

export async function openSqlite(path: string): Promise<Database> {
  let file: Sqlite.Database | undefined;
  try {
    mkdirSync(dirname(path), { recursive: true });
    file = new Sqlite(path);
    const database = databaseOn(file);
    refuseNewer(await appliedMigrations(database.sql));
    file.pragma('journal_mode = WAL');
    file.pragma('synchronous = FULL');
    file.pragma('temp_store = MEMORY');
    file.pragma('secure_delete = FAST');
    // In a table, so that what a rollback undoes is never published.
    file.exec('create temp table published (id text)');
    // Kysely does not wrap SQLite's migrations in a transaction, and half of one must not outlive a crash.
    file.exec('begin immediate');
    await migrate(database.sql);
    file.exec('commit');
    file.pragma(`busy_timeout = ${BUSY_TIMEOUT_MS}`);
    return database;
  } catch (error) {
    file?.close();
    throw explained(error, resolve(path), 'cannot-write');
  }
}

function databaseOn(file: Sqlite.Database): Database {
  const statements = new LRUCache<string, Sqlite.Statement>({ max: 200 });
  function prepare(text: string): Sqlite.Statement {
    const known = statements.get(text);
    if (known) return known;
    const statement = file.prepare(text);
    statements.set(text, statement);
    return statement;
  }
  const sql = new Kysely<Tables>({ dialect: new SqliteDialect({ database: { prepare, close: () => file.close() } }) });

  const listeners = new Listeners();
  /** By their rows in `published`, some of which a savepoint may since have undone. */
  const written = new Map<number | bigint, Change>();
  function takePublished(): () => void {
    const take = prepare('delete from temp.published where rowid = ?');
    const changes = [...written].filter(([row]) => take.run(row).changes > 0);
    written.clear();
    return () => {
      for (const [, change] of changes) listeners.tell(change);
    };
  }
  const writes = new GroupCommit(file, sql, (text) => prepare(text).run(), takePublished);

  return {
    sql,
    write: (work) => writes.write(work, { durable: true }),
    writeUnflushed: (work) => writes.write(work, { durable: false }),
    async publish(_transaction, { kind, id, version }) {
      written.set(prepare('insert into temp.published values (?)').run(id).lastInsertRowid, { kind, id, version });
    },
    subscribe: (listener) => listeners.subscribe(listener),
    readAll: (tables, batchSize, visit) =>
      sql.transaction().execute(async () => {
        for (const table of tables) {
          const batch: Row[] = [];
          for (const row of file.prepare<[], Row>(`select * from "${table.replaceAll('"', '""')}"`).iterate()) {
            if (batch.push(row) === batchSize) await visit(table, batch.splice(0));
          }
          if (batch.length > 0) await visit(table, batch);
        }
      }),
    close: () => writes.idle().then(() => sql.destroy()),
  };
}
