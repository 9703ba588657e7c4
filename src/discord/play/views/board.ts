import { codeBlock } from 'discord.js';
import { actingPlayer, gameIn, isChallenge, isChoice } from '../../../match/index.js';
import { renderText } from '../../../render/text.js';
import type { BoardView } from '../../../render/view.js';
import { writeActs } from '../../../rules/index.js';
import { LONGEST_CONTENT, lines, type Message } from '../../posting/message.js';
import { viewOfGame, withPicture } from '../../posting/picture.js';
import { challengeMessage } from './challenge.js';
import { boardControls, moreButton, resultControls } from './controls.js';
import { firstPicking, type PickerName, type Picking, settled, withFrame } from './picker.js';
import type { MatchScene } from './scene.js';
import { briefHeading, headingText, threatsShown, turnText } from './status.js';

export const COLUMNS: Picking = { kind: 'columns' };

export interface BoardOptions {
  readonly numbers?: boolean;
  /** In place of the acting player's own picker. */
  readonly picking?: Picking | undefined;
}

/** That of the player who must act. It stays while the computer thinks, so that the buttons do not jump. */
function ownPicker({ stored: { match }, profiles }: MatchScene): PickerName {
  return (profiles.find(({ id }) => id === actingPlayer(match)) ?? profiles[0])?.settings.picker ?? 'columns';
}

export function pickingIn(scene: MatchScene, asked: Picking | undefined): Picking {
  const game = gameIn(scene.stored.match);
  return isChoice(game) ? COLUMNS : settled(game, asked ?? firstPicking(game, ownPicker(scene)));
}

/** The message that shows a match in its channel: the challenge, the current board or the result. */
export function matchMessage(scene: MatchScene, { numbers, picking: asked }: BoardOptions = {}): Message {
  const { match } = scene.stored;
  if (isChallenge(match)) return challengeMessage(scene);
  const view = viewIn(scene, numbers);
  if (match.phase === 'over')
    return withPicture({ content: headingText(scene), rows: resultControls(scene) }, view, scene);

  const picking = pickingIn(scene, asked);
  const message: Message = {
    content: briefHeading(scene, picking),
    caption: turnText(scene),
    rows: boardControls(scene, picking),
    ...(picking.kind === 'pad' && {
      sideButton: moreButton(scene),
      fallback: () => matchMessage(scene, { numbers, picking: COLUMNS }),
    }),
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
