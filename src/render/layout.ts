/** The side of every board picture, in pixels. */
export const SIDE = 816;
const GRID_ROOM = 724;

/** Even, so that a line two pixels wide through the middle of a cell is sharp. */
export const cellSide = (size: number): number => 2 * Math.floor(GRID_ROOM / size / 2);

/** The pixel at which a scene's row or column starts. The labels share what the cells leave over. */
export function startOf(size: number, index: number): number {
  if (index <= 0) return 0;
  if (index > size + 1) return SIDE;
  return SIDE / 2 + (index - 1 - size / 2) * cellSide(size);
}

export const isMargin = (size: number, index: number): boolean => index === 0 || index === size + 1;
export const lengthOf = (size: number, index: number): number => startOf(size, index + 1) - startOf(size, index);
export const middleOf = (size: number, index: number): number => startOf(size, index) + lengthOf(size, index) / 2;

/** Four points towards the corners, and the centre where there is one. From 17 lines, the sides too. */
export function isStar(size: number, column: number, row: number): boolean {
  const inset = size >= 12 ? 4 : 3;
  const isOuter = (index: number): boolean => size >= 8 && (index === inset || index === size + 1 - inset);
  const isMiddle = (index: number): boolean => 2 * index === size + 1;
  if (size >= 17 && size % 2 === 1) return (isOuter(column) || isMiddle(column)) && (isOuter(row) || isMiddle(row));
  return (isOuter(column) && isOuter(row)) || (isMiddle(column) && isMiddle(row));
}
