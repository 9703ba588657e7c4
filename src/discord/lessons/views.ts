import type { LessonAnswer, Verdict } from '../../app/lessons/answers.js';
import { describeAct, describeRulesRefusal } from '../../i18n/describe-rules.js';
import { describeGoodMove, describeLeft, describeMade } from '../../i18n/describe-shapes.js';
import type { Catalogue } from '../../i18n/index.js';
import {
  endsLesson,
  exerciseOf,
  following,
  gameOfLesson,
  type LessonAttempt,
  writeLessonAttempt,
} from '../../lessons/attempt.js';
import { LESSON_NAMES, LESSONS, type LessonName } from '../../lessons/lessons.js';
import { type BoardView, viewOf } from '../../render/index.js';
import {
  type Bar,
  COLORS,
  DEFAULT_SIZE,
  isPoint,
  type Move,
  type Point,
  type Position,
  pointName,
  positionOf,
  shapesOfMove,
  writeAct,
} from '../../rules/index.js';
import {
  cursorRows,
  firstPicking,
  markOf,
  type PickerName,
  type Picking,
  pickerRows,
  withFrame,
  writePicking,
} from '../play/views/picker.js';
import { menuRow } from '../posting/menu.js';
import {
  type Button,
  button,
  dotted,
  lines,
  type Message,
  type Row,
  rowsOf,
  small,
  type TapId,
} from '../posting/message.js';
import { viewOfGame, withPicture } from '../posting/picture.js';
import type { Audience } from '../study/views/study.js';

export interface Learner extends Audience {
  readonly picker: PickerName;
}

const idOf = (verb: string, attempt: LessonAttempt, ...args: string[]): TapId => [
  verb,
  writeLessonAttempt(attempt),
  ...args,
];
const nextButton = (label: string, attempt: LessonAttempt, style?: 'main'): Button =>
  button(label, idOf('lesson-next', attempt), style);
const gameButton = ({ lessons }: Catalogue): Button => button(lessons.play, ['lesson-game'], 'main');

const retryRows = ({ lessons, turns }: Catalogue, attempt: LessonAttempt): Row[] =>
  rowsOf([button(lessons.again, idOf('lesson', attempt), 'main'), nextButton(turns.skip, attempt)]);

/** The lesson stands above the picture, and `news` between it and the buttons. */
function pictured(
  learner: Learner,
  { lesson, index, line }: LessonAttempt,
  news: string,
  rows: Row[],
  view: BoardView,
): Message {
  const { lessons } = learner.words;
  const { title, text } = lessons.texts[lesson];
  const heading = dotted(
    `**${LESSON_NAMES.indexOf(lesson) + 1}. ${title}**`,
    `${index + 1}/${LESSONS[lesson].exercises.length}`,
  );
  // With a full-size board's picker, a phone shows nothing above the picture, and a new lesson must be read.
  const isTextBelow = index === 0 && line.length === 0 && view.size >= DEFAULT_SIZE && rows.length > 1;
  const [content, caption] = isTextBelow ? [heading, lines(small(text), news)] : [lines(heading, text), news];
  return withPicture({ content, caption, rows, isV2: true }, view, learner);
}

function taskOf({ words: { lessons }, theme }: Learner, attempt: LessonAttempt): string {
  const { position, stage } = gameOfLesson(attempt);
  const task = lessons.tasks[exerciseOf(attempt).task];
  if (stage?.kind === 'choose') return `**${task}**`;
  return `${markOf(position.toMove, theme)} **${lessons.youAre[position.toMove]} ${task}**`;
}

const viewOfAttempt = ({ theme }: Learner, attempt: LessonAttempt): BoardView =>
  viewOfGame(gameOfLesson(attempt), { theme });

/** The learner is to move. `news` comes before the task. */
export function exerciseMessage(
  learner: Learner,
  attempt: LessonAttempt,
  { news, picking }: { news?: string; picking?: Picking } = {},
): Message {
  const { words, theme, picker } = learner;
  const game = gameOfLesson(attempt);
  const text = lines(news, taskOf(learner, attempt));
  const skip = nextButton(words.turns.skip, attempt);
  if (game.stage?.kind === 'choose') {
    const choices = COLORS.map((color) =>
      button(describeAct(words, color), idOf('lesson-play', attempt, color), 'main'),
    );
    return pictured(learner, attempt, text, rowsOf([...choices, skip]), viewOfAttempt(learner, attempt));
  }
  const shown = picking ?? firstPicking(game, picker);
  const rows = pickerRows(
    {
      ...{ game, words, theme },
      pointId: (point) => idOf('lesson-try', attempt, writeAct(point)),
      pickingId: (next) => idOf('lesson-picking', attempt, writePicking(next)),
      controls: (toPad) => rowsOf([toPad, skip]),
    },
    shown,
  );
  return pictured(learner, attempt, text, rows, withFrame(viewOfAttempt(learner, attempt), shown));
}

