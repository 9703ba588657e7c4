import { DAY } from '../../match/index.js';
import { backToMain, isRefusal, type Line, type MoveTree, readTree, writeActs, writeTree } from '../../rules/index.js';
import { scheduleJobs } from '../../store/jobs.js';
import { loadMatch } from '../../store/matches.js';
import {
  type AnalysisHead,
  type AnalysisState,
  analysesWhere,
  deleteAnalysis,
  loadAnalysis,
  lockAnalysis,
  type StoredAnalysis,
  updateAnalysis,
} from '../../store/study-analyses.js';
import type { Sql } from '../../store/tables.js';
import { type App, type Asker, BY_THE_APP, type StoredMatch, type Viewer } from '../app.js';
import { maySee } from '../matches/lookup.js';

export type { Advice } from '../../store/study-analyses.js';

/** `moves` leaves room to go on from the largest tree that an import keeps. */
export const ANALYSIS_LIMITS = { days: 30, perPerson: 25, moves: 21_000 } as const;

/** What an edit reads and changes. */
export interface Sheet extends Omit<AnalysisState, 'tree'> {
  readonly tree: MoveTree;
}

/** A board for trying out moves. Whoever may see it may change it. */
export interface Analysis extends Sheet, Omit<StoredAnalysis, 'state'> {
  /** The game that it studies, if that was played here. */
  readonly stored: StoredMatch | null;
}

export interface AnalysisGone {
  readonly refused: 'analysis-gone';
}

const GONE: AnalysisGone = { refused: 'analysis-gone' };

const expiryOf = ({ usedAt }: StoredAnalysis): number => usedAt + ANALYSIS_LIMITS.days * DAY;
const sheetOf = (state: AnalysisState): Sheet => ({ ...state, tree: readTree(state.tree) });

export const stateOf = (sheet: Sheet): AnalysisState => ({ ...sheet, tree: writeTree(sheet.tree) });
export const isSameLine = (a: Line, b: Line): boolean => writeActs(a) === writeActs(b);

/** The line as far as it follows the game, or the main line where there is no game. */
export function gamePart({ tree, gameLength }: Sheet, line: Line): Line {
  return backToMain(tree, line).slice(0, gameLength || undefined);
}

export function analysisOf({ state, ...row }: StoredAnalysis, stored: StoredMatch | null, sheet?: Sheet): Analysis {
  return { ...row, ...(sheet ?? sheetOf(state)), stored };
}

/** With no regard to who may see it, for keeping a display true. */
export async function readAnalysis({ database }: App, id: string): Promise<Analysis | null> {
  const row = await loadAnalysis(database.sql, id);
  if (!row || expiryOf(row) <= Date.now()) return null;
  return analysisOf(row, row.matchId ? await loadMatch(database.sql, row.matchId) : null);
}

/** A shared board is its channel's. One in its game's own channel is open to all who may see that game. */
function mayUse({ ownerId, isPrivate, place, stored }: Analysis, viewer: Viewer): boolean {
  if (viewer.userId === ownerId) return true;
  if (isPrivate) return false;
  return stored?.place.channelId === place.channelId
    ? maySee(stored, viewer)
    : viewer.place.channelId === place.channelId;
}

export async function findAnalysis(app: App, viewer: Viewer, id: string): Promise<Analysis | AnalysisGone> {
  const analysis = await readAnalysis(app, id);
  return analysis && mayUse(analysis, viewer) ? analysis : GONE;
}

type Changed = Pick<Analysis, 'id' | 'version' | 'isPrivate'> & { readonly guildId: string | null };

/** A private board is on show only to whoever changed it. */
export async function announce(app: App, sql: Sql, changed: Changed, by: Asker | null): Promise<void> {
  const { id, version, guildId, isPrivate } = changed;
  if (!isPrivate)
    for (const part of app.parts)
      await part.analysisChanged?.(app, sql, { id, guildId, origin: by?.origin ?? BY_THE_APP });
  await app.database.publish(sql, { kind: 'analysis', id, version });
}

/** Applies `edit` to the board as it stands under its lock, so that edits made at once all hold. */
export async function changeAnalysis<Refused extends { readonly refused: string } = never>(
  app: App,
  sql: Sql,
  { id, stored }: Pick<Analysis, 'id' | 'stored'>,
  by: Asker | null,
  edit: (sheet: Sheet) => Sheet | Refused,
): Promise<Analysis | Refused | AnalysisGone> {
  const row = await lockAnalysis(sql, id);
  if (!row) return GONE;
  const before = sheetOf(row.state);
  const edited = edit(before);
  if (isRefusal(edited)) return edited;
  const sheet = edited as Sheet;
  if (sheet === before) return analysisOf(row, stored, before);

  const place = by?.place.channelId === row.place.channelId ? by.place : row.place;
  const after = { ...row, version: row.version + 1, state: stateOf(sheet), usedAt: app.clock.now(), place };
  await updateAnalysis(sql, after);
  await announce(app, sql, { ...after, guildId: place.guildId }, by);
  return analysisOf(after, stored, sheet);
}

export async function removeAnalyses(app: App, sql: Sql, heads: readonly AnalysisHead[]): Promise<void> {
  for (const { id, version, guild_id, is_private } of heads) {
    await deleteAnalysis(sql, id);
    await announce(app, sql, { id, version: version + 1, guildId: guild_id, isPrivate: is_private === 1 }, null);
  }
}

export function scheduleAnalysisExpiry(sql: Sql, row: StoredAnalysis): Promise<void> {
  return scheduleJobs(sql, [{ kind: 'expire-analysis', subject: row.id, shardKey: 0, dueAt: expiryOf(row) }]);
}

/** Deletes a board whose time is up. For one that was used meanwhile, it looks again later. */
export function expireAnalysis(app: App, id: string): Promise<void> {
  return app.database.write(async (sql) => {
    const row = await lockAnalysis(sql, id);
    if (row && expiryOf(row) > app.clock.now()) await scheduleAnalysisExpiry(sql, row);
    else await removeAnalyses(app, sql, await analysesWhere(sql, 'id', id));
  });
}
