import { codeBlock } from 'discord.js';
import {
  actingPlayer,
  gameIn,
  isAgainstComputer,
  isChoice,
  type Match,
  MINUTE,
  peopleIn,
  seatOf,
} from '../../../match/index.js';
import { renderText } from '../../../render/text.js';
import type { BoardView } from '../../../render/view.js';
import { writeActs } from '../../../rules/index.js';
import { LONGEST_CONTENT, lines, type Message } from '../../posting/message.js';
import { viewOfGame, withPicture } from '../../posting/picture.js';
import type { Spot } from '../../posting/spot.js';
import { challengeMessage } from './challenge.js';
import { boardControls, clearOf, resultControls } from './controls.js';
import { firstPicking, keepNote, type PickerName, type Picking, settled, withFrame } from './picker.js';
import type { MatchScene } from './scene.js';
import { headingText, threatsShown, turnText } from './status.js';

/** Someone who acted this lately is taken to be watching the board. */
const WATCHING_MS = 2 * MINUTE;

export interface BoardOptions {
  readonly numbers?: boolean;
  /** In place of the acting player's own picker. */
  readonly picking?: Picking | undefined;
  /** The tap that made the last move. */
  readonly tap?: { readonly by: string; readonly spot: Spot } | undefined;
}

export function isWatching(match: Match, player: string, now: number): boolean {
  const seat = seatOf(match, player);
  // Whoever starts a game against the computer is there to see its first move.
  const startedAt = !isAgainstComputer(match.terms) ? Number.NEGATIVE_INFINITY : match.createdAt;
  return seat !== null && now - (match.actedAt[seat] ?? startedAt) < WATCHING_MS;
}

/** That of the player who must act. It stays while the computer thinks, so that the buttons do not jump. */
function ownPicker({ stored: { match }, profiles }: MatchScene): PickerName {
  return (profiles.find(({ id }) => id === actingPlayer(match)) ?? profiles[0])?.settings.picker ?? 'columns';
}

/** The message that shows a match in its channel: the challenge, the live board or the result. */
export function matchMessage(scene: MatchScene, { numbers, picking: asked, tap }: BoardOptions = {}): Message {
  const { match } = scene.stored;
  if (match.phase === 'challenge' || match.phase === 'closed') return challengeMessage(scene);
  const view = viewIn(scene, numbers);
  if (match.phase === 'over')
    return withPicture({ content: headingText(scene), rows: resultControls(scene) }, view, scene);

  const game = gameIn(match);
  const own = ownPicker(scene);
  const picking: Picking = isChoice(game) ? { kind: 'columns' } : settled(game, asked ?? firstPicking(game, own));
  const rows = boardControls(scene, picking);
  const message = {
    content: headingText(scene, picking),
    caption: lines(picking === asked && keepNote(scene.words, picking, own), turnText(scene)),
    rows: tap ? clearOf(rows, tap.spot, actingPlayer(match) === tap.by, picking.kind === 'pad') : rows,
  };
  return withPicture(message, withFrame(view, picking), scene);
}

/** How a game stands, with nothing to move by. */
export function boardCopy(scene: MatchScene, numbers = false): Message {
  return withPicture({ content: headingText(scene), caption: turnText(scene) }, viewIn(scene, numbers), scene);
}

export function textCopy(scene: MatchScene): Message {
  const status = lines(headingText({ ...scene, canAttach: false }), turnText(scene));
  const record = lines(
    codeBlock(renderText(viewIn(scene))),
    scene.words.board.moves(writeActs(gameIn(scene.stored.match).position.moves)),
  );
  const content = lines(status, record);
  return content.length <= LONGEST_CONTENT ? { content } : { content: status, embed: { description: record } };
}

/** Whom a new board calls: both players to a result, or else one who must act and is not watching. */
export function pingsFor({ stored: { match }, profiles, now }: MatchScene, callerId?: string): string[] {
  if (match.phase === 'over') return peopleIn(match);
  const actor = profiles.find(({ id }) => id === actingPlayer(match) && id !== callerId);
  return actor?.settings.reminders && !isWatching(match, actor.id, now) ? [actor.id] : [];
}

export function viewIn(scene: MatchScene, numbers = false): BoardView {
  const {
    stored: { match },
    theme,
  } = scene;
  const game = gameIn(match);
  if (match.phase !== 'running') return { ...viewOfGame(game, { theme, numbers }), barred: undefined, area: undefined };
  const threats = threatsShown(scene).flatMap(({ stones }) => stones);
  // An opening is judged by the order of its stones.
  return { ...viewOfGame(game, { theme, numbers: numbers || isChoice(game) }), threats };
}
