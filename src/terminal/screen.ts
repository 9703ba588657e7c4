import stringWidth from 'string-width';
import type { ScreenSize } from './board.js';
import type { Visit } from './sitting.js';
import type { Style } from './style.js';
import { charactersOf, flow, windowStart } from './text.js';
import type { Frame, Key } from './tty.js';

const MOST_TYPED = 400;
const MARGIN = '  ';
const MOST_PAGE_COLUMNS = 76;

export interface Screen {
  press(key: Key): void;
  draw(room: ScreenSize): Frame;
}

export type Destination = 'menu' | 'play' | 'resume' | 'settings' | 'rules' | 'back' | 'quit';

/** What every screen can see and do. */
export interface Host {
  readonly visit: Visit;
  readonly style: Style;
  readonly canResume: boolean;
  go(destination: Destination): void;
  redraw(): void;
  ring(): void;
}

/** A key, and what it does. */
export type KeyHint = readonly [string, string];

export const hintsIn = (hints: readonly KeyHint[], width: number, { paint }: Style): string[] =>
  flow(
    hints.map(([key, does]) => `${paint(key, 'key')} ${does}`),
    width,
  );

export const isConfirm = ({ name, text }: Key): boolean => name === 'enter' || text === ' ';

/** A line being typed, after one more key. */
export function edited(typed: string, { name, text }: Key): string {
  if (name === 'backspace') return charactersOf(typed).slice(0, -1).join('');
  if (name === 'ctrl+u') return '';
  return typed.length < MOST_TYPED ? typed + text : typed;
}

export const pageWidth = ({ columns }: ScreenSize): number => Math.min(MOST_PAGE_COLUMNS, columns - 2 * MARGIN.length);

interface Page {
  readonly title: string;
  readonly body: readonly string[];
  /** The line of the body to keep in view. */
  readonly focus: number;
  /** The part of that line before the caret, while it is typed on. */
  readonly beforeCaret?: string;
  readonly hints: readonly KeyHint[];
}

/** The rows of a page that go above and below its body. */
function surround(
  room: ScreenSize,
  style: Style,
  { title, hints }: Pick<Page, 'title' | 'hints'>,
): [string[], string[]] {
  const gap = room.rows >= 16 ? [''] : [];
  const keys = room.rows >= 6 ? hintsIn(hints, pageWidth(room), style) : [];
  return [
    [...gap, style.paint(title, 'title'), ...gap],
    [...gap, ...keys],
  ];
}

export function bodyRows(room: ScreenSize, style: Style, page: Pick<Page, 'title' | 'hints'>): number {
  return Math.max(1, room.rows - surround(room, style, page).flat().length);
}

export function drawPage(room: ScreenSize, style: Style, page: Page): Frame {
  const { body, focus, beforeCaret } = page;
  const [head, foot] = surround(room, style, page);
  const rows = bodyRows(room, style, page);
  const first = windowStart(body.length, rows, focus);
  const lines = [...head, ...body.slice(first, first + rows), ...foot].map((line) => MARGIN + line);
  if (beforeCaret === undefined) return { lines };
  return { lines, caret: { row: head.length + focus - first, column: stringWidth(MARGIN + beforeCaret) } };
}