/** Shows where the stone would go, for those who confirm their moves. */
export function cursorMessage(learner: Learner, attempt: LessonAttempt, point: Point): Message {
  const { words } = learner;
  const game = gameOfLesson(attempt);
  const cursorId = (at: Point): TapId => idOf('lesson-cursor', attempt, writeAct(at));
  const rows = [
    ...cursorRows({ game, words }, point, cursorId, idOf('lesson-play', attempt, writeAct(point))),
    ...rowsOf([button(words.buttons.back, idOf('lesson', attempt))]),
  ];
  const view = { ...viewOfAttempt(learner, attempt), ghost: { point, color: game.position.toMove } };
  return pictured(learner, attempt, lines(taskOf(learner, attempt), words.board.cursor(pointName(point))), rows, view);
}

export function barredMessage(learner: Learner, attempt: LessonAttempt, bar: Bar): Message {
  const { words } = learner;
  const view = { ...viewOfAttempt(learner, attempt), threats: bar.lines.flat(), highlights: [bar.point] };
  const reason = describeRulesRefusal(words, { refused: 'barred', bar });
  return pictured(learner, attempt, `🚫 ${reason}`, retryRows(words, attempt), view);
}

/** The sentences that say why, and the stones that they speak of. */
function explain(words: Catalogue, position: Position, move: Move, { kind, line }: Verdict): [string[], Point[]] {
  const { lessons } = words;
  const { made, stopped, left } = shapesOfMove(position, move);
  const [name, reply] = [move, line[0] ?? 'pass'].map((each) => describeAct(words, each));
  const madeText = made ? [describeMade(words, move, made)] : [];
  const replyText = line.length > 0 ? [lessons.reply(reply)] : [];
  const madeStones = made && made.name !== 'five' ? made.lines.flat() : [];
  switch (kind) {
    case 'done':
    case 'right': {
      // A plain four wins at once only where it may not be blocked.
      const isTrap = made?.name === 'four' && line.length === 2;
      const wins = isTrap ? lessons.barredBlock(describeAct(words, line[1])) : lessons.wins;
      const next = line.length > 1 ? [wins] : replyText;
      const stones = [...madeStones, ...(stopped?.lines.flat() ?? [])];
      return [[describeGoodMove(words, position, move) || lessons.right(name), ...next], stones];
    }
    case 'loses':
      return left
        ? [[describeLeft(words, move, left), lessons.loses], left.lines.flat()]
        : [[lessons.tooSlow(name), lessons.loses], []];
    case 'held':
      return [[...madeText, lessons.held(reply)], madeStones];
    case 'quiet':
      return [[lessons.quiet(name)], []];
    case 'other-shape':
      return [[...(made ? [...madeText, lessons.otherShape] : [lessons.noShape(name)]), ...replyText], madeStones];
    case 'undecided':
      return [[lessons.undecided(name)], []];
  }
}

/** The answer and what follows it are numbered on the board. */
export function verdictMessage(
  learner: Learner,
  attempt: LessonAttempt,
  answer: LessonAnswer,
  verdict: Verdict,
): Message {
  const { words, theme } = learner;
  const { position } = gameOfLesson(attempt);
  const isRight = verdict.kind === 'done' || verdict.kind === 'right';
  const [sentences, stones] = isPoint(answer)
    ? explain(words, position, answer, verdict)
    : [[isRight ? words.lessons.tookWinner : words.lessons.tookLoser], []];
  const news = [isRight ? '✅' : '🚫', ...sentences].join(' ');
  const played = [...(isPoint(answer) ? [answer] : []), ...verdict.line];
  if (verdict.kind === 'right')
    return exerciseMessage(learner, { ...attempt, line: [...attempt.line, ...played] }, { news });

  const reached = positionOf(position.rule, position.board.size, [...position.moves, ...played]);
  const view = {
    ...viewOf(reached, { theme, numbersFrom: position.moves.length }),
    // Its red would read as a second wrong move.
    lastMove: undefined,
    threats: stones,
    labels: isPoint(answer) ? [{ point: answer, text: '1', tone: isRight ? 'good' : 'bad' } as const] : [],
  };
  if (!isRight) return pictured(learner, attempt, news, retryRows(words, attempt), view);
  const next = nextButton(words.lessons.next, attempt, 'main');
  const rows = rowsOf(following(attempt) ? [next] : [gameButton(words), nextButton(words.lessons.next, attempt)]);
  return pictured(learner, attempt, lines(news, endsLesson(attempt) && words.lessons.finished), rows, view);
}

export function endMessage(words: Catalogue, finished: readonly LessonName[]): Message {
  const { lessons } = words;
  const options = LESSON_NAMES.map((name, index) => ({
    label: `${index + 1}. ${lessons.texts[name].title}${finished.includes(name) ? ' ✓' : ''}`,
    value: name,
  }));
  return {
    content: lessons.end(finished.length, LESSON_NAMES.length),
    rows: [menuRow(['lesson-menu'], lessons.pick, options), ...rowsOf([gameButton(words)])],
    isV2: true,
  };
}
