import { flagTimeOf } from '../../../app/matches/timekeeping.js';
import {
  centreOf,
  describeAct,
  describeSpoiledLine,
  describeStage,
  endsOf,
  listPoints,
} from '../../../i18n/describe-rules.js';
import {
  actingPlayer,
  COMPUTER,
  gameIn,
  type Match,
  MINUTE,
  type Outcome,
  penalised,
  peopleIn,
  seatOf,
} from '../../../match/index.js';

import type { BoardView } from '../../../render/view.js';
import {
  COLORS,
  type Game,
  isPoint,
  legalActs,
  otherSeat,
  pointName,
  type Stage,
  seatOfColor,
  writeAct,
} from '../../../rules/index.js';
import { ratingChangeText } from '../../people/views/ratings.js';
import { code, dotted, lines, type Message, relativeTime, small } from '../../posting/message.js';
import { viewOfGame, withPicture } from '../../posting/picture.js';
import { challengeMessage } from './challenge.js';
import { boardControls, resultControls } from './controls.js';
import { type MatchScene, mentionOf, nameAt } from './scene.js';
import { clockFace, describeTerms } from './terms.js';

/** Someone who acted this lately is taken to be watching the board. */
const WATCHING_MS = 2 * MINUTE;

const STONES = { black: '⚫', white: '⚪' } as const;
const CARO_MARKS = { black: '❌', white: '⭕' } as const;

export function isWatching(match: Match, player: string, now: number): boolean {
  const seat = seatOf(match, player);
  // Whoever starts a game against the computer is there to see its first move.
  const startedAt = match.terms.level === null ? Number.NEGATIVE_INFINITY : match.createdAt;
  return seat !== null && now - (match.actedAt[seat] ?? startedAt) < WATCHING_MS;
}

/** The message that shows a match in its channel: the challenge, the live board or the result. */
export function matchMessage(scene: MatchScene, numbers = false): Message {
  const { match } = scene.stored;
  if (match.phase === 'challenge' || match.phase === 'closed') return challengeMessage(scene);
  const rows = match.phase === 'over' ? resultControls(scene) : boardControls(scene);
  return withPicture({ content: statusText(scene), rows }, viewIn(scene, numbers), scene);
}

/** Whom a new board calls: both players to a result, or else one who must act and is not watching. */
export function pingsFor({ stored: { match }, profiles, now }: MatchScene, callerId?: string): string[] {
  if (match.phase === 'over') return peopleIn(match);
  const actor = profiles.find(({ id }) => id === actingPlayer(match) && id !== callerId);
  return actor?.settings.reminders && !isWatching(match, actor.id, now) ? [actor.id] : [];
}

export function viewIn({ stored: { match }, theme }: MatchScene, numbers = false): BoardView {
  const view = viewOfGame(gameIn(match), { theme, numbers });
  return match.phase === 'running' ? view : { ...view, barred: undefined, area: undefined };
}

/** How a game stands, in words. */
export function statusText(scene: MatchScene): string {
  const { stored, words } = scene;
  const { match } = stored;
  const game = gameIn(match);
  const { moves } = game.position;
  const last = moves.at(-1);
  const moveNumber = match.outcome ? moves.length : moves.length + 1;
  const loser = penalised(match);
  return lines(
    match.outcome && `**${outcomeText(scene, match.outcome)}**`,
    dotted(
      words.board.game(code(stored.id)),
      describeTerms(words, match.terms),
      moveNumber > 0 && words.board.move(moveNumber),
    ),
    playersText(scene, game),
    ratingChangeText(scene),
    last && words.board.lastMove(describeAct(words, last)),
    describeSpoiledLine(words, game.position),
    !match.outcome && game.stage && turnText(scene, game, game.stage),
    loser && small(words.penalty.owed(mentionOf(words, loser, scene.profiles))),
  );
}

function playersText(scene: MatchScene, game: Game): string {
  const { terms, clock } = scene.stored.match;
  const marks = scene.theme === 'caro' || !scene.canAttach ? CARO_MARKS : STONES;
  const players = COLORS.map((color) => {
    const seat = seatOfColor(game, color);
    const time = terms.time.kind === 'increment' ? ` ${code(clockFace(clock.leftMs[seat]))}` : '';
    return `${marks[color]} ${scene.words.names.colors[color]} ${nameAt(scene, seat)}${time}`;
  });
  // With clocks the two do not fit on one line of a phone.
  return terms.time.kind === 'increment' ? lines(...players) : dotted(...players);
}

function turnText(scene: MatchScene, game: Game, stage: Stage): string {
  const { words } = scene;
  const { match } = scene.stored;
  if (actingPlayer(match) === COMPUTER) return words.board.thinking;
  const deadline = match.terms.level === null ? flagTimeOf(scene.stored, scene.now) : null;
  const isNew = match.actedAt.includes(null);
  return lines(
    stage.kind === 'offer' && stage.offered.length > 0 && words.board.offered(listPoints(words, stage.offered)),
    dotted(
      describeStage(words, game, stage, nameAt(scene, stage.seat)),
      deadline !== null && words.board.deadline(relativeTime(deadline)),
    ),
    (isNew || stage.kind !== 'play') && small(howToAct(scene, game, stage)),
  );
}

function howToAct({ words }: MatchScene, game: Game, stage: Stage): string {
  const acts = legalActs(game);
  const centre = centreOf(game.variant.size);
  const points = acts.filter(isPoint);
  if (points.length === 0) return words.board.howToAnswer(writeAct(acts[0]));
  const distance = ({ x, y }: typeof centre): number => Math.hypot(x - centre.x, y - centre.y);
  const example = pointName(points.reduce((best, point) => (distance(point) < distance(best) ? point : best)));
  return stage.kind === 'keep' ? words.board.howToAnswer(example) : words.board.howToMove(example);
}

function outcomeText(scene: MatchScene, outcome: Outcome): string {
  const { result, rulings } = scene.words;
  if (outcome.by === 'ruling')
    return outcome.winner === null ? rulings.draw : rulings.win(nameAt(scene, outcome.winner));
  if (outcome.winner === null) {
    const { by } = outcome;
    if (by === 'annulled') return rulings.annulled;
    return by === 'declined' || by === 'cancelled' || by === 'lapsed' ? result.aborted : result[by];
  }
  const winner = nameAt(scene, outcome.winner);
  if (outcome.by !== 'five') return result[outcome.by](winner, nameAt(scene, otherSeat(outcome.winner)));
  const decided = gameIn(scene.stored.match).position.result;
  return result.five(winner, ...endsOf(decided?.winner ? decided.line : []));
}
