import { randomBytes } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { DAY } from '../../match/index.js';
import { writeMoveList } from '../../records/move-list.js';
import type { GameRecord, ReadOptions, RecordRefusal } from '../../records/types.js';
import { countMoves, isRefusal, trimTree, writeTree } from '../../rules/index.js';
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
import type { App, Asker } from '../app.js';
import { checkPace, type PaceRefusal } from '../pace.js';

export type { Import, ImportedGame } from '../../store/study.js';

export const IMPORT_LIMITS = { days: 7, perPerson: 20, games: 500, treeMoves: 20_000 } as const;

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
export const expireImports = (app: App): Promise<void> =>
  app.database.write((sql) => purgeExpired(sql, app.clock.now()));

function importedGame(number: number, record: GameRecord): ImportedGame {
  const { rule, size, players, declared, tree } = record;
  const game = { number, rule, size, moves: writeMoveList(record), players, declared, leftOut: record.leftOut };
  if (!tree) return game;
  const most = IMPORT_LIMITS.treeMoves;
  const surplus = countMoves(tree) - most;
  if (surplus <= 0) return { ...game, tree: writeTree(tree) };
  const { illegal = 0, overLimit = 0 } = record.leftOut ?? {};
  return { ...game, tree: writeTree(trimTree(tree, most)), leftOut: { illegal, overLimit: overLimit + surplus, most } };
}

/**
 * Keeps a record's readable games, and nothing else of the file. Refuses it if there are none.
 * `obtain` may download it, so it is called only for someone who keeps to the pace.
 */
export async function importRecord<Failure extends { readonly refused: string }>(
  app: App,
  { userId }: Asker,
  obtain: () => Promise<Uint8Array | string | Failure>,
  options: ReadOptions,
): Promise<Imported | RecordRefusal | PaceRefusal | Failure> {
  const input = checkPace(app, userId, 'imports') ?? (await obtain());
  if (typeof input !== 'string' && !(input instanceof Uint8Array)) return input;
  // Loaded on first use, since the decoders hold about 20 MiB.
  const { eachRecord } = await import('../../records/read.js');
  const games: ImportedGame[] = [];
  const faults: RecordRefusal[] = [];
  let number = 0;
  for (const game of eachRecord(input, options)) {
    if (++number > IMPORT_LIMITS.games) break;
    if (isRefusal(game)) faults.push(game);
    else games.push(importedGame(number, game));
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
  return found?.userId === userId && found.expiresAt > app.clock.now() ? found : { refused: 'import-gone' };
}
