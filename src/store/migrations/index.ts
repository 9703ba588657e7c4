import type { Migration } from 'kysely';
import * as games from './001-games.js';
import * as study from './002-study.js';
import * as club from './003-club.js';

/** A released migration never changes: stored data has already been through it. */
export const MIGRATIONS: Readonly<Record<string, Migration>> = {
  '001-games': games,
  '002-study': study,
  '003-club': club,
};
