import type { BestMove } from '../../../app/study/advice.js';
import { ANALYSIS_LIMITS, type Analysis, gamePart } from '../../../app/study/analyses.js';
import { resultAfter } from '../../../app/study/lines.js';
import { describeAct } from '../../../i18n/describe-rules.js';
import type { Catalogue } from '../../../i18n/index.js';
import { DAY } from '../../../match/index.js';
import type { BoardView } from '../../../render/index.js';
import {
  colorOfMove,
  type Game,
  gameOf,
  isPoint,
  type Line,
  lastFork,
  type Move,
  nextMoves,
} from '../../../rules/index.js';
import type { Chat } from '../../chat.js';
import { firstPicking, type PickerName, type Picking, settled, withFrame } from '../../play/views/picker.js';
import { dotted, lines, type Message, relativeTime, small } from '../../posting/message.js';
import { viewOfGame, withPicture } from '../../posting/picture.js';
import { analysisRows } from './analysis-controls.js';
import { type Audience, describeResult, headingOf } from './study.js';

/** A longer line is cut, so that the message always fits. */
const LISTED_MOVES = 30;
const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

export interface AnalysisScene extends Audience, Pick<Chat, 'liveBoard'> {
  readonly analysis: Analysis;
}

export interface Showing {
  /** The columns unless given. */
  readonly picking?: Picking | PickerName;
  /** A second tap in the same spot must not delete the next branch up. */
  readonly hasJustDeleted?: boolean;
  readonly note?: string;
}

function listed(words: Catalogue, line: Line): string {
  const names = line.slice(0, LISTED_MOVES).map((move) => describeAct(words, move));
  return [...names, ...(line.length > LISTED_MOVES ? ['…'] : [])].join(' ');
}

function whereabouts(words: Catalogue, analysis: Analysis): string {
  const { analysis: own } = words.study;
  const { tree, line } = analysis;
  const { colors } = words.names;
  const last = line.at(-1);
  const result = resultAfter({ ...analysis, moves: line });
  const left = gamePart(analysis, line).length;
  const fork = lastFork(tree, line);
  return lines(
    dotted(
      last ? own.atMove(line.length, colors[colorOfMove(line.length - 1)], describeAct(words, last)) : own.empty,
      `**${result ? describeResult(words, result) : words.live.study.toMove(colors[colorOfMove(line.length)])}**`,
    ),
    dotted(
      left < line.length && own.inVariation(left + 1, listed(words, line.slice(left))),
      fork && own.fork(fork.after + 1, fork.index + 1, fork.moves.length),
    ),
  );
}

function describeBest(words: Catalogue, toMove: string, best: readonly BestMove[]): string {
  const { forcedWin, forcedLoss, mainLine } = words.live.study;
  const verdicts = { win: forcedWin, loss: forcedLoss };
  return lines(
    words.study.analysis.best(toMove),
    ...best.map(({ move, chance, proved }, index) =>
      dotted(`${index + 1}. **${describeAct(words, move)}** ${Math.round(chance * 100)}%`, proved && verdicts[proved]),
    ),
    best.length > 0 && mainLine(listed(words, best[0].line)),
  );
}

function describeAdvice(words: Catalogue, { advice, line }: Analysis): string | undefined {
  if (typeof advice === 'object') return describeBest(words, words.names.colors[colorOfMove(line.length)], advice);
  const reasons = {
    thinking: words.live.study.thinking,
    withheld: words.refusals['live-position'],
    failed: words.study.analysis.failed,
  };
  return advice && reasons[advice];
}

/** The moves that have been tried here, by letter, where there is a choice. */
function choicesIn({ tree, line }: Analysis): [letter: string, move: Move][] {
  const moves = nextMoves(tree, line);
  return moves.length > 1 ? moves.slice(0, LETTERS.length).map((move, index) => [LETTERS[index], move]) : [];
}

function labelsOf(analysis: Analysis): BoardView['labels'] {
  const { advice } = analysis;
  if (typeof advice !== 'object') {
    return choicesIn(analysis).flatMap(([text, point]) => (isPoint(point) ? { point, text, tone: 'plain' } : []));
  }
  return advice.flatMap(({ move: point, proved }, index) =>
    isPoint(point) ? { point, text: String(index + 1), tone: proved === 'loss' ? 'bad' : 'good' } : [],
  );
}

/** A line that ends on a barred move has no next turn either. */
function gameAt({ rule, size, line }: Analysis): Game {
  const game = gameOf({ rule, size, opening: 'free' }, line);
  return resultAfter({ rule, size, moves: line }) ? { ...game, stage: null } : game;
}

export function analysisMessage(
  scene: AnalysisScene,
  { picking = 'columns', hasJustDeleted, note }: Showing = {},
): Message {
  const { words, theme, analysis } = scene;
  const { analysis: own } = words.study;
  const game = gameAt(analysis);
  const wanted = typeof picking === 'string' ? firstPicking(game, picking) : picking;
  const shown = game.stage ? settled(game, wanted) : firstPicking(game, 'columns');
  const title = `**${words.live.study.title}**`;
  const choices = choicesIn(analysis).map(([letter, move]) => `${letter}\u00a0${describeAct(words, move)}`);
  const content = lines(
    dotted(analysis.stored && title, headingOf(scene, analysis, title)),
    whereabouts(words, analysis),
    describeAdvice(words, analysis) ?? (choices.length > 0 && own.next(words.names.list(choices))),
    note,
    shown.kind === 'pad' && small(own.behindColumns(words.buttons.columns)),
    analysis.version === 1 &&
      small(
        `${analysis.isPrivate ? own.ownInvitation : own.invitation} ${own.lapses(relativeTime(analysis.usedAt + ANALYSIS_LIMITS.days * DAY))}`,
      ),
  );
  const view = withFrame({ ...viewOfGame(game, { numbers: true, theme }), labels: labelsOf(analysis) }, shown);
  const rows = analysisRows(scene, game, shown, hasJustDeleted);
  return withPicture({ content, rows, isV2: true }, view, scene);
}
