import { type Moment, momentOf } from '../../../app/study/moments.js';
import type { Finding, Review } from '../../../app/study/reviews.js';
import { type Study, winnerOf } from '../../../app/study/studies.js';
import { describeAct } from '../../../i18n/describe-rules.js';
import { describeMoment } from '../../../i18n/describe-shapes.js';
import type { Catalogue } from '../../../i18n/index.js';
import { type ChartMark, renderChart } from '../../../render/index.js';
import { colorOfMove, isPoint, type Move, type Point, pointName, samePoint } from '../../../rules/index.js';
import { MENU_LENGTH, menuRow } from '../../posting/menu.js';
import { button, lines, type Message, type Row, rowsOf, small } from '../../posting/message.js';
import { withPicture } from '../../posting/picture.js';
import { type Audience, analyseButton, describeLine, headingOf, shareButton, viewAfter } from './study.js';

/** With the losing move, as many as a message is sure to hold. The menu has the rest. */
const LISTED_WINS = 6;
const BAR_LENGTH = 20;
const CHART_NAME = 'review.png';

/** How many moves lead up to the one that a finding is about, and include it. */
const depthOf = ({ kind, after }: Finding): number => (kind === 'missed' ? after + 1 : after);
/** As the replay numbers that move: a record's set stones are not counted. */
const numberOf = ({ setup = 0 }: Study, finding: Finding): number => depthOf(finding) - setup;
const lengthOf = (line: readonly Move[]): number => Math.ceil(line.length / 2);

function describeFinding(words: Catalogue, study: Study, finding: Finding): string {
  const { moves, result } = study;
  const { review } = words.study;
  const colorAt = (index: number): string => words.names.colors[colorOfMove(index)];
  if (finding.kind === 'unplayed') {
    return review.unplayed(colorAt(finding.after), lengthOf(finding.line), describeAct(words, finding.line[0]));
  }
  const depth = depthOf(finding);
  const move = [numberOf(study, finding), colorAt(depth - 1), describeAct(words, moves[depth - 1])] as const;
  if (finding.kind === 'missed')
    return review.missed(...move, lengthOf(finding.line), describeAct(words, finding.line[0]));
  let lost = review.lostByEstimate(...move);
  if (winnerOf(study) === undefined)
    lost = [review.mistake(...move), ...(finding.line ? [review.allowedWin(lengthOf(finding.line))] : [])].join(' ');
  else if (finding.line?.length === 1) lost = review.lostAtOnce(...move);
  else if (finding.line) lost = review.lostByForce(...move, lengthOf(finding.line));
  else if (result?.by === 'barred' && depth === moves.length) lost = review.lostByBar(...move);
  return finding.better ? `${lost} ${review.better(describeAct(words, finding.better))}` : lost;
}

const stonesOf = (moment: Moment | null): Point[] | undefined => moment?.shape.lines.flat();

function momentRows({ shapes, lessons }: Catalogue, { key }: Study, moment: Moment | null): Row[] {
  if (!moment) return [];
  const { name } = moment.shape;
  return rowsOf([
    button(shapes.review.again, ['review-again', key, moment.after], 'yes'),
    button(shapes.review.lesson(lessons.texts[name].title), ['lesson-open', name]),
  ]);
}

/** The sentence and its board come first. The chart then goes in an embed, since two plain pictures are cropped. */
function openingWith(audience: Audience, study: Study, moment: Moment, rest: Message): Message {
  const { words } = audience;
  const { after, line } = moment;
  const moves = [...study.moves.slice(0, after), ...line];
  const view = viewAfter(audience, study, moves, line.length > 1 ? { numbersFrom: after } : {});
  const { file } = withPicture({ content: '' }, { ...view, threats: stonesOf(moment) }, audience);
  const sentence = describeMoment(words, moment, study.setup);
  return {
    ...rest,
    content: lines(`**${sentence}**`, rest.content),
    moreFiles: file && [file],
    // Said again under the board, since on a phone the text above both pictures is out of view.
    embed: { description: `${sentence} ${words.shapes.review.marked}`, image: { url: `attachment://${CHART_NAME}` } },
  };
}

/** `page` is a finding's index, or -1 for the summary. */
function controls(words: Catalogue, study: Study, { findings, isFinished }: Review, page: number): Row[] {
  const { review } = words.study;
  const { key, moves } = study;
  const actions = [
    analyseButton(words, study, page < 0 ? moves.length : depthOf(findings[page])),
    shareButton(words, ['share-review', key, page]),
  ];
  if (findings.length === 0) return rowsOf(actions);
  const labels = { missed: review.missedLabel, lost: isFinished ? review.lostLabel : review.mistakeLabel };
  const options = findings.map((finding, index) => ({
    label: finding.kind === 'unplayed' ? review.unplayedLabel : labels[finding.kind](numberOf(study, finding)),
    value: String(index),
    default: index === page,
  }));
  const first = Math.max(0, Math.min(page - (MENU_LENGTH >> 1), options.length - MENU_LENGTH));
  return [
    menuRow(['review-page', key], review.placeholder, options.slice(first, first + MENU_LENGTH)),
    ...rowsOf([
      button(words.buttons.previous, ['review-page', key, page - 1, 'previous'], 'plain', page >= 0),
      button(words.buttons.next, ['review-page', key, page + 1, 'next'], 'main', page < findings.length - 1),
      button(review.summary, ['review-page', key, -1], 'plain', page >= 0),
      ...actions,
    ]),
  ];
}

