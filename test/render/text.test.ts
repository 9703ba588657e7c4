import { expect, it } from 'vitest';
import { renderText, viewOf } from '../../src/render/index.js';
import { positionOf, readActs } from '../../src/rules/index.js';
import { scatteredStones } from './pictures.js';

const grid = (text: string) => text.slice(1);

it('shows the winning line and the last move, at the edge too', () => {
  const position = positionOf('freestyle', 5, readActs('a1 b1 b2 c1 c3 d1 d4 a2 e5'));
  expect(renderText(viewOf(position))).toBe(
    grid(`
  A B C D E
5 . . . .[#]
4 . . . # .
3 . . # . .
2 O # . . .
1 # O O O .
  A B C D E`),
  );
});

it('tells every mark apart', () => {
  const view = viewOf(positionOf('renju', 5, readActs('c3 a3')));
  const text = renderText({
    ...view,
    area: { side: 3, where: 'inside' },
    barred: [{ x: 1, y: 1 }],
    offered: [{ x: 2, y: 1 }],
    highlights: [{ x: 3, y: 1 }],
    ghost: { point: { x: 3, y: 3 }, color: 'black' },
  });
  expect(text).toBe(
    grid(`
  A B C D E
5 - - - - -
4 - . . x -
3[O]. X . -
2 - ! ? * -
1 - - - - -
  A B C D E`),
  );
});

it('keeps its columns straight and fits a message at the largest size', () => {
  const text = renderText({ size: 20, stones: scatteredStones(20) });
  expect(text.length).toBeLessThan(1300);
  expect(new Set(text.split('\n').map((line) => line.length))).toEqual(new Set([42]));
});

it("shows an author's marks and the moves tried, and no label that looks like a stone", () => {
  const labels = ['a', 'X', '胜', '12'].map((text, x) => ({ point: { x, y: 4 }, kind: 'label', text }));
  const marks = [...labels, { point: { x: 4, y: 4 }, kind: 'circle' }];
  const setUp = viewOf(positionOf('freestyle', 5, readActs('c4')), { setup: 1 });
  const rows = renderText({ ...setUp, marks, tried: [{ x: 0, y: 3 }] }).split('\n');
  expect(rows.slice(1, 3)).toEqual(['5 a * * 1 *', '4 + . X . .']);
});
