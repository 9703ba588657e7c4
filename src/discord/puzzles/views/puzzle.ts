import type { Judgement } from '../../../app/puzzles/solving.js';
import type { PuzzleStats } from '../../../app/puzzles/stats.js';
import { describeAct } from '../../../i18n/describe-rules.js';
import { describeGoodMove } from '../../../i18n/describe-shapes.js';
import type { Catalogue } from '../../../i18n/index.js';
import { DAY } from '../../../match/index.js';
import { type Attempt, extended, gameOfAttempt, movesLeft, writeAttempt } from '../../../puzzles/attempt.js';
import { difficultyOf } from '../../../puzzles/puzzle.js';
import type { BoardView } from '../../../render/index.js';
import { type Move, type Point, pointName, writeAct } from '../../../rules/index.js';
import {
  cursorRows,
  firstPicking,
  type PickerName,
  type Picking,
  pickerRows,
  withFrame,
  writePicking,
} from '../../play/views/picker.js';
import {
  type Button,
  button,
  dotted,
  lines,
  type Message,
  type Row,
  relativeTime,
  rowsOf,
  small,
  type TapId,
} from '../../posting/message.js';
import { viewOfGame, withPicture } from '../../posting/picture.js';
import { type Audience, describeLine, shareButton } from '../../study/views/study.js';
import { shapeAgainst } from './refutation.js';

/** The person who is solving. */
export interface Solver extends Audience {
  readonly picker: PickerName;
  readonly stats: PuzzleStats;
  readonly today: number;
}

const restarted = (attempt: Attempt): string => writeAttempt({ ...attempt, line: [] });

function titleOf({ study: { puzzle: words }, names }: Catalogue, { index, day, puzzle }: Attempt): string {
  const title = day === null ? words.numbered(index + 1) : words.daily(new Date(day * DAY).toISOString().slice(0, 10));
  const kind = puzzle.kind === 'defence' ? [words.kinds.defence] : [];
  return dotted(`**${title}**`, names.rules[puzzle.rule], ...kind, words.difficulties[difficultyOf(puzzle)]);
}

function statsText({ words, stats: { rating, streak }, today }: Solver, { day }: Attempt): string {
  const { puzzle } = words.study;
  const daily = [
    streak.best > 0 && puzzle.streak(streak.days, streak.best),
    puzzle.today[streak.today](relativeTime((today + 1) * DAY)),
  ];
  return small([puzzle.rating(String(rating)), ...(day === null ? [] : daily)].filter(Boolean).join(' '));
}

const solutionButton = (words: Catalogue, attempt: Attempt): Button =>
  button(words.study.puzzle.showSolution, ['puzzle-solution', writeAttempt(attempt)]);
const anotherButton = (words: Catalogue, attempt: Attempt, style?: 'main'): Button =>
  button(words.study.puzzle.another, ['puzzle-next', restarted(attempt)], style);
const startOverButton = (words: Catalogue, attempt: Attempt): Button =>
  button(words.study.puzzle.startOver, ['puzzle', restarted(attempt)], 'plain', attempt.line.length > 0);
const sharePuzzleButton = (words: Catalogue, attempt: Attempt): Button =>
  shareButton(words, ['puzzle-share', restarted(attempt)]);

/** A starter that they did not ask for stands in for the day's puzzle, so that is a tap away. */
const todayButton = (words: Catalogue, attempt: Attempt): Button | undefined =>
  attempt.isByRating && difficultyOf(attempt.puzzle) === 'starter'
    ? button(words.study.puzzle.todays, ['puzzle-today', restarted(attempt)])
    : undefined;

/** The last row is short, so that nothing stands where the pad's Columns did. */
function controlRows(words: Catalogue, attempt: Attempt, toPad: Button): Row[] {
  const first = [solutionButton(words, attempt), anotherButton(words, attempt)];
  const share = sharePuzzleButton(words, attempt);
  // A puzzle of a move or two needs no Start over, and without it a phone has room for more of the board.
  const isShort = movesLeft({ ...attempt, line: [] }) <= 2;
  return isShort
    ? [...rowsOf(first), ...rowsOf([toPad, todayButton(words, attempt) ?? share])]
    : [...rowsOf([...first, share]), ...rowsOf([toPad, startOverButton(words, attempt)])];
}

function endRows(words: Catalogue, attempt: Attempt): Row[] {
  const today = todayButton(words, attempt);
  return [
    ...rowsOf([
      anotherButton(words, attempt, 'main'),
      startOverButton(words, attempt),
      sharePuzzleButton(words, attempt),
    ]),
    ...rowsOf([today]),
  ];
}

function howOf({ study: { puzzle: words } }: Catalogue, { puzzle }: Attempt): string {
  if (puzzle.kind === 'defence') return words.defence.how;
  return difficultyOf(puzzle) === 'starter' ? words.howToStart : words.how;
}

/** The board after the attempt's moves, which are numbered. */
const viewOfAttempt = ({ theme }: Audience, attempt: Attempt): BoardView =>
  viewOfGame(gameOfAttempt(attempt), { theme, numbersFrom: attempt.puzzle.moves.length });

/** `news` stands between the picture and the buttons, where a phone keeps it in view with them. */
function pictured(
  solver: Solver,
  attempt: Attempt,
  news: string,
  rows: Row[],
  view = viewOfAttempt(solver, attempt),
): Message {
  const { words } = solver;
  const [title, stats] = [titleOf(words, attempt), statsText(solver, attempt)];
  const how = attempt.line.length === 0 && small(howOf(words, attempt));
  // At the end the rating and streak are news too, and there are few buttons.
  const isOver = view.winningLine || (attempt.puzzle.kind === 'defence' && attempt.line.length > 0);
  const [content, caption] = isOver ? [title, lines(news, stats)] : [lines(how, stats, title), news];
  return withPicture({ content, caption, rows, isV2: true }, view, solver);
}

