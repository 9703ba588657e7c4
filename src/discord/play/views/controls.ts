import { changedLevel, LEVEL_CHANGES } from '../../../engine/levels.js';
import { describeAct } from '../../../i18n/describe-rules.js';
import { type Actions, actingPlayer, COMPUTER, gameIn, sharedStatusOf } from '../../../match/index.js';
import { colorOfSeat, type Point, writeAct } from '../../../rules/index.js';
import { openBoardButton } from '../../live/button.js';
import { type Button, button, ROW_LENGTH, type Row, rowsOf, type TapId } from '../../posting/message.js';
import { MOST_LEGACY_ROWS } from '../../posting/payload.js';
import { cursorRows, idle, markOf, type Picker, type Picking, pickerRows, writePicking } from './picker.js';
import type { MatchScene } from './scene.js';

type Labelled = Pick<MatchScene, 'stored' | 'words'>;

/** A wider label would wrap its row on a phone. */
const LONGEST_NAME = 12;

export const tryButton = ({ stored: { id }, words }: Labelled, { tryMoves }: Actions): Button | undefined =>
  tryMoves && button(words.forecasts.open, ['try', id]);

/** Resign asks before it does anything, so it takes the end of the row that a double tap can reach. */
function gameButtons({ stored: { id, match }, words }: Labelled, actions: Actions): (Button | undefined)[] {
  const { resign, draw, undo, pass, hint } = actions;
  // Either player may tap Draw or Undo, so they are never greyed out.
  return [
    resign && button(words.buttons.resign, ['resign', id, match.turn], 'danger'),
    draw && button(words.buttons.draw, ['draw', id, match.turn]),
    undo && button(words.buttons.undo, ['undo', id, match.turn]),
    pass && button(words.names.pass, ['act', id, match.turn, 'pass'], 'plain', pass.isReady),
    hint && button(words.buttons.hint, ['hint', id, match.turn], 'plain', hint.isReady),
  ];
}

/** The pad leaves room for just one more button, which leads to the others. */
export const moreButton = ({ stored: { id }, words }: Labelled): Button => button(words.buttons.more, ['more', id]);

export function moreControls(scene: MatchScene): Row[] {
  const open = openBoardButton(scene, scene.words, { kind: 'match', id: scene.stored.id });
  const { actions } = sharedStatusOf(scene.stored.match);
  return rowsOf([...gameButtons(scene, actions), tryButton(scene, actions), open]);
}

/** Keeps whose turn it is in view once the text has scrolled off, and takes the second tap of a double one. */
function turnButton({ stored: { match }, words, names, theme }: MatchScene): Button {
  const game = gameIn(match);
  const color = colorOfSeat(game, game.stage?.seat ?? 0);
  const player = actingPlayer(match) ?? '';
  const name = player === COMPUTER ? words.names.computer : (names.get(player) ?? words.names.colors[color]);
  const letters = [...name];
  const short = letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join('')}…` : name;
  return idle(`${markOf(color, theme)} ${words.board.turnOf(short)}`, 'turn');
}

/** Two rows, or one where a second would alone turn the message into Components V2. */
function controlRows(scene: MatchScene, actions: Actions, first: readonly Button[], rowsAbove: number): Row[] {
  const open = openBoardButton(scene, scene.words, { kind: 'match', id: scene.stored.id });
  const trying = tryButton(scene, actions);
  // On a phone the last row has room for one of those two.
  const last = [...first, open || trying];
  const others = [...gameButtons(scene, actions), open && trying];
  const merged = rowsOf([...last, ...others.toReversed()]);
  return rowsAbove + 1 === MOST_LEGACY_ROWS && merged.length === 1 ? merged : [...rowsOf(others), ...rowsOf(last)];
}

/** The current board's buttons: the picker or the opening's choices, then the controls. */
export function boardControls(scene: MatchScene, picking: Picking): Row[] {
  const {
    stored: { id, match },
    words,
    theme,
  } = scene;
  const { game, waitsFor, actions } = sharedStatusOf(match);
  const isIdle = waitsFor === 'computer';
  const status = turnButton(scene);
  if (actions.choose) {
    const choices = rowsOf(
      actions.choose.acts.map((act) =>
        button(describeAct(words, act), ['act', id, match.turn, writeAct(act)], 'main', !isIdle),
      ),
    );
    return [...choices, ...controlRows(scene, actions, [status], choices.length)];
  }
  const picker: Picker = {
    game,
    words,
    theme,
    isIdle,
    status,
    pointId: (point) => [
      'act',
      id,
      match.turn,
      writeAct(point),
      ...(picking.kind === 'pad' ? [writePicking(picking)] : []),
    ],
    pickingId: (next) => [next.kind, id, match.turn, writePicking(next)],
    controls: (toPad) => controlRows(scene, actions, [status, toPad], Math.ceil(game.variant.size / ROW_LENGTH)),
  };
  return pickerRows(picker, picking);
}

export function cursorControls({ stored: { id, match }, words }: Labelled, point: Point): Row[] {
  const idOf = (verb: string, at: Point): TapId => [verb, id, match.turn, writeAct(at)];
  return cursorRows({ game: gameIn(match), words }, point, (next) => idOf('cursor', next), idOf('play', point));
}

export function resultControls(scene: MatchScene): Row[] {
  const {
    stored: { id, match },
    words,
  } = scene;
  const { rematch, nextGame, concede } = sharedStatusOf(match).actions;
  const hasMoves = match.acts !== '';
  const again = rematch && button(words.buttons.rematch, ['rematch', id], 'main');
  const changes = LEVEL_CHANGES.filter((change) => rematch && changedLevel(match.terms.level, change)).map((change) =>
    button(words.even[change], ['rematch', id, change]),
  );
  const others = [
    nextGame && button(words.buttons.nextGame, ['next-game', id, match.turn], 'main'),
    hasMoves && button(words.study.replay.open, ['replay', id]),
    hasMoves && button(words.study.replay.review, ['review', id]),
    hasMoves && button(words.study.analysis.open, ['analyse', id]),
    openBoardButton(scene, words, { kind: 'match', id }),
    concede && button(words.buttons.concede, ['concede', id]),
  ];
  return changes.length > 0 ? [...rowsOf([again, ...changes]), ...rowsOf(others)] : rowsOf([again, ...others]);
}
