import { createHash, randomBytes } from 'node:crypto';
import { treeOf } from '../../records/variations.js';
import {
  addLine,
  countMoves,
  EMPTY_TREE,
  isRefusal,
  knownPart,
  type Line,
  resolveVariant,
  type Variant,
  type VariantRefusal,
} from '../../rules/index.js';
import { loadGuildSettings } from '../../store/guilds.js';
import { analysesWhere, insertAnalysis } from '../../store/study-analyses.js';
import type { App, Asker, Place, StoredMatch, Viewer } from '../app.js';
import { checkPace, type PaceRefusal } from '../pace.js';
import {
  ANALYSIS_LIMITS,
  type Analysis,
  type AnalysisGone,
  analysisOf,
  announce,
  changeAnalysis,
  findAnalysis,
  removeAnalyses,
  type Sheet,
  scheduleAnalysisExpiry,
  stateOf,
} from './analyses.js';
import { atLine, type LineRefusal } from './analysis-edits.js';
import { eachLine } from './lines.js';
import { checkMayShare, type ShareRefusal } from './sharing.js';
import { findFinished, type Study, type StudyRefusal } from './studies.js';

export type OpenRefusal = PaceRefusal | ShareRefusal | LineRefusal | AnalysisGone;

const ID_LENGTH = 12;

/** A game has one board in each channel, and one for each person's private use. */
const idOfGameBoard = (matchId: string, holder: string): string =>
  createHash('sha256').update(`${matchId} ${holder}`).digest('hex').slice(0, ID_LENGTH);

interface Opening {
  readonly sheet: Sheet;
  readonly stored: StoredMatch | null;
  readonly isPrivate: boolean;
  readonly place: Place;
}

function merged(known: Sheet, { tree, line }: Sheet): Sheet | LineRefusal {
  const all = [...eachLine(tree)].reduce(addLine, known.tree);
  if (all !== known.tree && countMoves(all) > ANALYSIS_LIMITS.moves) return { refused: 'analysis-full' };
  // What the engine said is not shown afresh, since the position may have come up in a game since then.
  return atLine({ ...known, tree: all, advice: undefined }, line);
}

async function open(app: App, asker: Asker, opening: Opening): Promise<Analysis | OpenRefusal> {
  const { sheet, stored, isPrivate, place } = opening;
  const { userId: ownerId } = asker;
  const refusal = (isPrivate ? null : checkMayShare({ ...asker, place }, stored)) ?? checkPace(app, ownerId, 'boards');
  if (refusal) return refusal;
  const id = stored
    ? idOfGameBoard(stored.id, isPrivate ? ownerId : place.channelId)
    : randomBytes(ID_LENGTH / 2).toString('hex');
  const state = stateOf(sheet);
  const row = {
    id,
    version: 1,
    state,
    ownerId,
    isPrivate,
    matchId: stored?.id ?? null,
    place,
    usedAt: app.clock.now(),
  };
  return app.database.write(async (sql) => {
    if (!(await insertAnalysis(sql, row))) {
      return changeAnalysis(app, sql, { id, stored }, asker, (known) => merged(known, sheet));
    }
    await scheduleAnalysisExpiry(sql, row);
    await announce(app, sql, { ...row, guildId: place.guildId }, asker);
    await removeAnalyses(app, sql, (await analysesWhere(sql, 'owner_id', ownerId)).slice(ANALYSIS_LIMITS.perPerson));
    return analysisOf(row, stored, sheet);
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
  const sheet = { rule: variant.rule, size: variant.size, tree: EMPTY_TREE, line: [], gameLength: 0, players: {} };
  return open(app, asker, { sheet, stored: null, isPrivate, place: asker.place });
}

function sheetOfStudy(study: Study, line: Line): Sheet {
  const { rule, size, moves, players, declared } = study;
  const tree = treeOf(study);
  return { rule, size, tree, line: knownPart(tree, line), gameLength: moves.length, players, declared };
}

/** Opens a game after `shown` moves. A game played here comes back with the variations that were tried before. */
export function openAnalysis(
  app: App,
  asker: Asker,
  study: Study,
  { isPrivate, shown }: { readonly isPrivate: boolean; readonly shown?: number },
): Promise<Analysis | OpenRefusal> {
  const sheet = sheetOfStudy(study, study.moves.slice(0, shown));
  return open(app, asker, { sheet, stored: study.stored, isPrivate, place: asker.place });
}

/** Gives the channel a copy of a private board. */
export async function shareAnalysis(app: App, asker: Asker, id: string): Promise<Analysis | OpenRefusal> {
  const found = await findAnalysis(app, asker, id);
  if (isRefusal(found)) return found;
  const { rule, size, tree, line, gameLength, players, declared, stored } = found;
  const sheet = { rule, size, tree, line, gameLength, players, declared };
  return open(app, asker, { sheet, stored, isPrivate: false, place: asker.place });
}

/** A finished game's shared board, in the channel where it was played, if anyone has opened it. */
export const findGameAnalysis = (app: App, viewer: Viewer, game: StoredMatch): Promise<Analysis | AnalysisGone> =>
  findAnalysis(app, viewer, idOfGameBoard(game.id, game.place.channelId));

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
  return open(app, asker, {
    sheet: sheetOfStudy(study, study.moves),
    stored: game,
    isPrivate: false,
    place: game.place,
  });
}
