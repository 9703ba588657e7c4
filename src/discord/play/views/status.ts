// A board's words.
import { flagTimeOf } from '../../../app/matches/timekeeping.js';
import {
  describeLastGame,
  describeNoResult,
  describeOpeningStep,
  describeOutcome,
  describePoints,
  describeRenjuOpening,
  describeSeriesEnd,
} from '../../../i18n/describe-game.js';
import { centreOf, describeAct, describeSpoiledLine, describeStage, listPoints } from '../../../i18n/describe-rules.js';
import {
  actingPlayer,
  awayUntilAt,
  type BySeat,
  COMPUTER,
  gameIn,
  isAgainstComputer,
  penalised,
  statusOf,
  type Threat,
  threatsIn,
} from '../../../match/index.js';
import {
  COLORS,
  type Game,
  isPoint,
  legalActs,
  pointName,
  type Seat,
  type Stage,
  seatOfColor,
  writeAct,
} from '../../../rules/index.js';
import { ratingChangeText } from '../../people/views/ratings.js';
import { code, dateAndTime, dotted, lines, relativeTime, small } from '../../posting/message.js';
import { markOf, type Picking } from './picker.js';
import { capped, type MatchScene, mentionOf, nameAt, namesLine, plainNameAt } from './scene.js';
import { clockFace, describeTerms } from './terms.js';

/** Keeps a crowded board's caption short. The picture marks them all. */
const MOST_THREATS_NAMED = 4;
/** A renju opening's name is shown for this long. */
const OPENING_MOVES = 5;
const SEATS: readonly Seat[] = [0, 1];

const namer =
  (scene: MatchScene) =>
  (seat: Seat): string =>
    nameAt(scene, seat);

/** Only for a learner, and only against the computer. */
export function threatsShown({ stored: { match }, profiles }: MatchScene): Threat[] {
  const isWanted = match.phase === 'running' && isAgainstComputer(match.terms) && profiles[0]?.settings.threats;
  return isWanted ? threatsIn(gameIn(match).position) : [];
}

export function resultText(scene: MatchScene): string {
  const {
    words,
    stored: { match },
  } = scene;
  if (!match.outcome) return '';
  return lines(
    `**${describeOutcome(words, gameIn(match), match.outcome, namer(scene))}**`,
    describeNoResult(words, match, namer(scene)),
  );
}

const pointsText = (scene: MatchScene, points: BySeat<number>): string =>
  `${nameAt(scene, 0)} ${points.map(describePoints).join('–')} ${nameAt(scene, 1)}`;

/** The score of a match or a run of rematches, and how the match ended. */
export function scoreText(scene: MatchScene): string | null {
  const { words } = scene;
  const { series } = statusOf(scene.stored.match, null);
  if (!series) return null;
  const { game, games, end } = series;
  const score = words.series.score(pointsText(scene, series.score));
  const verdict = end && describeSeriesEnd(words, end, namer(scene));
  return lines(
    dotted(games !== null && words.series.game(game, games), score),
    verdict && (end === 'stopped' ? verdict : `**${verdict}**`),
  );
}

function pauseText(scene: MatchScene): string | null {
  const { pause } = scene.stored.match;
  const say = scene.words.series;
  const ready = SEATS.filter((seat) => pause?.ready[seat]).map((seat) => say.ready(nameAt(scene, seat)));
  return pause ? [say.pause(relativeTime(pause.until)), ...ready].join(' ') : null;
}

/** The matches that these players finished before the present one. */
export function earlierMatchesText(scene: MatchScene): string {
  const say = scene.words.series;
  const results = scene.stored.match.series?.earlier ?? [];
  return lines(
    ...results.map(({ points, winner }) =>
      dotted(say.earlier(pointsText(scene, points)), winner !== null && say.won(nameAt(scene, winner))),
    ),
  );
}

function playersText(scene: MatchScene, game: Game, name: typeof plainNameAt): string {
  const { terms, clock } = scene.stored.match;
  const players = COLORS.map((color) => {
    const seat = seatOfColor(game, color);
    const time = terms.time.kind === 'increment' ? ` ${code(clockFace(scene.words, clock.leftMs[seat]))}` : '';
    const mark = markOf(color, scene.canAttach ? scene.theme : 'caro');
    return `${mark} ${scene.words.names.colors[color]} ${name(scene, seat)}${time}`;
  });
  // With clocks the two do not fit on one line of a phone.
  return terms.time.kind === 'increment' ? lines(...players) : dotted(...players);
}

