import { onTestFinished } from 'vitest';
import { startApp } from './app.js';
import { newPostgres } from './postgres.js';

/** An app on a new database of that kind. It runs no job unless it is `connected`. */
export async function startAppOn(name: string, { connected = false } = {}) {
  const postgres = name === 'PostgreSQL' ? await newPostgres() : undefined;
  onTestFinished(() => postgres?.drop());
  return startApp({ url: postgres?.url, connected });
}
