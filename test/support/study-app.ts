import { onTestFinished } from 'vitest';
import { startApp } from './app.js';
import { newPostgres } from './postgres.js';

/** An app that runs no job, on a new database of that kind. */
export async function startAppOn(name: string) {
  const postgres = name === 'PostgreSQL' ? await newPostgres() : undefined;
  onTestFinished(() => postgres?.drop());
  return startApp({ url: postgres?.url, connected: false });
}
