import { deleteLivePosition } from '../../store/study-positions.js';
import type { Part } from '../part.js';
import { indexPosition } from './fair-play.js';
import { expireImports } from './imports.js';

export const STUDY: Part = {
  jobs: { expire: { run: expireImports, slots: 1 } },
  matchChanged: indexPosition,
  async matchesErased(_app, sql, ids) {
    for (const id of ids) await deleteLivePosition(sql, id);
  },
};
