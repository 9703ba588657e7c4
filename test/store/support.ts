import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { openDatabase } from '../../src/store/database.js';
import { hasPostgres, newPostgres } from '../support/postgres.js';

export const DATABASES = hasPostgres ? ['SQLite', 'PostgreSQL'] : ['SQLite'];

export async function newSqlite() {
  const folder = mkdtempSync(join(tmpdir(), 'gomoku-'));
  return { url: join(folder, 'new folder', 'gomoku.db'), drop: async () => rmSync(folder, { recursive: true }) };
}

/** A database that lasts as long as the test. */
export async function openEmpty(name: string) {
  const { url, drop } = await (name === 'SQLite' ? newSqlite() : newPostgres());
  const database = await openDatabase(url);
  onTestFinished(async () => void (await database.close().then(drop)));
  return database;
}
