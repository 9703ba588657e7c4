import { seatOf } from '../../match/index.js';
import { isRefusal, type Line } from '../../rules/index.js';
import type { App, Asker, StoredMatch } from '../app.js';
import { findMatch } from '../matches/lookup.js';
import { type Analysis, findAnalysis } from '../study/analyses.js';
import { type DeleteRefusal, removeBranch } from '../study/analysis-deletions.js';
import { goToLine } from '../study/analysis-edits.js';
import { findGameAnalysis, type OpenRefusal, openGameAnalysis } from '../study/analysis-opening.js';
import { findFinished, type Study, type StudyRefusal, studyOfAnalysis } from '../study/studies.js';
import type { Board } from './links.js';

export type VariationRefusal = DeleteRefusal | OpenRefusal | StudyRefusal | { readonly refused: 'not-a-player' };

/** The variations of a finished game, as its channel sees them. */
export async function variationsOf(app: App, stored: StoredMatch): Promise<Analysis | null> {
  const found = await findGameAnalysis(app, { userId: '', place: stored.place }, stored);
  return isRefusal(found) ? null : found;
}

/** What the engine may be asked about. A game that is still running is refused. */
export async function studyOn(app: App, asker: Asker, { kind, id }: Board): Promise<Study | VariationRefusal> {
  if (kind === 'match') return findFinished(app, asker, id);
  const analysis = await findAnalysis(app, asker, id);
  return isRefusal(analysis) ? analysis : studyOfAnalysis(analysis);
}

async function treeToEdit(app: App, asker: Asker, board: Board): Promise<{ id: string } | VariationRefusal> {
  if (board.kind === 'analysis') return board;
  const stored = await findMatch(app, asker, board.id);
  if (isRefusal(stored)) return stored;
  // A spectator's link only watches, even once the game is over.
  return seatOf(stored.match, asker.userId) === null
    ? { refused: 'not-a-player' }
    : openGameAnalysis(app, asker, stored);
}

export async function editVariation(
  app: App,
  asker: Asker,
  board: Board,
  edit: 'add' | 'prune',
  line: Line,
): Promise<Analysis | VariationRefusal> {
  const tree = await treeToEdit(app, asker, board);
  return isRefusal(tree) ? tree : (edit === 'add' ? goToLine : removeBranch)(app, asker, tree.id, line);
}
