import type { Migration } from 'kysely';
import * as games from './001-games.js';

/** A released migration never changes: stored data has already been through it. */
export const MIGRATIONS: Readonly<Record<string, Migration>> = {
  '001-games': games,
};
