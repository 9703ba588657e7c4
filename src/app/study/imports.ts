import { randomBytes } from 'node:crypto';
import { DAY } from '../../match/index.js';
import type { ReadOptions, RecordRefusal } from '../../records/types.js';
import { isRefusal } from '../../rules/index.js';
import { loadGuildSettings } from '../../store/guilds.js';
import { scheduleJobs } from '../../store/jobs.js';
import { type Import, insertImport, loadImport, purgeExpired, trimImports } from '../../store/study.js';
import type { Sql } from '../../store/tables.js';
import type { App, Asker } from '../app.js';
import { checkPace, type PaceRefusal } from '../pace.js';
import type { FileGames } from './import-games.js';
import { readInTurn } from './import-reading.js';

export type { Import, ImportedGame } from '../../store/study.js';

export const IMPORT_LIMITS = { days: 7, perPerson: 20 } as const;

export type Imported = Import & FileGames;

export const importExpiry = ({ clock }: App): number => clock.now() + IMPORT_LIMITS.days * DAY;

export function scheduleExpiry(sql: Sql, subject: string, dueAt: number): Promise<void> {
  return scheduleJobs(sql, [{ kind: 'expire', subject, shardKey: 0, dueAt }]);
}

/** Deletes the imports whose time is up, and their reviews. */
export const expireImports = (app: App): Promise<void> =>
  app.database.write((sql) => purgeExpired(sql, app.clock.now()));

/**
 * Keeps a record's readable games, and nothing else of the file. Refuses it if there are none.
 * `obtain` may download it, so it is called only for someone who keeps to the pace.
 */
export async function importRecord<Failure extends { readonly refused: string }>(
  app: App,
  { userId, place }: Asker,
  obtain: () => Promise<Uint8Array | string | Failure>,
  options: ReadOptions,
): Promise<Imported | RecordRefusal | PaceRefusal | Failure> {
  const input = checkPace(app, userId, 'imports') ?? (await obtain());
  if (typeof input !== 'string' && !(input instanceof Uint8Array)) return input;
  const { variant } = await loadGuildSettings(app.database.sql, place.guildId);
  const read = await readInTurn(input, { ...options, usualRule: variant?.rule });
  if (isRefusal(read)) return read;
  const { games, faults, isCut } = read;
  if (games.length === 0) return faults[0];

  const kept = { id: randomBytes(8).toString('hex'), userId, games, expiresAt: importExpiry(app) };
  await app.database.write(async (sql) => {
    await scheduleExpiry(sql, kept.id, kept.expiresAt);
    await trimImports(sql, userId, IMPORT_LIMITS.perPerson - 1);
    await insertImport(sql, kept);
  });
  return { ...kept, faults, isCut };
}

export async function findImport(app: App, userId: string, id: string): Promise<Import | { refused: 'import-gone' }> {
  const found = await loadImport(app.database.sql, id);
  return found?.userId === userId && found.expiresAt > app.clock.now() ? found : { refused: 'import-gone' };
}
