import { createCanvas, loadImage } from '@napi-rs/canvas';
import type { BoardView, Theme } from '../../src/render/index.js';
import { allPoints, colorOfMove } from '../../src/rules/index.js';

export async function decode(image: Buffer) {
  const loaded = await loadImage(image);
  const pen = createCanvas(loaded.width, loaded.height).getContext('2d');
  pen.drawImage(loaded, 0, 0);
  return pen.getImageData(0, 0, loaded.width, loaded.height);
}

export function colorAt({ data, width }, x: number, y: number): number[] {
  const at = (Math.round(y) * width + Math.round(x)) * 4;
  return [...data.subarray(at, at + 3)];
}

export function everyMark(size: number, theme: Theme): BoardView {
  const corner = Math.floor((size - 5) / 2);
  const at = (x: number, y: number) => ({ x: corner + x, y: corner + y });
  const line = [0, 1, 2, 3, 4].map((step) => at(step, step));
  return {
    size,
    theme,
    stones: [
      ...line.map((point, step) => ({ point, color: 'black' as const, number: step === 1 ? 399 : undefined })),
      { point: at(1, 0), color: 'white' },
      { point: at(2, 1), color: 'white', number: 8 },
      { point: at(0, 1), color: 'black', number: 27 },
      { point: { x: 0, y: size - 1 }, color: 'white' },
    ],
    lastMove: line[4],
    winningLine: line,
    barred: [at(3, 0)],
    offered: [at(1, 4), at(0, 2)],
    highlights: [at(1, 0), at(3, 4)],
    labels: [
      { point: at(4, 0), text: '1', tone: 'good' },
      { point: at(3, 1), text: '57', tone: 'plain' },
      { point: at(2, 1), text: 'X', tone: 'bad' },
    ],
    marks: [
      { point: at(0, 1), kind: 'square' },
      { point: at(0, 3), kind: 'triangle' },
      { point: at(1, 3), kind: 'label', text: '黑胜了吧' },
      { point: at(2, 3), kind: 'label', text: 'a' },
      { point: at(2, 4), kind: 'circle' },
      { point: at(4, 3), kind: 'cross' },
    ],
    tried: [at(2, 0)],
    threats: [at(1, 0), line[4]],
    frame: { from: at(0, 0), to: at(4, 4) },
    ghost: { point: at(4, 2), color: size % 2 ? 'white' : 'black' },
    area: { side: 3, where: size === 15 ? 'outside' : 'inside' },
  };
}

/** Numbered stones on every point, each far from the one before. */
export function scatteredStones(size: number): BoardView['stones'] {
  const points = allPoints(size);
  return points.map((_, index) => ({
    point: points[(index * 173) % points.length],
    color: colorOfMove(index),
    number: index + 1,
  }));
}
