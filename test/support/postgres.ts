import { randomUUID } from 'node:crypto';
import pg from 'pg';

/** A server on which the tests may create and drop databases. `.ci/run` starts one. */
const SERVER = process.env.TEST_POSTGRES_URL;
export const hasPostgres = Boolean(SERVER);

if (!hasPostgres && process.env.CI) throw new Error('CI must set TEST_POSTGRES_URL.');
if (!hasPostgres) console.warn('Skipping the PostgreSQL tests: set TEST_POSTGRES_URL to run them.');

export async function query(url: string | undefined, text: string, values?: unknown[]) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}

export async function newPostgres() {
  const name = `gomoku_${randomUUID().replaceAll('-', '')}`;
  await query(SERVER, `create database ${name}`);
  const url = new URL(SERVER ?? '');
  url.pathname = `/${name}`;
  return {
    url: url.href,
    drop: () => query(SERVER, `drop database ${name} with (force)`),
    /** As a server that goes down or comes back, for this database alone. */
    async setUp(isUp: boolean) {
      await query(SERVER, `alter database ${name} allow_connections ${isUp}`);
      if (!isUp)
        await query(SERVER, 'select pg_terminate_backend(pid) from pg_stat_activity where datname = $1', [name]);
    },
  };
}
