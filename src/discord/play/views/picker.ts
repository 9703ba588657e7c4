// The buttons that pick a point, for any board. The caller brings the ids and its own controls.

import type { Catalogue } from '../../../i18n/index.js';
import type { BoardView, Theme } from '../../../render/view.js';
import {
  type Color,
  checkAct,
  columnName,
  type Game,
  isOnBoard,
  isPoint,
  type Point,
  pointAt,
  pointName,
  readAct,
  samePoint,
  stoneAt,
  writeAct,
} from '../../../rules/index.js';
import { type Button, button, ROW_LENGTH, type Row, rowsOf, type TapId } from '../../posting/message.js';
import { ARROW_NAMES, ARROWS, frameOf, padAround, padFor, padPoints, shifted } from './pad.js';

export const PICKERS = ['columns', 'pad'] as const;
export type PickerName = (typeof PICKERS)[number];

/** What the buttons show: the columns, the points of one column, or the pad. */
export type Picking =
  | { readonly kind: 'columns' }
  | { readonly kind: 'column'; readonly x: number }
  | { readonly kind: 'pad'; readonly centre: Point };

export interface Picker {
  readonly game: Game;
  readonly words: Catalogue;
  readonly theme?: Theme | undefined;
  /** No stone can be placed just now. */
  readonly isIdle?: boolean;
  /** Stays in view beside Back, where there is room. */
  readonly status?: Button;
  /** A barred point can be tapped too, and is then to be refused with its reason. */
  pointId(point: Point): TapId;
  /** An arrow adds one more argument, since two can lead to the same pad. So do Pad and Columns. */
  pickingId(picking: Picking): TapId;
  /** The rows under the columns. `Pad` goes in the last one, which starts with nothing harmful. */
  controls(toPad: Button): Row[];
}

/** Ends the ids of Pad and Columns, whose choice is kept. */
export const KEEP = 'keep';

const STONES = { black: '⚫', white: '⚪' } as const;
const CARO_MARKS = { black: '❌', white: '⭕' } as const;

export const markOf = (color: Color, theme?: Theme): string => (theme === 'caro' ? CARO_MARKS : STONES)[color];

/** A button that only shows something. */
export const idle = (label: string, name: string): Button => button(label, ['idle', name], 'plain', false);

export function firstPicking(game: Game, name: PickerName): Picking {
  return name === 'pad' ? { kind: 'pad', centre: padFor(game) } : { kind: 'columns' };
}

/** As one argument of a tap's id. */
export function writePicking(picking: Picking): string {
  if (picking.kind === 'columns') return '-';
  return picking.kind === 'column' ? String(picking.x) : writeAct(picking.centre);
}

export function readPicking(size: number, word: string): Picking | null {
  if (word === '-') return { kind: 'columns' };
  if (/^\d+$/.test(word)) return Number(word) < size ? { kind: 'column', x: Number(word) } : null;
  const centre = readAct(word) ?? undefined;
  return isPoint(centre) && isOnBoard(size, centre) ? { kind: 'pad', centre: padAround(size, centre) } : null;
}

/** A pad takes so much of a phone's screen that the picture must be less tall to stay in sight with it. */
export function withFrame(view: BoardView, picking: Picking): BoardView {
  return picking.kind === 'pad' ? { ...view, frame: frameOf(picking.centre), isWide: true } : view;
}

function isTappable(game: Game, point: Point): boolean {
  const refusal = checkAct(game, point);
  return !refusal || refusal.refused === 'barred';
}

function pointButton({ game, isIdle, pointId }: Picker, point: Point, style: 'main' | 'plain'): Button {
  const refusal = checkAct(game, point);
  const isBarred = refusal?.refused === 'barred';
  return button(pointName(point), pointId(point), isBarred ? 'danger' : style, !isIdle && (!refusal || isBarred));
}

function onlyPoint(game: Game): Point | null {
  const { size } = game.variant;
  const legal: Point[] = [];
  for (let index = 0; index < size * size && legal.length < 2; index++) {
    const point = pointAt(size, index);
    if (!checkAct(game, point)) legal.push(point);
  }
  return legal.length === 1 ? legal[0] : null;
}

