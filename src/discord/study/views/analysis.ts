import type { BestMove } from '../../../app/study/advice.js';
import { ANALYSIS_LIMITS, type Analysis, gamePart, lapsesAt } from '../../../app/study/analyses.js';
import { commentsAt } from '../../../app/study/analysis-comments.js';
import { isGameLine } from '../../../app/study/analysis-deletions.js';
import { resultAfter } from '../../../app/study/lines.js';
import { studyOfAnalysis } from '../../../app/study/studies.js';
import { describeAct } from '../../../i18n/describe-rules.js';
import type { Catalogue } from '../../../i18n/index.js';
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
  noteAt,
} from '../../../rules/index.js';
import { firstPicking, type PickerName, settled, withFrame } from '../../play/views/picker.js';
import { dotted, lines, type Message, relativeTime, small, verbatim } from '../../posting/message.js';
import { viewOfGame, withPicture } from '../../posting/picture.js';
import { type AnalysisScene, analysisRows, type Controls } from './analysis-controls.js';
import { describeMarks, notePages } from './notes.js';
import { describeResult, endingOf, headingOf } from './study.js';

/** A longer list is cut, so that the message always fits. */
const LISTED_MOVES = 30;

export interface Showing extends Pick<Controls, 'hasJustDeleted'> {
  /** The columns unless given. */
  readonly picking?: Controls['picking'] | PickerName;
  readonly note?: string;
}

function listed(words: Catalogue, line: Line, gap = ' '): string {
  const names = line.slice(0, LISTED_MOVES).map((move) => describeAct(words, move));
  return [...names, ...(line.length > LISTED_MOVES ? ['…'] : [])].join(gap);
}

const isAtGamesEnd = (analysis: Analysis): boolean =>
  analysis.line.length === analysis.gameLength && isGameLine(analysis, analysis.line);

/** How the game ended, at its last move. Anywhere else, what the board decides or who is to move. */
function describeState(words: Catalogue, analysis: Analysis): string {
  const { line } = analysis;
  const ending = isAtGamesEnd(analysis) && endingOf(words, studyOfAnalysis(analysis));
  const result = resultAfter({ ...analysis, moves: line });
  if (ending) return ending;
  return result ? describeResult(words, result) : words.live.study.toMove(words.names.colors[colorOfMove(line.length)]);
}

function whereabouts(words: Catalogue, analysis: Analysis): string {
  const { analysis: own } = words.study;
  const { tree, line, setup = 0 } = analysis;
  const last = line.length > setup && line.at(-1);
  const color = words.names.colors[colorOfMove(line.length - 1)];
  const start = setup > 0 ? own.setPosition : own.empty;
  const left = gamePart(analysis, line).length;
  const fork = lastFork(tree, line);
  return lines(
    dotted(
      last ? own.atMove(line.length - setup, color, describeAct(words, last)) : start,
      `**${describeState(words, analysis)}**`,
    ),
    dotted(
      left < line.length && own.inVariation(left + 1 - setup, listed(words, line.slice(left))),
      fork && own.fork(fork.after + 1 - setup, fork.index + 1, fork.moves.length),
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

/** The moves that have been tried here: where there is a choice, or after the game's end. */
function triedIn(analysis: Analysis): Move[] {
  const moves = nextMoves(analysis.tree, analysis.line);
  return moves.length > 1 || (analysis.gameLength > 0 && isAtGamesEnd(analysis)) ? moves : [];
}

/** Tried moves get dots, since letters would read as an author's. The engine's numbers stand alone for that reason. */
function marksOf(analysis: Analysis): Pick<BoardView, 'labels' | 'marks' | 'tried'> {
  const { advice, tree, line } = analysis;
  if (typeof advice !== 'object') return { marks: noteAt(tree, line)?.marks, tried: triedIn(analysis).filter(isPoint) };
  return {
    labels: advice.flatMap(({ move: point, proved }, index) =>
      isPoint(point) ? { point, text: String(index + 1), tone: proved === 'loss' ? 'bad' : 'good' } : [],
    ),
  };
}

/** A line that ends on a barred move has no next turn either. */
function gameAt({ rule, size, setup, line }: Analysis): Game {
  const game = gameOf({ rule, size, opening: 'free' }, line);
  return resultAfter({ rule, size, setup, moves: line }) ? { ...game, stage: null } : game;
}

function footing({ words, analysis, apart }: AnalysisScene): string {
  const { analysis: own } = words.study;
  const lapse = lapsesAt(analysis);
  const isNew = analysis.version === 1;
  return lines(
    isNew && small(analysis.isPrivate ? own.ownInvitation : own.invitation),
    apart === 'elsewhere' && small(own.elsewhere),
    lapse === null ? small(own.keptAs(verbatim(analysis.name ?? ''))) : small(own.lapses(relativeTime(lapse))),
    isNew && small(own.amongLatest(ANALYSIS_LIMITS.perPerson)),
  );
}

function pickingOn(game: Game, wanted: NonNullable<Showing['picking']>): Controls['picking'] {
  if (wanted === 'more') return wanted;
  if (!game.stage) return firstPicking(game, 'columns');
  return settled(game, typeof wanted === 'string' ? firstPicking(game, wanted) : wanted);
}

export function analysisMessage(scene: AnalysisScene, showing: Showing = {}): Message {
  const { words, theme, analysis } = scene;
  const { analysis: own } = words.study;
  const game = gameAt(analysis);
  const picking = pickingOn(game, showing.picking ?? 'columns');
  const title = `**${words.live.study.title}**`;
  const tried = triedIn(analysis);
  const note = noteAt(analysis.tree, analysis.line);
  const pages = notePages(scene, note, commentsAt(analysis, analysis.line));
  const content =
    scene.apart === 'picker'
      ? lines(whereabouts(words, analysis), small(own.forChannel))
      : lines(
          dotted(analysis.stored && title, headingOf(scene, analysis, title)),
          whereabouts(words, analysis),
          pages[0],
          pages.length > 1 && small(own.page(1, pages.length)),
          describeMarks(words, note),
          describeAdvice(words, analysis) ?? (tried.length > 0 && own.next(listed(words, tried, ', '))),
          showing.note,
          picking !== 'more' && picking.kind === 'pad' && small(own.behindColumns(words.buttons.columns)),
          footing(scene),
        );
  const view = { ...viewOfGame(game, { numbers: true, setup: analysis.setup, theme }), ...marksOf(analysis) };
  const rows = analysisRows(scene, game, { ...showing, picking, hasMorePages: pages.length > 1 });
  return withPicture({ content, rows, isV2: true }, picking === 'more' ? view : withFrame(view, picking), scene);
}
