import type { Part } from '../part.js';
import { expireImports } from './imports.js';
export const STUDY: Part = { jobs: { expire: { run: expireImports, slots: 1 } } };
