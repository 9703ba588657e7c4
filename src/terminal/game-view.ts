import stringWidth from 'string-width';
import { centreOf, describeAct, describeVariant } from '../i18n/describe-rules.js';
import type { Catalogue } from '../i18n/index.js';
import { type Act, COLORS, checkAct, type Point, pointName, seatOfColor } from '../rules/index.js';
import { drawBoard, drawStone, explainMarks, roomForBoard, type ScreenSize } from './board.js';
import { type Host, hintsIn, type KeyHint } from './screen.js';
import type { Sitting } from './sitting.js';
import type { Ink } from './style.js';
import { clip, flow, framed, pad, tail, widest, wrap } from './text.js';
import type { Frame } from './tty.js';

const GUTTER = '  ';
const PANEL_COLUMNS = { least: 24, most: 48 };
/** Under the board: enough for the status and a refusal, so that the board seldom has to move. */
const LEAST_PANEL_ROWS = 3;

interface GameState {
  readonly sitting: Sitting;
  readonly cursor: Point | null;
  readonly options: readonly Act[];
  readonly option: number;
  readonly typed: string;
  readonly problem: string;
}

/** The parts of the panel, the most needed first. */
const PARTS = ['status', 'options', 'problem', 'news', 'keys', 'players', 'marks'] as const;
type Panel = Record<(typeof PARTS)[number], string[]>;

function hintsFor({ terminal: { keys, keyNames } }: Catalogue, { sitting: { game }, options }: GameState): KeyHint[] {
  const always: KeyHint[] = [
    ['Ctrl+U', keys.undo],
    ['?', keys.rules],
    ['Esc', keys.menu],
  ];
  if (!game.stage) return [['Y Enter', keys.again], ...always];
  if (options.length > 0) return [[keyNames.arrows, keys.select], ['Enter', keys.confirm], ...always];
  const hints: KeyHint[] = [
    [keyNames.arrows, keys.move],
    [keyNames.space, keys.place],
    [`${pointName(centreOf(game.variant.size))} Enter`, keys.type],
  ];
  if (!checkAct(game, 'pass')) hints.push(['Ctrl+P', keys.pass]);
  return [...hints, ...always];
}

function panelOf({ visit: { words }, style }: Host, state: GameState, width: number): Panel {
  const { sitting, options, option, problem } = state;
  const { game, status } = sitting;
  const painted = (lines: string[], ink: Ink): string[] => lines.map((line) => style.paint(line, ink));
  const turn = sitting.isComputersTurn ? words.board.thinking : status;
  return {
    players: COLORS.map((color) => {
      const marker = game.stage?.seat === seatOfColor(game, color) ? '>' : ' ';
      return `${marker} ${drawStone(color, style)} ${clip(sitting.holderOf(color), width - 6)}`;
    }),
    status: game.stage ? painted(wrap(turn, width), 'strong') : painted(framed(status, width), 'banner'),
    options: flow(
      options.map((act, index) => {
        const name = describeAct(words, act);
        return index === option ? style.paint(`[${name}]`, 'selected') : `(${name})`;
      }),
      width,
    ),
    problem: painted(wrap(problem, width), 'problem'),
    news: problem ? [] : wrap(sitting.news, width),
    marks: flow(explainMarks(words, game, style), width),
    keys: hintsIn(hintsFor(words, state), width, style),
  };
}

/** As much of the panel as fits, without spacing. */
function squeezed(panel: Panel, rows: number): string[] {
  const kept = { ...panel };
  let left = rows;
  for (const part of PARTS) {
    kept[part] = panel[part].slice(0, Math.max(0, left));
    left -= kept[part].length;
  }
  return [kept.players, kept.status, kept.options, kept.problem, kept.news, kept.marks, kept.keys].flat();
}

/** The panel beside the board, with the keys as a table at its foot where there is room. */
function sidePanel(host: Host, state: GameState, { columns, rows }: ScreenSize, boardRows: number): string[] {
  const panel = panelOf(host, state, columns);
  const hints = hintsFor(host.visit.words, state);
  const keyWidth = widest(hints.map(([key]) => key));
  const table = hints.map(([key, does]) => `${host.style.paint(pad(key, keyWidth), 'key')}  ${does}`);
  const top = [...panel.players, '', ...panel.status, ...panel.options, ...panel.problem, ...panel.news, ''];
  const foot = [...panel.marks, '', ...(widest(table) <= columns ? table : panel.keys)];
  const used = top.length + foot.length;
  if (used > rows) return squeezed(panel, rows);
  return [...top, ...Array<string>(Math.max(0, boardRows - used)).fill(''), ...foot];
}

function drawBody(room: ScreenSize, host: Host, state: GameState): string[] {
  const { game } = state.sitting;
  const whole = roomForBoard(game.variant.size);
  const beside = room.columns - whole.columns - GUTTER.length;
  if (beside >= PANEL_COLUMNS.least) {
    const board = drawBoard(game, host.style, state.cursor, room);
    const panel = sidePanel(host, state, { ...room, columns: Math.min(beside, PANEL_COLUMNS.most) }, board.length);
    return Array.from(
      { length: Math.max(board.length, panel.length) },
      (_, row) => (board[row] ?? pad('', whole.columns)) + GUTTER + (panel[row] ?? ''),
    );
  }
  const panel = panelOf(host, state, room.columns);
  const needed = Math.max(LEAST_PANEL_ROWS, panel.status.length + panel.options.length + panel.problem.length);
  const board = drawBoard(game, host.style, state.cursor, { ...room, rows: room.rows - needed });
  return [...board, ...squeezed(panel, room.rows - board.length)];
}

/** A title, the board with its panel beside or under it, and the line that is typed on. */
export function drawGame({ columns, rows }: ScreenSize, host: Host, state: GameState): Frame {
  const { style, visit } = host;
  const { terminal, board } = visit.words;
  const { variant, position, stage } = state.sitting.game;
  const spare = rows - roomForBoard(variant.size).rows;
  const gap = spare >= 7 ? [''] : [];
  const margin = columns >= 60 ? ' ' : '';
  const about = [describeVariant(visit.words, variant), board.move(position.moves.length + (stage ? 1 : 0))];
  const head = spare >= 2 ? [[style.paint(terminal.title, 'title'), ...about].join(' · '), ...gap] : [];
  const room = { columns: columns - margin.length, rows: rows - head.length - gap.length - 1 };
  const body = drawBody(room, host, state).slice(0, room.rows);

  const label = `${stage ? terminal.prompt : terminal.playAgain} `;
  const prompt = style.paint(label, 'strong') + tail(state.typed, room.columns - stringWidth(label) - 1);
  const lines = [...head, ...body, ...gap, prompt].map((line) => margin + line);
  return { lines, caret: { row: lines.length - 1, column: stringWidth(margin + prompt) } };
}
