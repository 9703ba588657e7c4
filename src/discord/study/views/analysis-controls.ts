import { gamePart, isSameLine } from '../../../app/study/analyses.js';
import { isGameLine } from '../../../app/study/analysis-deletions.js';
import { keyOfAnalysis } from '../../../app/study/studies.js';
import {
  checkAct,
  type Game,
  type Line,
  type Move,
  mainLine,
  RULE_SETS,
  stepForward,
  switchVariation,
  writeAct,
} from '../../../rules/index.js';
import { openBoardButton } from '../../live/button.js';
import { type Picking, pickerRows, writePicking } from '../../play/views/picker.js';
import { type Button, button, ROW_LENGTH, type Row, rowsOf, type TapId } from '../../posting/message.js';
import { keyOfLine } from '../line-key.js';
import type { AnalysisScene } from './analysis.js';
import { shareButton } from './study.js';

/** Discord's 40, less the text, the picture and the three rows that the controls stand in. */
const COMPONENTS_LEFT = 35;

/** The largest boards' columns leave no room for every control, so the `spare` ones go, the first one first. */
function fitted(size: number, rows: readonly (Button | false)[][], spare: readonly Button[]): Row[] {
  const room = COMPONENTS_LEFT - size - Math.ceil(size / ROW_LENGTH);
  const dropped = spare.slice(0, Math.max(0, rows.flat().filter(Boolean).length - room));
  return rows.flatMap((row) => rowsOf(row.filter((each): each is Button => each && !dropped.includes(each))));
}

/** Every button names the position that its tapper saw, so taps made at once do not disturb each other. */
export function analysisRows(scene: AnalysisScene, game: Game, picking: Picking, hasJustDeleted = false): Row[] {
  const { words, theme, analysis } = scene;
  const { id, tree, line, size, rule, gameLength, isPrivate } = analysis;
  const { replay, analysis: own } = words.study;
  const here = keyOfLine(line);
  const isOpen = game.stage !== null;
  const put = (move: Move): TapId => ['analysis-put', id, here, writeAct(move)];
  // Two steps can lead to one position, and ids must differ.
  const step = (label: string, name: string, to: Line): Button =>
    button(label, ['analysis-go', id, keyOfLine(to), name], 'plain', !isSameLine(to, line));

  const controls = (toPad: Button): Row[] => {
    const [first, last] = [step(replay.first, 'first', []), step(replay.last, 'last', mainLine(tree, line))];
    const canDelete = !hasJustDeleted && !isGameLine(analysis, line);
    const stepping = [
      first,
      step(replay.back, 'back', line.slice(0, -1)),
      step(replay.forward, 'forward', stepForward(tree, line)),
      last,
      RULE_SETS[rule].passing && button(words.names.pass, put('pass'), 'plain', !checkAct(game, 'pass')),
    ];
    const branching = [
      step(own.variation, 'variation', switchVariation(tree, line)),
      step(gameLength > 0 ? own.toGame : own.toMain, 'game', gamePart(analysis, line)),
      button(own.delete, ['analysis-delete', id, here], 'danger', canDelete),
      button(words.live.study.engine, ['analysis-engine', id, here], 'main', isOpen),
    ];
    const leaving = [
      toPad,
      button(replay.export, ['export', keyOfAnalysis(id), 'sgf'], 'plain', tree.children.length > 0),
      button(own.playOn, ['analysis-play', id, here], 'plain', isOpen),
      isPrivate && shareButton(words, ['analysis-share', id]),
      openBoardButton(scene, words, { kind: 'analysis', id }),
    ];
    return fitted(size, [stepping, branching, leaving], [last, first, toPad]);
  };
  const pickingId = (next: Picking): TapId => ['analysis-pick', id, writePicking(next)];
  return pickerRows({ game, words, theme, isIdle: !isOpen, pointId: put, pickingId, controls }, picking);
}
