import { type Judgement, type Streak, today } from '../../../app/puzzles/puzzles.js';
import { describeAct } from '../../../i18n/describe-rules.js';
import type { Catalogue } from '../../../i18n/index.js';
import { DAY } from '../../../match/index.js';
import { type Attempt, extended, gameOfAttempt, movesLeft, writeAttempt } from '../../../puzzles/attempt.js';
import { difficultyOf } from '../../../puzzles/puzzle.js';
import { type Move, writeAct } from '../../../rules/index.js';
import type { Call } from '../../interactions/call.js';
import { columnButtons, pointRows } from '../../play/views/controls.js';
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
} from '../../posting/message.js';
import { viewOfGame } from '../../posting/picture.js';
import { describeLine, withBoard } from '../../study/views/study.js';

const restarted = (attempt: Attempt): string => writeAttempt({ ...attempt, line: [] });

function titleOf({ study: { puzzle: words }, names }: Catalogue, { index, day, puzzle }: Attempt): string {
  const title = day === null ? words.numbered(index + 1) : words.daily(new Date(day * DAY).toISOString().slice(0, 10));
  return dotted(`**${title}**`, names.rules[puzzle.rule], words.difficulties[difficultyOf(puzzle)]);
}

function streakText({ study: { puzzle } }: Catalogue, streak: Streak): string {
  const status = puzzle.today[streak.today](relativeTime((today() + 1) * DAY));
  return small(streak.best > 0 ? `${puzzle.streak(streak.days, streak.best)} ${status}` : status);
}

const solutionButton = (words: Catalogue, attempt: Attempt): Button =>
  button(words.study.puzzle.showSolution, ['puzzle-solution', writeAttempt(attempt)]);
const anotherButton = (words: Catalogue, attempt: Attempt, style?: 'main'): Button =>
  button(words.study.puzzle.another, ['puzzle-next', restarted(attempt)], style);

export function attemptControls(words: Catalogue, attempt: Attempt): Row[] {
  const state = writeAttempt(attempt);
  return [
    ...rowsOf(columnButtons(gameOfAttempt(attempt), (x) => ['puzzle-column', state, x])),
    ...rowsOf([
      button(words.study.puzzle.startOver, ['puzzle', restarted(attempt)], 'plain', attempt.line.length > 0),
      solutionButton(words, attempt),
      anotherButton(words, attempt),
    ]),
  ];
}

export function attemptColumn(words: Catalogue, attempt: Attempt, x: number): Row[] {
  const state = writeAttempt(attempt);
  const back = button(words.buttons.back, ['puzzle-columns', state]);
  return pointRows(gameOfAttempt(attempt), x, (point) => ['puzzle-try', state, writeAct(point)], back);
}

/** The board after the attempt's moves, which are numbered. */
function pictured(call: Call, attempt: Attempt, text: string, rows: Row[]): Message {
  const options = { theme: call.profile.settings.theme ?? undefined, numbersFrom: attempt.puzzle.moves.length };
  const content = lines(titleOf(call.words, attempt), text);
  return withBoard(call, { content, rows }, viewOfGame(gameOfAttempt(attempt), options));
}

/** Black is to move. `news` stands in for the plain statement of the task. */
export function attemptMessage(call: Call, attempt: Attempt, news?: string, streak?: Streak): Message {
  const { words } = call;
  const { puzzle } = words.study;
  const isNew = attempt.line.length === 0;
  const text = lines(
    news ?? (isNew ? puzzle.task : puzzle.goOn)(movesLeft(attempt)),
    isNew && small(puzzle.how),
    streak && streakText(words, streak),
  );
  return pictured(call, attempt, text, attemptControls(words, attempt));
}

/** What follows Black's `move` in `attempt`. */
export function judgedMessage(call: Call, attempt: Attempt, move: Move, judgement: Judgement): Message {
  const { words } = call;
  const { puzzle } = words.study;
  const name = describeAct(words, move);
  if (judgement.verdict === 'undecided') return attemptMessage(call, attempt, puzzle.undecided(name));
  if (judgement.verdict === 'right') {
    const next = extended(attempt, move, judgement.reply);
    return attemptMessage(call, next, puzzle.right(name, describeAct(words, judgement.reply), movesLeft(next)));
  }
  const rows = rowsOf([
    button(puzzle.tryAgain, ['puzzle', writeAttempt(attempt)], 'main'),
    solutionButton(words, attempt),
    anotherButton(words, attempt),
  ]);
  const text = puzzle.wrong[judgement.verdict](name, describeAct(words, judgement.line[0]));
  return pictured(call, extended(attempt, move, ...judgement.line), text, rows);
}

/** `won` ends with the five, which the person played or asked to see. */
export function endMessage(call: Call, won: Attempt, how: 'solved' | 'revealed', streak?: Streak): Message {
  const { words } = call;
  const { puzzle } = words.study;
  const text = lines(
    how === 'solved'
      ? puzzle.solved(describeAct(words, won.line[won.line.length - 1]))
      : puzzle.solution(describeLine(words, won.line)),
    streak && streakText(words, streak),
  );
  const rows = rowsOf([anotherButton(words, won, 'main'), button(puzzle.startOver, ['puzzle', restarted(won)])]);
  return pictured(call, won, text, rows);
}
