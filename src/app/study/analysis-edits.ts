import {
  addLine,
  countMoves,
  deleteBranch,
  isRefusal,
  knownPart,
  type Line,
  type MoveRefusal,
} from '../../rules/index.js';
import type { App, Asker } from '../app.js';
import { checkPace, type PaceRefusal } from '../pace.js';
import {
  ANALYSIS_LIMITS,
  type Analysis,
  type AnalysisGone,
  changeAnalysis,
  findAnalysis,
  gamePart,
  isSameLine,
  type Sheet,
} from './analyses.js';
import { checkLine } from './lines.js';

export type LineRefusal = MoveRefusal | { readonly refused: 'analysis-full' };
export type EditRefusal = LineRefusal | AnalysisGone | PaceRefusal | { readonly refused: 'game-line' };

/** Shows the line, and adds whatever of it is new. */
export function atLine(sheet: Sheet, line: Line): Sheet | LineRefusal {
  const illegal = checkLine({ ...sheet, moves: line }, knownPart(sheet.tree, line).length);
  if (illegal) return illegal;
  if (isSameLine(line, sheet.line)) return sheet;
  const tree = addLine(sheet.tree, line);
  if (tree !== sheet.tree && countMoves(tree) > ANALYSIS_LIMITS.moves) return { refused: 'analysis-full' };
  return { ...sheet, tree, line, advice: undefined };
}

/** Whether the line's last move is one of the game's own. */
export const isGameLine = (sheet: Sheet, line: Line): boolean =>
  line.length <= sheet.gameLength && gamePart(sheet, line).length === line.length;

function withoutBranch(sheet: Sheet, line: Line): Sheet | EditRefusal {
  const tree = deleteBranch(sheet.tree, line);
  if (tree === sheet.tree) return sheet;
  if (isGameLine(sheet, line)) return { refused: 'game-line' };
  const left = knownPart(tree, sheet.line);
  return { ...sheet, tree, line: left, advice: left.length === sheet.line.length ? sheet.advice : undefined };
}

async function editAnalysis(
  app: App,
  asker: Asker,
  id: string,
  edit: (sheet: Sheet) => Sheet | EditRefusal,
): Promise<Analysis | EditRefusal> {
  const found = checkPace(app, asker.userId, 'boardMoves') ?? (await findAnalysis(app, asker, id));
  return isRefusal(found) ? found : app.database.write((sql) => changeAnalysis(app, sql, found, asker, edit));
}

/** Places a stone, steps or switches. A line names its place whatever others do meanwhile, and adds nothing twice. */
export const goToLine = (app: App, asker: Asker, id: string, line: Line): Promise<Analysis | EditRefusal> =>
  editAnalysis(app, asker, id, (sheet) => atLine(sheet, line));

/** Deletes the line's last move and all that follows it. */
export const removeBranch = (app: App, asker: Asker, id: string, line: Line): Promise<Analysis | EditRefusal> =>
  editAnalysis(app, asker, id, (sheet) => withoutBranch(sheet, line));
