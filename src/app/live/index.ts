import type { Part } from '../part.js';
export const LIVE: Part = {};