function taskOf(words: Catalogue, attempt: Attempt): string {
  const { task, goOn, defence } = words.study.puzzle;
  if (attempt.puzzle.kind === 'defence') return defence.task(attempt.puzzle.length);
  return (attempt.line.length === 0 ? task : goOn)(movesLeft(attempt));
}

/** Black is to move. `news` stands in for the plain statement of the task. */
export function attemptMessage(
  solver: Solver,
  attempt: Attempt,
  { news, picking }: { news?: string; picking?: Picking } = {},
): Message {
  const { words, theme, picker } = solver;
  const game = gameOfAttempt(attempt);
  const state = writeAttempt(attempt);
  const shown = picking ?? firstPicking(game, picker);
  const rows = pickerRows(
    {
      ...{ game, words, theme },
      pointId: (point) => ['puzzle-try', state, writeAct(point)],
      pickingId: (next) => ['puzzle-column', state, writePicking(next)],
      controls: (toPad) => controlRows(words, attempt, toPad),
    },
    shown,
  );
  const view = withFrame(viewOfAttempt(solver, attempt), shown);
  return pictured(solver, attempt, news ?? taskOf(words, attempt), rows, view);
}

/** Shows where the stone would go, for those who confirm their moves. */
export function cursorMessage(solver: Solver, attempt: Attempt, point: Point): Message {
  const { words } = solver;
  const state = writeAttempt(attempt);
  const idOf = (verb: string, at: Point): TapId => [verb, state, writeAct(at)];
  const picker = { game: gameOfAttempt(attempt), words };
  const rows = [
    ...cursorRows(picker, point, (next) => idOf('puzzle-cursor', next), idOf('puzzle-play', point)),
    ...rowsOf([button(words.buttons.back, ['puzzle', state])]),
  ];
  const news = lines(taskOf(words, attempt), words.board.cursor(pointName(point)));
  return pictured(solver, attempt, news, rows, { ...viewOfAttempt(solver, attempt), ghost: { point, color: 'black' } });
}

function refutedMessage(
  solver: Solver,
  attempt: Attempt,
  move: Move,
  { verdict, line }: Extract<Judgement, { line: unknown }>,
): Message {
  const { words } = solver;
  const { puzzle } = words.study;
  const rows = rowsOf([
    button(puzzle.tryAgain, ['puzzle', writeAttempt(attempt)], 'main'),
    solutionButton(words, attempt),
    anotherButton(words, attempt),
  ]);
  const { text, stones } = shapeAgainst(words, attempt, move, line);
  const news = lines(puzzle.wrong[verdict](describeAct(words, move), describeAct(words, line[0])), text);
  const refuted = extended(attempt, move, ...line);
  return pictured(solver, refuted, news, rows, { ...viewOfAttempt(solver, refuted), threats: stones });
}

/** The first of a defence's answers is played, and the others are marked. */
export function defencesMessage(solver: Solver, attempt: Attempt, points: readonly Point[]): Message {
  const { words } = solver;
  const solved = extended(attempt, points[0]);
  const news = words.study.puzzle.defence.solution(words.names.list(points.map(pointName)));
  const view = { ...viewOfAttempt(solver, solved), highlights: points.slice(1) };
  return pictured(solver, solved, news, endRows(words, solved), view);
}

/** What follows Black's `move`. */
export function judgedMessage(solver: Solver, attempt: Attempt, move: Move, judgement: Judgement): Message {
  const { words } = solver;
  const { puzzle } = words.study;
  const name = describeAct(words, move);
  const unplayed = (reason: string): Message =>
    attemptMessage(solver, attempt, { news: lines(reason, taskOf(words, attempt)) });
  switch (judgement.verdict) {
    case 'undecided':
      return unplayed(puzzle.undecided(name));
    case 'slow':
      return unplayed(puzzle.faster(name));
    case 'delays':
      return unplayed(puzzle.defence.delays(name, describeAct(words, judgement.reply)));
    case 'right': {
      const next = extended(attempt, move, judgement.reply);
      const news = puzzle.right(name, describeAct(words, judgement.reply), movesLeft(next));
      return attemptMessage(solver, next, { news });
    }
    case 'stops': {
      const solved = extended(attempt, move);
      const news = lines(puzzle.defence.solved(name), describeGoodMove(words, gameOfAttempt(attempt).position, move));
      return pictured(solver, solved, news, endRows(words, solved));
    }
    default:
      return refutedMessage(solver, attempt, move, judgement);
  }
}

/** `won` ends with the five, which the person played or asked to see. */
export function endMessage(solver: Solver, won: Attempt, how: 'solved' | 'uncounted' | 'revealed'): Message {
  const { words } = solver;
  const { puzzle } = words.study;
  const news = lines(
    how === 'revealed'
      ? puzzle.solution(describeLine(words, won.line))
      : puzzle.solved(describeAct(words, won.line[won.line.length - 1])),
    how === 'uncounted' && puzzle.uncounted,
  );
  return pictured(solver, won, news, endRows(words, won));
}

/** For a channel: the puzzle at its start, which each person opens for themselves. */
export function posterMessage(audience: Audience, attempt: Attempt, footnote: string): Message {
  const { words } = audience;
  const { puzzle } = words.study;
  const start = { ...attempt, line: [] };
  const content = lines(titleOf(words, start), `${taskOf(words, start)} ${puzzle.privately}`, footnote);
  const rows = rowsOf([button(puzzle.solve, ['puzzle-open', writeAttempt(start)], 'main')]);
  return withPicture({ content, rows }, viewOfAttempt(audience, start), audience);
}
