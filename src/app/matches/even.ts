import type { Part } from '../part.js';
export const EVEN: Part = {};
