import type { JSX } from 'preact';
import { isStar } from '../../../render/layout.js';
import { STYLES, type Style } from '../../../render/styles.js';
import {
  type Area,
  allPoints,
  type Color,
  columnName,
  type Mark,
  type Point,
  pointName,
  samePoint,
} from '../../../rules/index.js';
import type { Marks } from './marks.js';

/** In cells: the margin that holds the labels, the one opposite, and the whole side. */
export function frameOf(size: number): { near: number; far: number; side: number } {
  const [near, far] = [size * 0.045, size * 0.018];
  return { near, far, side: size + near + far };
}

/** Browsers round a font's measures, so text is set large and scaled down. */
function Text({ fill, children }: { fill?: string; children: string | number }): JSX.Element {
  return (
    <text transform="scale(.01)" dy=".35em" fill={fill}>
      {children}
    </text>
  );
}

function Piece({ color, style }: { color: Color; style: Style }): JSX.Element {
  if (style.paper) {
    return (
      <g fill="none" stroke={style.plain[color]} stroke-width="0.11">
        {color === 'black' ? <path d="M-.27-.27.27.27M-.27.27.27-.27" /> : <circle r="0.29" />}
      </g>
    );
  }
  return (
    <>
      <circle r="0.54" cx="0.04" cy="0.07" fill="url(#shadow)" />
      <circle r="0.465" fill={`url(#${color})`} />
    </>
  );
}

function Grid({ size, style, lit }: { size: number; style: Style; lit: Point | undefined }): JSX.Element {
  // Paper has its marks in the squares, and a board its stones where the lines cross.
  const [from, count] = style.paper ? [-0.5, size + 1] : [0, size];
  const length = count - 1;
  const lines = Array.from(
    { length: count },
    (_, at) => `M${from} ${from + at}h${length}M${from + at} ${from}v${length}`,
  );
  const stars = allPoints(size).filter(({ x, y }) => !style.paper && isStar(size, x + 1, y + 1));
  const gap = frameOf(size).near * 0.45 + 0.5;
  const label = (text: string | number, x: number, y: number, isLit: boolean): JSX.Element => (
    <g key={text} transform={`translate(${x} ${y})`} class={isLit ? 'lit' : undefined}>
      <Text fill={isLit ? style.highlight : undefined}>{text}</Text>
    </g>
  );
  return (
    <>
      <g fill="none" stroke={style.line} stroke-linecap="square">
        <path class="hairline" d={lines.join('')} />
        <rect class="edge" x={from} y={from} width={length} height={length} />
      </g>
      {stars.map(({ x, y }) => (
        <circle key={`${x} ${y}`} cx={x} cy={y} r={0.045 + size * 0.003} fill={style.line} />
      ))}
      <g class="labels" fill={style.label} style={{ '--size': size }}>
        {Array.from({ length: size }, (_, at) => [
          label(columnName(at), at, size - 1 + gap, lit?.x === at),
          label(at + 1, -gap, size - 1 - at, lit?.y === at),
        ])}
      </g>
    </>
  );
}

function Shade({ size, area, fill }: { size: number; area: Area; fill: string }): JSX.Element {
  const square = (side: number): string => {
    const corner = (size - 1 - side) / 2;
    return `M${corner} ${corner}h${side}v${side}h${-side}z`;
  };
  return <path d={square(area.side) + (area.where === 'inside' ? square(size) : '')} fill={fill} fill-rule="evenodd" />;
}

const SHAPES = {
  triangle: 'M0-.28.25.15H-.25z',
  square: 'M-.2-.2H.2V.2H-.2z',
  circle: 'M-.23 0a.23.23 0 1 0 .46 0 .23.23 0 1 0-.46 0',
  cross: 'M-.2-.2.2.2M-.2.2.2-.2',
} as const;

/** An author's shape or label. On paper a large shape could be a stone, so there it is a badge in the corner. */
function AuthorsMark({ mark, on, style }: { mark: Mark; on: Color | undefined; style: Style }): JSX.Element {
  const outline = (kind: keyof typeof SHAPES, ink: string): JSX.Element => (
    <path d={SHAPES[kind]} fill="none" stroke={ink} stroke-width="0.08" />
  );
  if (style.paper && mark.kind !== 'label') {
    return (
      <g transform="translate(.27 -.27) scale(.5)">
        <circle r="0.42" fill={style.highlight} />
        {outline(mark.kind, style.litLabel)}
      </g>
    );
  }
  const ink = style.paper ? style.highlight : on ? style.number[on] : style.label;
  const text = mark.kind === 'label' ? [...mark.text].slice(0, 3).join('') : '';
  // A Chinese character is as wide as two letters.
  const width = text.replace(/[^ -\u052f]/gu, 'xx').length;
  return (
    <g font-size={Math.min(60, 150 / (width || 1))}>
      {(style.paper || !on) && <circle r="0.38" fill={style.ground[0]} opacity={on ? 0.7 : 1} />}
      {mark.kind === 'label' ? <Text fill={ink}>{text}</Text> : outline(mark.kind, ink)}
    </g>
  );
}