function howToAct({ words }: MatchScene, game: Game, stage: Stage, picking: Picking): string {
  const acts = legalActs(game);
  const centre = centreOf(game.variant.size);
  const points = acts.filter(isPoint);
  if (points.length === 0) return words.board.howToAnswer(writeAct(acts[0]));
  const distance = ({ x, y }: typeof centre): number => Math.hypot(x - centre.x, y - centre.y);
  const example = pointName(points.reduce((best, point) => (distance(point) < distance(best) ? point : best)));
  if (stage.kind === 'keep' || points.length === 1) return words.board.howToAnswer(example);
  return picking.kind === 'pad' ? words.board.howToPad(example) : words.board.howToMove(example);
}

function lastMoveText(scene: MatchScene): string | null {
  const { words } = scene;
  const { game, passer } = statusOf(scene.stored.match, null);
  const last = game.position.moves.at(-1);
  if (passer !== null) return words.passing.passed(plainNameAt(scene, passer));
  return last ? words.board.lastMove(describeAct(words, last)) : null;
}

/** It tells a player what was played for them, and the other why it is their turn again. It hints at nothing to come. */
function answersText(scene: MatchScene): string {
  const { stored, words, answers } = scene;
  const text = (seat: Seat): string | undefined => {
    const moves = answers?.get(stored.match.players[seat] ?? '')?.map((move) => describeAct(words, move));
    return moves && small(words.forecasts.answered(nameAt(scene, seat), words.names.list(moves)));
  };
  return lines(...SEATS.map(text));
}

/** The game's id and how far it has got, with its terms if asked. */
function gameText({ stored: { id, match }, words }: MatchScene, hasTerms: boolean): string {
  const game = gameIn(match);
  const { length } = game.position.moves;
  const moveNumber = match.outcome ? length : length + 1;
  return dotted(
    words.board.game(code(id)),
    hasTerms && describeTerms(words, match.terms),
    (hasTerms || length <= OPENING_MOVES) && describeRenjuOpening(words, game),
    moveNumber > 0 && words.board.move(moveNumber),
  );
}

/** All about a game, for its result and for a private copy. */
export function headingText(scene: MatchScene): string {
  const { stored, words, even } = scene;
  const game = gameIn(stored.match);
  const loser = penalised(stored.match);
  return lines(
    resultText(scene),
    gameText(scene, true),
    playersText(scene, game, nameAt),
    namesLine(scene, game.blackSeat),
    scoreText(scene),
    ratingChangeText(scene),
    even?.moved && words.even.moved(even.moved.from, even.moved.to),
    lastMoveText(scene),
    answersText(scene),
    describeSpoiledLine(words, game.position),
    pauseText(scene),
    loser && small(words.penalty.owed(capped(mentionOf(words, loser), loser, scene))),
  );
}

/** For the current board, which must fit a phone: who plays and the last move. The terms go once both have acted. */
export function briefHeading(scene: MatchScene, picking: Picking): string {
  const { stored, words, isNewcomer } = scene;
  const { match } = stored;
  const game = gameIn(match);
  const hasTerms = match.actedAt.includes(null);
  // Beside the pad's one button there is room for little more than the id.
  const about = picking.kind === 'pad' && !hasTerms ? words.board.game(code(stored.id)) : gameText(scene, hasTerms);
  return lines(
    describeLastGame(words, match, game, namer(scene)),
    playersText(scene, game, plainNameAt),
    scoreText(scene),
    small(dotted(lastMoveText(scene), about)),
    answersText(scene),
    describeSpoiledLine(words, game.position),
    isNewcomer && game.stage && small(howToAct(scene, game, game.stage, picking)),
  );
}

function awayText(scene: MatchScene, seat: Seat): string | null {
  const until = awayUntilAt(scene.stored.match, seat);
  return until === null ? null : scene.words.away.until(plainNameAt(scene, seat), dateAndTime(until));
}

/** What the next act depends on. It ends with whose turn it is, which so stands nearest to the buttons. */
export function turnText(scene: MatchScene): string {
  const { words, stored } = scene;
  const { match } = stored;
  const game = gameIn(match);
  const { stage } = game;
  if (match.outcome || !stage) return '';
  const deadline = flagTimeOf(stored, scene.now);
  const threats = threatsShown(scene)
    .slice(0, MOST_THREATS_NAMED)
    .map(({ kind, color, stones }) => words.threats[kind](words.names.colors[color], listPoints(words, stones)));
  return lines(
    ...SEATS.map((seat) => awayText(scene, seat)),
    threats.length > 0 && small(`△ ${dotted(...threats)}`),
    ...describeOpeningStep(words, game, namer(scene)),
    stage.kind === 'offer' && stage.offered.length > 0 && words.board.offered(listPoints(words, stage.offered)),
    actingPlayer(match) === COMPUTER
      ? words.board.thinking
      : dotted(
          describeStage(words, game, stage, nameAt(scene, stage.seat)),
          deadline !== null && words.board.deadline(relativeTime(deadline)),
        ),
  );
}
