import { addLine, countMoves, isRefusal, knownPart, type Line, type MoveRefusal } from '../../rules/index.js';
import type { App, Asker } from '../app.js';
import { checkPace, type PaceRefusal } from '../pace.js';
import {
  ANALYSIS_LIMITS,
  type Analysis,
  type AnalysisContent,
  type AnalysisGone,
  changeAnalysis,
  findAnalysis,
  isSameLine,
} from './analyses.js';
import { checkLine } from './lines.js';

export type LineRefusal = MoveRefusal | { readonly refused: 'analysis-full' | 'branch-gone' };
export type EditRefusal = LineRefusal | AnalysisGone | PaceRefusal;

/** Shows the line, and adds whatever of it is new. */
export function atLine(content: AnalysisContent, line: Line): AnalysisContent | LineRefusal {
  const known = knownPart(content.tree, line).length;
  // The moves that stand for a setup are no positions of their own.
  if (known < (content.setup ?? 0)) return { refused: 'branch-gone' };
  const illegal = checkLine({ ...content, moves: line }, known);
  if (illegal) return illegal;
  if (isSameLine(line, content.line)) return content;
  const tree = addLine(content.tree, line);
  if (tree !== content.tree && countMoves(tree) > ANALYSIS_LIMITS.moves) return { refused: 'analysis-full' };
  return { ...content, tree, line, advice: undefined };
}

/** Changes a board that the asker may use. `board` is for judging rights: `content` and `version` may be newer. */
export async function editAnalysis<Refused extends { readonly refused: string }>(
  app: App,
  asker: Asker,
  id: string,
  edit: (content: AnalysisContent, board: Analysis, version: number) => AnalysisContent | Refused,
): Promise<Analysis | Refused | EditRefusal> {
  const found = checkPace(app, asker.userId, 'boardMoves') ?? (await findAnalysis(app, asker, id));
  if (isRefusal(found)) return found;
  return app.database.write((sql) =>
    changeAnalysis(app, sql, found, asker, (content, version) => edit(content, found, version)),
  );
}

/** Places a stone, steps or switches. A line names its place whatever others do meanwhile, and adds nothing twice. */
export const goToLine = (app: App, asker: Asker, id: string, line: Line): Promise<Analysis | EditRefusal> =>
  editAnalysis<LineRefusal>(app, asker, id, (content) => atLine(content, line));