const GRADIENTS = (
  <defs>
    <radialGradient id="black" cx="0.35" cy="0.3" r="0.75">
      <stop stop-color="#6b6e75" />
      <stop offset="0.35" stop-color="#26282c" />
      <stop offset="1" stop-color="#08080a" />
    </radialGradient>
    <radialGradient id="white" cx="0.36" cy="0.3" r="0.8">
      <stop offset="0.25" stop-color="#fff" />
      <stop offset="0.7" stop-color="#e6e5e0" />
      <stop offset="1" stop-color="#bdbcb6" />
    </radialGradient>
    <radialGradient id="shadow">
      <stop offset="0.7" stop-opacity="0.45" />
      <stop offset="1" stop-opacity="0" />
    </radialGradient>
  </defs>
);

/** One unit is one cell, and (0, 0) is the middle of the top left one. */
export function Picture({ marks, isAimed }: { marks: Marks; isAimed: boolean }): JSX.Element {
  const { size, stones, lastMove, winningLine, ghost, area } = marks;
  const style = STYLES[marks.theme];
  const { near, far, side } = frameOf(size);
  const xy = ({ x, y }: Point): string => `${x} ${size - 1 - y}`;
  const at = (point: Point, content: JSX.Element, className?: string): JSX.Element => (
    <g key={pointName(point)} transform={`translate(${xy(point)})`} class={className}>
      {content}
    </g>
  );
  const ring = (stroke: string): JSX.Element => <circle r="0.46" fill="none" stroke={stroke} stroke-width="0.09" />;
  const isMarked = (point: Point): boolean => marks.marks?.some((mark) => samePoint(mark.point, point)) ?? false;
  const colorAt = (point: Point): Color | undefined => stones.find((stone) => samePoint(stone.point, point))?.color;
  const isNumbered = stones.at(-1)?.number !== undefined;
  const stripe = winningLine && (
    <path
      class="win"
      d={`M${xy(winningLine[0])}L${xy(winningLine[winningLine.length - 1])}`}
      pathLength="1"
      stroke={style.win}
      stroke-width={style.paper ? 0.86 : 0.2}
    />
  );
  return (
    <svg
      viewBox={`${-0.5 - near} ${-0.5 - far} ${side} ${side}`}
      aria-hidden="true"
      style={{ backgroundColor: style.ground[0] }}
    >
      {GRADIENTS}
      {isAimed && ghost && (
        <path
          d={`M${ghost.point.x} -.5v${size}M-.5 ${size - 1 - ghost.point.y}h${size}`}
          stroke={style.guide}
          stroke-linecap="butt"
        />
      )}
      {style.paper && lastMove && at(lastMove, <rect x="-.5" y="-.5" width="1" height="1" fill={style.last} />)}
      <Grid size={size} style={style} lit={ghost?.point} />
      {area && <Shade size={size} area={area} fill={style.shade} />}
      {stripe}
      <g stroke={style.barred} stroke-width="0.09">
        {marks.barred?.map((point) => at(point, <path d="M-.18-.18.18.18M-.18.18.18-.18" />))}
      </g>
      <g opacity="0.6">
        {marks.offered?.map((point, index) =>
          at(
            point,
            <>
              <Piece color="black" style={style} />
              {!style.paper && <Text fill={style.number.black}>{index + 1}</Text>}
            </>,
          ),
        )}
      </g>
      <g>
        {stones.map(({ point, color, number }) =>
          at(
            point,
            <>
              <g opacity={style.paper && number ? 0.22 : undefined}>
                <Piece color={color} style={style} />
              </g>
              {number && !isMarked(point) && <Text fill={style.number[color]}>{number}</Text>}
            </>,
          ),
        )}
      </g>
      {!style.paper && (
        <g>
          <g>{winningLine?.map((point) => at(point, ring(style.win)))}</g>
          {lastMove &&
            at(
              lastMove,
              isNumbered || isMarked(lastMove) ? ring(style.last) : <circle r="0.14" fill={style.last} />,
              'last',
            )}
        </g>
      )}
      <g fill="none" stroke={style.highlight} stroke-width="0.07" stroke-linejoin="round">
        {stones.map(
          ({ point }) =>
            marks.threats?.some((threat) => samePoint(threat, point)) && at(point, <path d="M0-.3.27.17H-.27z" />),
        )}
      </g>
      <g class="authors">
        {marks.marks?.map((mark) => (
          <g key={mark.kind + pointName(mark.point)} transform={`translate(${xy(mark.point)})`}>
            <AuthorsMark mark={mark} on={colorAt(mark.point)} style={style} />
          </g>
        ))}
      </g>
      <g>{marks.highlights?.map((point) => at(point, ring(style.highlight)))}</g>
      <g>
        {marks.advised.map(({ point, chance }, rank) =>
          at(
            point,
            <>
              <circle r="0.44" />
              <Text>{Math.round(chance * 100)}</Text>
            </>,
            rank === 0 ? 'advised best' : 'advised',
          ),
        )}
      </g>
      {ghost && at(ghost.point, <Piece color={ghost.color} style={style} />, 'ghost')}
      {isAimed && ghost && <g>{at(ghost.point, ring(style.highlight))}</g>}
    </svg>
  );
}
