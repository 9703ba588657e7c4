import { LRUCache } from 'lru-cache';
import { DAY, MINUTE, seatOf } from '../../match/index.js';
import { backToMain, isRefusal, type Line, type MoveTree, readTree, writeActs, writeTree } from '../../rules/index.js';
import { scheduleJobs } from '../../store/jobs.js';
import { loadMatch } from '../../store/matches.js';
import {
  type AnalysisHead,
  type AnalysisState,
  analysesWhere,
  type Comment,
  deleteAnalysis,
  loadAnalysis,
  lockAnalysis,
  type StoredAnalysis,
  setAuthors,
  updateAnalysis,
} from '../../store/study-analyses.js';
import type { Sql } from '../../store/tables.js';
import { type App, type Asker, BY_THE_APP, type StoredMatch, type Viewer } from '../app.js';
import { maySee } from '../matches/lookup.js';

export type { Advice, Comment } from '../../store/study-analyses.js';

export const ANALYSIS_LIMITS = {
  /** A board that is not kept lasts this long after its last change, while it is one of its owner's latest `perPerson`. */
  days: 30,
  perPerson: 100,
  kept: 200,
  /** It leaves room to go on from the largest tree that an import keeps. */
  moves: 21_000,
  /** In characters: a name, a comment, and all that people have written on one board. */
  name: 80,
  comment: 4000,
  comments: 200_000,
} as const;

/** What an edit can change. */
export interface AnalysisContent extends Omit<AnalysisState, 'tree'> {
  readonly tree: MoveTree;
}

/** A board for trying out moves. Whoever may see it may add to it. */
export interface Analysis extends AnalysisContent, Omit<StoredAnalysis, 'state'> {
  /** The game that it studies, if that was played here. */
  readonly stored: StoredMatch | null;
}

export interface AnalysisGone {
  readonly refused: 'analysis-gone';
}

const GONE: AnalysisGone = { refused: 'analysis-gone' };

/** Null for a board that is kept. */
export const lapsesAt = ({ name, usedAt }: Pick<StoredAnalysis, 'name' | 'usedAt'>): number | null =>
  name === null ? usedAt + ANALYSIS_LIMITS.days * DAY : null;

const hasLapsed = ({ clock }: App, row: StoredAnalysis): boolean => (lapsesAt(row) ?? Infinity) <= clock.now();

/** By their text. A library takes tens of milliseconds to read, and most taps change only the line on show. */
const trees = new LRUCache<string, MoveTree>({
  maxSize: 2 ** 20,
  sizeCalculation: (_, text) => text.length + 1000,
  ttl: 5 * MINUTE,
  ttlAutopurge: true,
  memoMethod: (text) => readTree(text),
});

export const isSameLine = (a: Line, b: Line): boolean => writeActs(a) === writeActs(b);

/** With those that an undo would bring back. */
export const everyComment = ({
  comments = [],
  deletion,
}: Pick<AnalysisContent, 'comments' | 'deletion'>): Comment[] => [...comments, ...(deletion?.comments ?? [])];

export const authorsOf = (content: Pick<AnalysisContent, 'comments' | 'deletion'>): string[] => [
  ...new Set(everyComment(content).map(({ author }) => author)),
];

/** The line as far as it follows the game, or the main line where there is no game. */
export function gamePart({ tree, gameLength }: AnalysisContent, line: Line): Line {
  return backToMain(tree, line).slice(0, gameLength || undefined);
}

export function analysisOf(
  { state, ...row }: StoredAnalysis,
  stored: StoredMatch | null,
  tree = trees.memo(state.tree),
): Analysis {
  return { ...row, ...state, tree, stored };
}

/** With no regard to who may see it, for keeping a display true. */
export async function readAnalysis(app: App, id: string): Promise<Analysis | null> {
  const { sql } = app.database;
  const row = await loadAnalysis(sql, id);
  if (!row || hasLapsed(app, row)) return null;
  return analysisOf(row, row.matchId ? await loadMatch(sql, row.matchId) : null);
}

/** A shared board is its channel's. One in its game's own channel is open to all who may see that game. */
function mayUse({ ownerId, isPrivate, place, stored }: Analysis, viewer: Viewer): boolean {
  if (viewer.userId === ownerId) return true;
  if (isPrivate) return false;
  return stored?.place.channelId === place.channelId
    ? maySee(stored, viewer)
    : viewer.place.channelId === place.channelId;
}

/** Whoever opened the board, the game's players, and the managers of its server. */
export function mayDelete(
  { ownerId, stored, place }: Analysis,
  asker: Pick<Asker, 'userId' | 'place' | 'isManager'>,
): boolean {
  if (asker.userId === ownerId || (stored && seatOf(stored.match, asker.userId) !== null)) return true;
  return asker.isManager && asker.place.guildId === place.guildId;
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

/** Gives the parts that change, or null to leave the board alone. With no parts, it only counts as used. */
export type Edit<Refused> = (board: Analysis) => Partial<AnalysisContent> | null | Refused;

/** Applies `edit` to the board as it stands under its lock, so that edits made at once all hold. */
export async function changeAnalysis<Refused extends { readonly refused: string } = never>(
  app: App,
  sql: Sql,
  { id, stored }: Pick<Analysis, 'id' | 'stored'>,
  by: Asker | null,
  edit: Edit<Refused>,
): Promise<Analysis | Refused | AnalysisGone> {
  const row = await lockAnalysis(sql, id);
  if (!row) return GONE;
  const before = analysisOf(row, stored);
  const edited = edit(before);
  if (!edited || isRefusal(edited)) return edited ?? before;

  const { tree = before.tree, ...changes } = edited as Partial<AnalysisContent>;
  const state = { ...row.state, ...changes, tree: tree === before.tree ? row.state.tree : writeTree(tree) };
  const place = by?.place.channelId === row.place.channelId ? by.place : row.place;
  const after = { ...row, version: row.version + 1, state, usedAt: app.clock.now(), place };
  await updateAnalysis(sql, after);
  if (changes.comments) await setAuthors(sql, id, authorsOf(state));
  await announce(app, sql, { ...after, guildId: place.guildId }, by);
  return analysisOf(after, stored, tree);
}

export async function removeAnalyses(app: App, sql: Sql, heads: readonly AnalysisHead[]): Promise<void> {
  for (const { id, version, guild_id, is_private } of heads) {
    await deleteAnalysis(sql, id);
    await announce(app, sql, { id, version: version + 1, guildId: guild_id, isPrivate: is_private === 1 }, null);
  }
}

export async function scheduleAnalysisExpiry(
  sql: Sql,
  board: Pick<StoredAnalysis, 'id' | 'name' | 'usedAt'>,
): Promise<void> {
  const dueAt = lapsesAt(board);
  if (dueAt !== null) await scheduleJobs(sql, [{ kind: 'expire-analysis', subject: board.id, shardKey: 0, dueAt }]);
}

/** Deletes a board whose time is up. For one that was used meanwhile, it looks again later. */
export function expireAnalysis(app: App, id: string): Promise<void> {
  return app.database.write(async (sql) => {
    const row = await lockAnalysis(sql, id);
    if (row && !hasLapsed(app, row)) await scheduleAnalysisExpiry(sql, row);
    else await removeAnalyses(app, sql, await analysesWhere(sql, 'id', id));
  });
}
