import { randomBytes } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { DAY } from '../../match/index.js';
import { eachRecord, type ReadOptions, type RecordRefusal, writeMoveList } from '../../records/index.js';
import { isRefusal } from '../../rules/index.js';
import { scheduleJobs } from '../../store/jobs.js';
import {
  type Import,
  type ImportedGame,
  insertImport,
  loadImport,
  purgeExpired,
  trimImports,
} from '../../store/study.js';
import type { Sql } from '../../store/tables.js';
import type { App } from '../app.js';

export type { Import, ImportedGame } from '../../store/study.js';

export const IMPORT_LIMITS = { days: 7, perPerson: 20, games: 200 } as const;

export interface Imported extends Import {
  /** The games that could not be read. */
  readonly faults: readonly RecordRefusal[];
  /** The file held more games than are read. */
  readonly isCut: boolean;
}

export const importExpiry = (): number => Date.now() + IMPORT_LIMITS.days * DAY;

export function scheduleExpiry(sql: Sql, subject: string, dueAt: number): Promise<void> {
  return scheduleJobs(sql, [{ kind: 'expire', subject, shardKey: 0, dueAt }]);
}

/** Deletes the imports whose time is up, and their reviews. */
export const expireImports = (app: App): Promise<void> => app.database.write((sql) => purgeExpired(sql, Date.now()));

/** Keeps a record's readable games, and nothing else of the file. Refuses it if there are none. */
export async function importRecord(
  app: App,
  userId: string,
  input: Uint8Array | string,
  options: ReadOptions,
): Promise<Imported | RecordRefusal> {
  const games: ImportedGame[] = [];
  const faults: RecordRefusal[] = [];
  let number = 0;
  for (const game of eachRecord(input, options)) {
    if (++number > IMPORT_LIMITS.games) break;
    if (isRefusal(game)) faults.push(game);
    else games.push({ number, rule: game.rule, size: game.size, moves: writeMoveList(game), players: game.players });
    await setImmediate();
  }
  if (games.length === 0) return faults[0];

  const kept = { id: randomBytes(8).toString('hex'), userId, games, expiresAt: importExpiry() };
  await app.database.write(async (sql) => {
    await scheduleExpiry(sql, kept.id, kept.expiresAt);
    await trimImports(sql, userId, IMPORT_LIMITS.perPerson - 1);
    await insertImport(sql, kept);
  });
  return { ...kept, faults, isCut: number > IMPORT_LIMITS.games };
}

export async function findImport(app: App, userId: string, id: string): Promise<Import | { refused: 'import-gone' }> {
  const found = await loadImport(app.database.sql, id);
  return found?.userId === userId && found.expiresAt > Date.now() ? found : { refused: 'import-gone' };
}
