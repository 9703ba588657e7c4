// What each board's buttons were last switched to, so that putting its deadline right does not switch them back
// under the player's finger. Forgetting one costs a tap, so they are not stored.
import { LRUCache } from 'lru-cache';
import type { StoredMatch } from '../../app/app.js';
import type { Picking } from './views/picker.js';

const pickings = new LRUCache<string, { turn: number; picking: Picking }>({ max: 5000 });

export function notePicking({ id, match }: StoredMatch, picking: Picking | undefined): void {
  if (picking) pickings.set(id, { turn: match.turn, picking });
  else pickings.delete(id);
}

export function pickingOn({ id, match }: StoredMatch): Picking | undefined {
  const noted = pickings.get(id);
  return noted?.turn === match.turn ? noted.picking : undefined;
}
