import { type Cell, columnLabel, rowLabel, sceneOf } from './scene.js';
import type { BoardView } from './view.js';

/** ASCII only, since phones draw other symbols at other widths. */
function symbolOf(cell: Cell | undefined): string {
  if (cell?.stone === 'black') return cell.winning ? '#' : 'X';
  if (cell?.stone === 'white') return cell.winning ? '@' : 'O';
  if (cell?.ghost) return cell.ghost === 'black' ? 'x' : 'o';
  if (cell?.barred) return '!';
  if (cell?.offered) return '?';
  if (cell?.label) return cell.label[0];
  if (cell?.inscription && /^[a-np-wyz\d]/i.test(cell.inscription)) return cell.inscription[0];
  if (cell?.highlighted || cell?.inscription || cell?.shape) return '*';
  if (cell?.tried) return '+';
  return cell?.shaded ? '-' : '.';
}

/**
 * A grid for a code block, two characters a point. `X` is Black and `O` White (`#` and `@` in the winning line, lower
 * case as a ghost), and the last move is in brackets. `!` is barred, `?` offered, `*` highlighted, `-` out of the area.
 * `+` has been tried. A label on an empty point shows as its first character, or as `*` where that could mislead, and
 * so does a shape.
 */
export function renderText(view: BoardView): string {
  const { size, rows } = sceneOf(view);
  const indices = Array.from({ length: size }, (_, index) => index + 1);
  const labelWidth = String(size).length;
  const letters = [' '.repeat(labelWidth), ...indices.map(columnLabel)].join(' ');
  const lines = indices.map((row) => {
    const cells = rows[row];
    const gapBefore = (column: number): string => (cells[column]?.last ? '[' : cells[column - 1]?.last ? ']' : ' ');
    const points = indices.map((column) => gapBefore(column) + symbolOf(cells[column])).join('');
    return (rowLabel(size, row).padStart(labelWidth) + points + gapBefore(size + 1)).trimEnd();
  });
  return [letters, ...lines, letters].join('\n');
}