function summary(audience: Audience, study: Study, { chances, findings, moment }: Review): Message {
  const { words } = audience;
  const { review } = words.study;
  const lost = findings.find(({ kind }) => kind === 'lost');
  const wins = findings.filter(({ kind }) => kind !== 'lost');
  const marks = findings.flatMap((finding): ChartMark[] =>
    finding.kind === 'unplayed' ? [] : [{ kind: finding.kind, move: numberOf(study, finding) }],
  );
  const content = lines(
    `**${review.title}** · ${headingOf(audience, study)}`,
    lost ? describeFinding(words, study, lost) : winnerOf(study) && review.noLosingMove,
    ...wins.slice(0, LISTED_WINS).map((finding) => describeFinding(words, study, finding)),
    wins.length > LISTED_WINS && review.more(wins.length - LISTED_WINS),
    !wins.some(({ kind }) => kind === 'missed') && review.noMissedWin,
    small(review.legend),
  );
  const values = chances.slice(study.setup);
  const data = renderChart({ kind: 'advantage', values, marks });
  const message = { content, file: { name: CHART_NAME, data, description: review.altChart(values.length - 1) } };
  return moment ? openingWith(audience, study, moment, message) : message;
}

function diagram(audience: Audience, study: Study, finding: Finding): Message {
  const { words } = audience;
  const { review } = words.study;
  const { after, line } = finding;
  const played = finding.kind === 'unplayed' ? undefined : study.moves[depthOf(finding) - 1];
  const preferred = finding.kind === 'lost' ? (finding.better ?? undefined) : finding.line[0];
  const marks = [
    ...(isPoint(played) ? [{ point: played, tone: 'bad', legend: review.played } as const] : []),
    ...(isPoint(preferred) ? [{ point: preferred, tone: 'good', legend: review.preferred } as const] : []),
  ];
  const moment = momentOf(study, finding);
  const content = lines(
    moment && `${describeMoment(words, moment, study.setup)} ${words.shapes.review.marked}`,
    describeFinding(words, study, finding),
    line && review.line(describeLine(words, line)),
    marks.length > 0 && small(marks.map(({ point, legend }) => legend(pointName(point))).join(' ')),
  );
  const view = viewAfter(audience, study, [...study.moves.slice(0, after), ...(line ?? [])], { numbersFrom: after });
  const numberAt = (at: Point): number | undefined => view.stones.find(({ point }) => samePoint(point, at))?.number;
  const labels = marks.map(({ point, tone }) => ({ point, tone, text: String(numberAt(point) ?? '') }));
  // The five and the last move would be red as well.
  const marked = marks.length > 0 ? { ...view, labels, winningLine: undefined, lastMove: undefined } : view;
  return withPicture({ content }, { ...marked, threats: stonesOf(moment) }, audience);
}

/** One finding on the board, or the summary with its chart where `page` names none. */
export function reviewMessage(audience: Audience, study: Study, review: Review, page: number): Message {
  const finding: Finding | undefined = review.findings[page];
  const message = finding ? diagram(audience, study, finding) : summary(audience, study, review);
  const { words } = audience;
  const moment = finding ? momentOf(study, finding) : review.moment;
  return {
    ...message,
    rows: [...momentRows(words, study, moment), ...controls(words, study, review, finding ? page : -1)],
  };
}

/** The same page with no buttons, and the move that it is about. */
export function reviewCopy(audience: Audience, study: Study, review: Review, page: number): [Message, number] {
  const finding: Finding | undefined = review.findings[page];
  if (!finding) return [summary(audience, study, review), study.moves.length];
  const message = diagram(audience, study, finding);
  return [{ ...message, content: lines(headingOf(audience, study), message.content) }, depthOf(finding)];
}

/** Its button is the way on where the bot was down for so long that it can no longer edit the message. */
export function progressMessage(words: Catalogue, { key }: Study, page: number, done: number, total: number): Message {
  const filled = Math.floor((BAR_LENGTH * done) / total);
  return {
    content: lines(words.study.review.progress(done, total), '▰'.repeat(filled).padEnd(BAR_LENGTH, '▱')),
    rows: rowsOf([button(words.buttons.refresh, ['review-page', key, page])]),
  };
}
