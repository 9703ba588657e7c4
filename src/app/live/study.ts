import { seatOf } from '../../match/index.js';
import { isRefusal } from '../../rules/index.js';
import type { App, Asker, StoredMatch } from '../app.js';
import { findMatch } from '../matches/lookup.js';
import type { Analysis } from '../study/analyses.js';
import { findGameAnalysis, type OpenRefusal, openGameAnalysis } from '../study/analysis-opening.js';
import { findStudy, keyOfAnalysis, type Study, type StudyRefusal } from '../study/studies.js';
import type { Board } from './links.js';

export type VariationRefusal = OpenRefusal | StudyRefusal | { readonly refused: 'not-a-player' };

/** The variations of a finished game, as its channel sees them. */
export async function variationsOf(app: App, stored: StoredMatch): Promise<Analysis | null> {
  const found = await findGameAnalysis(app, { userId: '', place: stored.place }, stored);
  return isRefusal(found) ? null : found;
}

/** What the engine may be asked about. A game that is still running is refused. */
export const studyOn = (app: App, asker: Asker, { kind, id }: Board): Promise<Study | StudyRefusal> =>
  findStudy(app, asker, kind === 'match' ? id : keyOfAnalysis(id));

/** The analysis board that a change made on a live board goes to. A finished game's is made if need be. */
export async function analysisToEdit(app: App, asker: Asker, board: Board): Promise<{ id: string } | VariationRefusal> {
  if (board.kind === 'analysis') return board;
  const stored = await findMatch(app, asker, board.id);
  if (isRefusal(stored)) return stored;
  // A spectator's link only watches, even once the game is over.
  return seatOf(stored.match, asker.userId) === null
    ? { refused: 'not-a-player' }
    : openGameAnalysis(app, asker, stored);
}
