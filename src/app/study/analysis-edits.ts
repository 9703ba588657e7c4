import { addLine, countMoves, isRefusal, knownPart, type Line, type MoveRefusal } from '../../rules/index.js';
import type { App, Asker } from '../app.js';
import { checkPace, type PaceRefusal } from '../pace.js';
import {
  ANALYSIS_LIMITS,
  type Analysis,
  type AnalysisContent,
  type AnalysisGone,
  changeAnalysis,
  type Edit,
  findAnalysis,
  isSameLine,
} from './analyses.js';
import { checkLine } from './lines.js';

export type LineRefusal = MoveRefusal | { readonly refused: 'analysis-full' | 'branch-gone' };
export type EditRefusal = LineRefusal | AnalysisGone | PaceRefusal;

/** Shows the line, and adds whatever of it is new. */
export function atLine(content: AnalysisContent, line: Line): Partial<AnalysisContent> | null | LineRefusal {
  const known = knownPart(content.tree, line).length;
  // The moves that stand for a setup are no positions of their own.
  if (known < (content.setup ?? 0)) return { refused: 'branch-gone' };
  const illegal = checkLine({ ...content, moves: line }, known);
  if (illegal) return illegal;
  if (isSameLine(line, content.line)) return null;
  const tree = addLine(content.tree, line);
  if (tree !== content.tree && countMoves(tree) > ANALYSIS_LIMITS.moves) return { refused: 'analysis-full' };
  return { tree, line, advice: undefined };
}

/** Changes a board that the asker may use. */
export async function editAnalysis<Refused extends { readonly refused: string }>(
  app: App,
  asker: Asker,
  id: string,
  edit: Edit<Refused>,
): Promise<Analysis | Refused | EditRefusal> {
  const found = checkPace(app, asker.userId, 'boardMoves') ?? (await findAnalysis(app, asker, id));
  return isRefusal(found) ? found : app.database.write((sql) => changeAnalysis(app, sql, found, asker, edit));
}

/** Places a stone, steps or switches. A line names its place whatever others do meanwhile, and adds nothing twice. */
export const goToLine = (app: App, asker: Asker, id: string, line: Line): Promise<Analysis | EditRefusal> =>
  editAnalysis<LineRefusal>(app, asker, id, (board) => atLine(board, line));
