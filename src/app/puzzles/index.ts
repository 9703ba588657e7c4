import type { Part } from '../part.js';
export const PUZZLES: Part = {};
