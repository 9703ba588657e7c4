import type { Shape } from '../rules/index.js';

export const SHAPE_PROPERTIES: Readonly<Record<Shape, string>> = {
  triangle: 'TR',
  square: 'SQ',
  circle: 'CR',
  cross: 'MA',
};