function columnsRows(picker: Picker): Row[] {
  const { game, words, isIdle, pickingId } = picker;
  const only = onlyPoint(game);
  const lines = [...Array(game.variant.size).keys()];
  const letters = lines.map((x) => {
    const hasRoom = lines.some((y) => isTappable(game, { x, y }));
    return button(columnName(x), pickingId({ kind: 'column', x }), 'plain', !isIdle && hasRoom);
  });
  const toPad = button(words.buttons.pad, [...pickingId(firstPicking(game, 'pad')), KEEP], 'plain', !isIdle && !only);
  return [...rowsOf(only ? [pointButton(picker, only, 'main')] : letters), ...picker.controls(toPad)];
}

/**
 * Laid over the columns so that a double tap does nothing: no point stands where its column's letter stood,
 * Back stands at the start of the last row, and there are as many rows.
 */
function columnRows(picker: Picker, x: number): Row[] {
  const points = Array.from({ length: picker.game.variant.size }, (_, y) => pointButton(picker, { x, y }, 'main'));
  const [before, after] = [points.slice(0, x), points.slice(x)];
  const endsRow = x % ROW_LENGTH === ROW_LENGTH - 1;
  const laid = endsRow ? [...rowsOf(before), ...rowsOf(after)] : rowsOf([...before, idle('·', 'column'), ...after]);

  const back = button(picker.words.buttons.back, picker.pickingId({ kind: 'columns' }));
  const under = columnsRows(picker);
  const last = laid[laid.length - 1];
  if (laid.length >= under.length && last.components.length < ROW_LENGTH)
    return [...laid.slice(0, -1), { ...last, components: [...last.components, back] }];
  return [...laid, ...under.slice(laid.length, -1), ...rowsOf([back, picker.status])];
}

/** 36 of a message's 40 components. */
function padRows(picker: Picker, centre: Point): Row[] {
  const { game, words, theme, isIdle, pickingId } = picker;
  const last = game.position.moves.at(-1);
  const points = padPoints(centre).map((point) => {
    const stone = stoneAt(game.position.board, point);
    if (!stone) return pointButton(picker, point, 'plain');
    // A stone is hard to see on a grey button, and on any that is greyed out. A tap on it does nothing.
    const isLast = isPoint(last) && samePoint(last, point);
    return button(markOf(stone, theme), ['idle', writeAct(point)], isLast ? 'main' : 'yes');
  });
  const arrows = ARROW_NAMES.map((arrow, index) => {
    const next = shifted(game.variant.size, centre, arrow);
    const id: TapId = [...pickingId({ kind: 'pad', centre: next }), index];
    return button(arrow, id, 'main', !isIdle && !samePoint(next, centre));
  });
  return rowsOf([
    ...points,
    ...arrows,
    button(words.buttons.columns, [...pickingId({ kind: 'columns' }), KEEP], 'plain', !isIdle),
  ]);
}

/** Where only one point is legal, that is all there is to pick. */
export const settled = (game: Game, picking: Picking): Picking => (onlyPoint(game) ? { kind: 'columns' } : picking);

export function pickerRows(picker: Picker, wanted: Picking): Row[] {
  const picking = settled(picker.game, wanted);
  if (picking.kind === 'columns') return columnsRows(picker);
  return picking.kind === 'column' ? columnRows(picker, picking.x) : padRows(picker, picking.centre);
}

/** The next point in a direction where the stone may go, wrapping at the edge. It is `from` if there is no other. */
function nextFree(game: Game, from: Point, [dx, dy]: readonly [number, number]): Point {
  const { size } = game.variant;
  for (let steps = 1; steps < size; steps++) {
    const point = { x: (from.x + dx * steps + size) % size, y: (from.y + dy * steps + size) % size };
    if (!checkAct(game, point)) return point;
  }
  return from;
}

/** For `confirm`: arrows that move a ghost stone, then Play. An arrow adds one more argument to its id. */
export function cursorRows(
  { game, words }: Pick<Picker, 'game' | 'words'>,
  point: Point,
  cursorId: (point: Point) => TapId,
  playId: TapId,
): Row[] {
  const arrows = Object.entries(ARROWS).map(([arrow, direction], index) => {
    const next = nextFree(game, point, direction);
    return button(arrow, [...cursorId(next), index], 'plain', next !== point);
  });
  return [...rowsOf(arrows), ...rowsOf([button(words.buttons.play(pointName(point)), playId, 'yes')])];
}
