import type { SKRSContext2D } from '@napi-rs/canvas';

export function disc(
  pen: SKRSContext2D,
  x: number,
  y: number,
  radius: number,
  paint: SKRSContext2D['fillStyle'],
): void {
  pen.fillStyle = paint;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

/** A filled rectangle with round corners. */
export function box(pen: SKRSContext2D, [x, y, width, height]: readonly number[], radius: number, color: string): void {
  pen.fillStyle = color;
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  pen.fill();
}

/** Draws along the path that was last traced. */
export function stroke(pen: SKRSContext2D, width: number, color: string): void {
  pen.strokeStyle = color;
  pen.lineWidth = width;
  pen.stroke();
}
