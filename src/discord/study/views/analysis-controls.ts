import { type Analysis, gamePart, isSameLine } from '../../../app/study/analyses.js';
import { isGameLine } from '../../../app/study/analysis-deletions.js';
import { checkLine } from '../../../app/study/lines.js';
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
import type { Chat } from '../../chat.js';
import { openBoardButton } from '../../live/button.js';
import { type Picking, pickerRows, writePicking } from '../../play/views/picker.js';
import { type Button, button, ROW_LENGTH, type Row, rowsOf, type TapId } from '../../posting/message.js';
import { keyOfLine } from '../line-key.js';
import { type Audience, shareButton } from './study.js';

export interface AnalysisScene extends Audience, Pick<Chat, 'liveBoard'> {
  readonly analysis: Analysis;
  /** A shared board that one person sees privately: for one tap that the channel's buttons led to, or from elsewhere. */
  readonly apart?: 'picker' | 'elsewhere';
}

export interface Controls {
  /** `more` is every control, with no points to pick. */
  readonly picking: Picking | 'more';
  /** A second tap in the same spot must not delete the next branch up. */
  readonly hasJustDeleted?: boolean;
  readonly hasMorePages?: boolean;
}

/** Follows the board's id in the buttons of a person's own picker. */
export const IN_PICKER = '.picker';

/** Discord's 40, less the text and the picture. */
const COMPONENTS = 38;
/** From this size on First and Last always give way, so that Back and Forward never move under a finger. */
const LARGE_SIZE = 18;

const countOf = (rows: readonly Row[]): number => rows.reduce((sum, row) => sum + 1 + row.components.length, 0);

export const targetOf = ({ analysis, apart }: Pick<AnalysisScene, 'analysis' | 'apart'>): string =>
  analysis.id + (apart === 'picker' ? IN_PICKER : '');

/** Where Last leads. A game may have been played on after its end, which comes first. */
function endOf(analysis: Analysis): Line {
  const { tree, line, gameLength } = analysis;
  const end = mainLine(tree, line);
  return line.length < gameLength && isGameLine(analysis, line) ? end.slice(0, gameLength) : end;
}

type Named = Record<'first' | 'last' | 'keep' | 'export' | 'playOn', Button> & Record<'share' | 'live', Button | false>;

function controlsOf(scene: AnalysisScene, game: Game, controls: Controls): Named & { groups: (Button | false)[][] } {
  const { words, analysis } = scene;
  const { id, tree, line, rule, size, gameLength, setup = 0, deletion } = analysis;
  const { replay, analysis: own } = words.study;
  const [target, here] = [targetOf(scene), keyOfLine(line)];
  const isBlank = tree.children.length === 0 && !tree.note && !analysis.comments?.length;
  const isOpen = game.stage !== null;
  // Two steps can lead to one position, and ids must differ.
  const step = (label: string, name: string, to: Line): Button =>
    button(label, ['analysis-go', target, keyOfLine(to), name], 'plain', !isSameLine(to, line));
  const named = {
    first: step(replay.first, 'first', line.slice(0, setup)),
    last: step(replay.last, 'last', endOf(analysis)),
    keep: button(own.keep, ['analysis-keep', target]),
    export: button(replay.export, ['export', keyOfAnalysis(id), 'sgf'], 'plain', !isBlank),
    // No game can reach most set positions with uneven stones.
    playOn: button(own.playOn, ['analysis-play', id, here], 'plain', isOpen && !checkLine({ rule, size, moves: line })),
    share: (analysis.isPrivate || scene.apart === 'elsewhere') && shareButton(words, ['analysis-share', id]),
    live: openBoardButton(scene, words, { kind: 'analysis', id }),
  };
  const canDelete = !controls.hasJustDeleted && !isGameLine(analysis, line);
  const stepping = [
    named.first,
    step(replay.back, 'back', line.slice(0, Math.max(setup, line.length - 1))),
    step(replay.forward, 'forward', stepForward(tree, line)),
    named.last,
    RULE_SETS[rule].passing &&
      button(words.names.pass, ['analysis-put', target, here, 'pass'], 'plain', !checkAct(game, 'pass')),
  ];
  const branching = [
    step(own.variation, 'variation', switchVariation(tree, line)),
    step(gameLength > 0 ? own.toGame : own.toMain, 'game', gamePart(analysis, line)),
    button(own.delete, ['analysis-delete', target, here], 'danger', canDelete),
    button(words.live.study.engine, ['analysis-engine', target, here], 'main', isOpen),
  ];
  const writing = [
    button(own.comment, ['analysis-comment', target, here]),
    named.keep,
    deletion !== undefined && button(own.restore, ['analysis-restore', target, deletion.version]),
    controls.hasMorePages === true && button(own.readMore, ['analysis-read', id, here, 'open', 1], 'main'),
  ];
  return { ...named, groups: [stepping, branching, writing, [named.export, named.playOn, named.share, named.live]] };
}

const present = (buttons: readonly (Button | false)[]): Button[] => buttons.filter((each) => each !== false);

/** `lead` starts the last row, where a second tap on a column's Back comes down. */
const grouped = (groups: readonly (Button | false)[][], lead: Button): Row[] =>
  groups.flatMap((group, index) => rowsOf([index === groups.length - 1 && lead, ...group]));

/** In their groups where there is room. Otherwise the least needed go behind More. */
function fitted(size: number, controls: ReturnType<typeof controlsOf>, toPad: Button, more: Button): Row[] {
  const { groups, first, last, playOn, keep, share, live } = controls;
  const room = COMPONENTS - size - Math.ceil(size / ROW_LENGTH);
  const whole = grouped(groups, toPad);
  if (size < LARGE_SIZE && countOf(whole) <= room) return whole;
  const dropped = size < LARGE_SIZE ? [] : [first, last];
  const spare = present([playOn, keep, share, controls.export, live]);
  for (;;) {
    const left = present(groups.flat()).filter((each) => !dropped.includes(each));
    const rows = rowsOf(left.toSpliced(left.length - (left.length % ROW_LENGTH), 0, more));
    const next = spare.shift();
    if (!next || countOf(rows) <= room) return rows;
    dropped.push(next);
  }
}

/** Every button names the position that its tapper saw, so taps made at once do not disturb each other. */
export function analysisRows(scene: AnalysisScene, game: Game, controls: Controls): Row[] {
  const { words, theme, analysis, apart } = scene;
  const [target, here] = [targetOf(scene), keyOfLine(analysis.line)];
  const pickingId = (next: Picking): TapId => ['analysis-pick', target, writePicking(next), here];
  const { picking } = controls;
  const all = controlsOf(scene, game, controls);
  if (picking === 'more') return grouped(all.groups, button(words.buttons.columns, pickingId({ kind: 'columns' })));

  const more = button(words.study.analysis.more, ['analysis-more', target, here]);
  return pickerRows(
    {
      game,
      words,
      theme,
      isIdle: game.stage === null,
      pointId: (move: Move) => ['analysis-put', target, here, writeAct(move)],
      pickingId,
      controls: (toPad) => (apart === 'picker' ? [] : fitted(analysis.size, all, toPad, more)),
    },
    picking,
  );
}
