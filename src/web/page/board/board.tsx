import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { centreOf } from '../../../i18n/describe-rules.js';
import { type Color, indexOf, isInArea, type Point, pointName, samePoint } from '../../../rules/index.js';
import { useWords, type Words } from '../words/index.js';
import type { Marks } from './marks.js';
import { frameOf, Picture } from './picture.js';

interface Props {
  readonly marks: Marks;
  readonly toMove: Color;
  /** Where the keyboard enters the board, until it has been used. */
  readonly start: Point | null;
  /** The point of a first tap. */
  readonly aimed: Point | null;
  /** Changes when a tap on a point would come to mean something else. */
  readonly meaning: string;
  /** Shown over the board's edge. */
  readonly children: ComponentChildren;
  mayPlay(point: Point): boolean;
  onPick(point: Point, byTouch: boolean): void;
}

const FAR = 99;
const KEYS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
  Home: [-FAR, 0],
  End: [FAR, 0],
  PageUp: [0, FAR],
  PageDown: [0, -FAR],
};

/** A point's accessible name: the point, then what is there. */
function namer({ live: { there } }: Words, { size, stones, barred, offered }: Marks): (point: Point) => string {
  const contents = new Map<number, string>();
  for (const point of barred ?? []) contents.set(indexOf(size, point), there.barred);
  for (const point of offered ?? []) contents.set(indexOf(size, point), there.offered);
  for (const { point, color } of stones) contents.set(indexOf(size, point), there[color]);
  return (point) => {
    const content = contents.get(indexOf(size, point));
    return content ? `${pointName(point)}, ${content}` : pointName(point);
  };
}

/** The picture, under a grid of real buttons for pointers, keyboards and screen readers alike. */
export function Board({ marks, toMove, start, aimed, meaning, children, mayPlay, onPick }: Props): JSX.Element {
  const words = useWords();
  const { size, area } = marks;
  const [hovered, setHovered] = useState<Point | null>(null);
  const [focused, setFocused] = useState<Point | null>(null);
  const [hasFocus, setHasFocus] = useState(false);
  const grid = useRef<HTMLTableElement>(null);
  // Safari reports every click as a mouse's.
  const isTouch = useRef(false);
  const entry = focused ?? start ?? centreOf(size);
  const pointed = aimed ?? hovered ?? (hasFocus ? focused : null);
  const nameOf = namer(words, marks);

  function moveFocus(event: KeyboardEvent): void {
    isTouch.current = false;
    const step = KEYS[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    const within = (value: number): number => Math.max(0, Math.min(size - 1, value));
    const [x, y] = [within(entry.x + step[0]), within(entry.y + step[1])];
    setHovered(null);
    grid.current?.rows[size - 1 - y].cells[x].querySelector('button')?.focus();
  }

  const pointButton = (point: Point): JSX.Element => (
    <button
      type="button"
      aria-label={nameOf(point)}
      aria-description={area && !isInArea(size, area, point) ? words.live.there.shaded : undefined}
      aria-current={marks.lastMove && samePoint(marks.lastMove, point) ? 'step' : undefined}
      tabIndex={samePoint(point, entry) ? 0 : -1}
      onClick={() => onPick(point, isTouch.current)}
      onFocus={() => {
        setFocused(point);
        setHasFocus(true);
      }}
      onBlur={() => setHasFocus(false)}
      onPointerEnter={({ pointerType }) => setHovered(pointerType === 'touch' ? null : point)}
    />
  );

  const indices = Array.from({ length: size }, (_, index) => index);
  const { near, far, side } = frameOf(size);
  const share = (length: number): string => `${(100 * length) / side}%`;
  const ghost = pointed && mayPlay(pointed) ? { point: pointed, color: toMove } : undefined;
  return (
    <div class="board">
      <Picture marks={{ ...marks, ghost }} isAimed={aimed !== null} />
      <table
        ref={grid}
        // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a table is what ARIA's grid is made from
        role="grid"
        class={ghost ? 'points playable' : 'points'}
        data-group={meaning}
        aria-label={words.live.board(size)}
        style={{ left: share(near), top: share(far), width: share(size), height: share(size) }}
        onKeyDown={moveFocus}
        onPointerDown={({ pointerType }) => {
          isTouch.current = pointerType === 'touch';
        }}
        // A click leaves the focus alone, so that the arrow keys go on stepping through the moves.
        onMouseDown={(event) => event.preventDefault()}
        onPointerLeave={() => setHovered(null)}
      >
        <tbody>
          {indices.map((row) => (
            <tr key={row}>
              {indices.map((x) => (
                <td key={x}>{pointButton({ x, y: size - 1 - row })}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {children}
    </div>
  );
}
