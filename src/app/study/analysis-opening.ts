import { createHash, randomBytes } from 'node:crypto';
import { treeOf } from '../../records/variations.js';
import {
  countMoves,
  EMPTY_TREE,
  isRefusal,
  knownPart,
  type Line,
  mergeTrees,
  resolveVariant,
  type Variant,
  type VariantRefusal,
  writeTree,
} from '../../rules/index.js';
import { loadGuildSettings } from '../../store/guilds.js';
import { analysesWhere, insertAnalysis, setAuthors } from '../../store/study-analyses.js';
import type { App, Asker, Place, StoredMatch, Viewer } from '../app.js';
import { checkPace, type PaceRefusal } from '../pace.js';
import {
  ANALYSIS_LIMITS,
  type Analysis,
  type AnalysisContent,
  type AnalysisGone,
  analysisOf,
  announce,
  authorsOf,
  changeAnalysis,
  findAnalysis,
  removeAnalyses,
  scheduleAnalysisExpiry,
} from './analyses.js';
import { joinComments } from './analysis-comments.js';
import { atLine, type LineRefusal } from './analysis-edits.js';
import { checkMayShare, type ShareRefusal } from './sharing.js';
import { findFinished, type Study, type StudyRefusal } from './studies.js';

export type OpenRefusal = PaceRefusal | ShareRefusal | LineRefusal | AnalysisGone;

const ID_LENGTH = 12;

/** A game has one board in each channel and one for each person's private use. A person has one copy of a board. */
const idOfBoard = (source: string, holder: string): string =>
  createHash('sha256').update(`${source} ${holder}`).digest('hex').slice(0, ID_LENGTH);

interface NewBoard {
  readonly isPrivate: boolean;
  /** The game that it studies, if that was played here. */
  readonly stored: StoredMatch | null;
  /** The asker's, unless given. */
  readonly place?: Place;
  /** The shared board that this is a private copy of. */
  readonly copyOf?: string;
}

function merged(known: Analysis, added: AnalysisContent): Partial<AnalysisContent> | LineRefusal {
  const tree = mergeTrees(known.tree, added.tree);
  if (tree !== known.tree && countMoves(tree) > ANALYSIS_LIMITS.moves) return { refused: 'analysis-full' };
  const moved = atLine({ ...known, tree }, added.line);
  // What the engine said is not shown afresh, since the position may have come up in a game since then.
  return isRefusal(moved)
    ? moved
    : { tree, ...moved, comments: joinComments(known.comments, added.comments), advice: undefined };
}

async function open(
  app: App,
  asker: Asker,
  content: AnalysisContent,
  board: NewBoard,
): Promise<Analysis | OpenRefusal> {
  const { stored, isPrivate, place = asker.place } = board;
  const { userId: ownerId } = asker;
  const refusal = (isPrivate ? null : checkMayShare({ ...asker, place }, stored)) ?? checkPace(app, ownerId, 'boards');
  if (refusal) return refusal;
  const source = stored?.id ?? board.copyOf;
  const id = source
    ? idOfBoard(source, isPrivate ? ownerId : place.channelId)
    : randomBytes(ID_LENGTH / 2).toString('hex');
  const [state, usedAt] = [{ ...content, tree: writeTree(content.tree) }, app.clock.now()];
  const row = { id, version: 1, state, ownerId, isPrivate, matchId: stored?.id ?? null, place, usedAt, name: null };
  return app.database.write(async (sql) => {
    if (!(await insertAnalysis(sql, row))) {
      return changeAnalysis(app, sql, { id, stored }, asker, (known) => merged(known, content));
    }
    await setAuthors(sql, id, authorsOf(content));
    await scheduleAnalysisExpiry(sql, row);
    await announce(app, sql, { ...row, guildId: place.guildId }, asker);
    const others = (await analysesWhere(sql, 'owner_id', ownerId)).filter((head) => head.id !== id && !head.name);
    await removeAnalyses(app, sql, others.slice(ANALYSIS_LIMITS.perPerson - 1));
    return analysisOf(row, stored, content.tree);
  });
}

/** What is not given follows the server's defaults. */
export async function openEmptyAnalysis(
  app: App,
  asker: Asker,
  wanted: Partial<Pick<Variant, 'rule' | 'size'>>,
  isPrivate: boolean,
): Promise<Analysis | OpenRefusal | VariantRefusal> {
  const defaults = await loadGuildSettings(app.database.sql, asker.place.guildId);
  const variant = resolveVariant({ ...wanted, opening: 'free' }, defaults.variant);
  if (isRefusal(variant)) return variant;
  const content = { rule: variant.rule, size: variant.size, tree: EMPTY_TREE, line: [], gameLength: 0, players: {} };
  return open(app, asker, content, { stored: null, isPrivate });
}

function contentOfStudy(study: Study, line: Line): AnalysisContent {
  const { rule, size, moves, setup, players, declared } = study;
  const tree = treeOf(study);
  return { rule, size, tree, line: knownPart(tree, line), gameLength: moves.length, setup, players, declared };
}

/**
 * Opens a game after `shown` moves, or else at its end. A set position opens at its start, since its end may be the
 * answer. A game played here comes back with the variations that were tried before.
 */
export function openAnalysis(
  app: App,
  asker: Asker,
  study: Study,
  { isPrivate, shown = study.setup || study.moves.length }: { readonly isPrivate: boolean; readonly shown?: number },
): Promise<Analysis | OpenRefusal> {
  const content = contentOfStudy(study, study.moves.slice(0, Math.max(shown, study.setup ?? 0)));
  return open(app, asker, content, { stored: study.stored, isPrivate });
}

/** Gives the channel a copy of a board, or the asker a private one. */
export async function copyAnalysis(
  app: App,
  asker: Asker,
  id: string,
  isPrivate: boolean,
): Promise<Analysis | OpenRefusal> {
  const found = await findAnalysis(app, asker, id);
  if (isRefusal(found)) return found;
  const { rule, size, tree, line, gameLength, setup, players, declared, comments, stored } = found;
  const content = { rule, size, tree, line, gameLength, setup, players, declared, comments };
  return open(app, asker, content, { stored, isPrivate, copyOf: isPrivate ? id : undefined });
}

/** A finished game's shared board, in the channel where it was played, if anyone has opened it. */
export const findGameAnalysis = (app: App, viewer: Viewer, game: StoredMatch): Promise<Analysis | AnalysisGone> =>
  findAnalysis(app, viewer, idOfBoard(game.id, game.place.channelId));

/** The same, made if need be. */
export async function openGameAnalysis(
  app: App,
  asker: Asker,
  game: StoredMatch,
): Promise<Analysis | OpenRefusal | StudyRefusal> {
  const found = await findGameAnalysis(app, asker, game);
  if (!isRefusal(found)) return found;
  const study = await findFinished(app, asker, game.id);
  if (isRefusal(study)) return study;
  return open(app, asker, contentOfStudy(study, study.moves), { stored: game, isPrivate: false, place: game.place });
}
