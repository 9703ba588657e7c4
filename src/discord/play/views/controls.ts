import { describeAct } from '../../../i18n/describe-rules.js';
import { actingPlayer, allowsTakebacks, COMPUTER, gameIn, penalised, peopleIn } from '../../../match/index.js';
import {
  type Act,
  checkAct,
  columnName,
  type Game,
  legalActs,
  type Point,
  pointName,
  writeAct,
} from '../../../rules/index.js';
import { type Button, button, type Row, rowsOf, type TapId } from '../../posting/message.js';
import type { MatchScene } from './scene.js';

type Labelled = Pick<MatchScene, 'stored' | 'words'>;

function hasRoom(game: Game, x: number): boolean {
  for (let y = 0; y < game.variant.size; y++) if (!checkAct(game, { x, y })) return true;
  return false;
}

/** The first of the two taps that reach a point. */
export function columnButtons(game: Game, idOf: (x: number) => TapId, enabled = true): Button[] {
  return Array.from({ length: game.variant.size }, (_, x) =>
    button(columnName(x), idOf(x), 'plain', enabled && hasRoom(game, x)),
  );
}

/** The second tap: a column's points, and the way back. */
export function pointRows(game: Game, x: number, idOf: (point: Point) => TapId, back: Button): Row[] {
  const column = Array.from({ length: game.variant.size }, (_, y) => ({ x, y }));
  const points = column.map((point) => button(pointName(point), idOf(point), 'main', !checkAct(game, point)));
  return [...rowsOf(points), ...rowsOf([back])];
}

/** A live board's buttons: the columns or the opening's choices, then the control row. */
export function boardControls({ stored: { id, match }, words }: Labelled): Row[] {
  const game = gameIn(match);
  const { stage } = game;
  const isWaiting = actingPlayer(match) !== COMPUTER;
  const actButton = (act: Act): Button =>
    button(describeAct(words, act), ['act', id, match.turn, writeAct(act)], 'main', isWaiting);
  const isChoice = stage?.kind === 'choose' || stage?.kind === 'count' || stage?.kind === 'keep';
  const main = isChoice
    ? legalActs(game).map(actButton)
    : columnButtons(game, (x) => ['column', id, match.turn, x], isWaiting);

  const isComputerGame = match.terms.level !== null;
  const controls = [
    allowsTakebacks(match.terms) && button(words.buttons.undo, ['undo', id, match.turn]),
    !isComputerGame && button(words.buttons.draw, ['draw', id, match.turn]),
    button(words.buttons.resign, ['resign', id, match.turn], 'danger'),
    !checkAct(game, 'pass') && button(words.names.pass, ['act', id, match.turn, 'pass'], 'plain', isWaiting),
    isComputerGame && button(words.buttons.hint, ['hint', id, match.turn], 'plain', isWaiting),
  ];
  return [...rowsOf(main), ...rowsOf(controls.filter((control) => control !== false))];
}

export function columnControls({ stored: { id, match }, words }: Labelled, x: number): Row[] {
  const back = button(words.buttons.back, ['columns', id, match.turn]);
  return pointRows(gameIn(match), x, (point) => ['act', id, match.turn, writeAct(point)], back);
}

const ARROWS = { '←': [-1, 0], '↑': [0, 1], '↓': [0, -1], '→': [1, 0] } as const;

/** The next point in a direction where the stone may go, wrapping at the edge. It is `from` if there is no other. */
function nextFree(game: Game, from: Point, [dx, dy]: readonly [number, number]): Point {
  const { size } = game.variant;
  for (let steps = 1; steps < size; steps++) {
    const point = { x: (from.x + dx * steps + size) % size, y: (from.y + dy * steps + size) % size };
    if (!checkAct(game, point)) return point;
  }
  return from;
}

export function cursorControls({ stored: { id, match }, words }: Labelled, point: Point): Row[] {
  const arrows = Object.entries(ARROWS).map(([arrow, direction], index) => {
    const next = nextFree(gameIn(match), point, direction);
    // Two arrows can lead to one point, and ids must differ.
    return button(arrow, ['cursor', id, match.turn, writeAct(next), index], 'plain', next !== point);
  });
  return [
    ...rowsOf(arrows),
    ...rowsOf([button(words.buttons.play(pointName(point)), ['play', id, match.turn, writeAct(point)], 'yes')]),
  ];
}

export function resultControls({ stored: { id, match }, words }: Labelled): Row[] {
  const isRepeatable =
    match.terms.tournamentId === null && peopleIn(match).length === (match.terms.level === null ? 2 : 1);
  const controls = [
    isRepeatable && button(words.buttons.rematch, ['rematch', id], 'main'),
    match.acts !== '' && button(words.study.replay.open, ['replay', id]),
    penalised(match) !== null && button(words.buttons.concede, ['concede', id]),
  ];
  return rowsOf(controls.filter((control) => control !== false));
}
