// My turns: every game that waits for a person, one after another, in one private message.
import { LRUCache } from 'lru-cache';
import { waitingGamesOf } from '../../app/matches/lookup.js';
import { readClock } from '../../app/matches/timekeeping.js';
import { waitsOn } from '../../match/index.js';
import { isRefusal } from '../../rules/index.js';
import { type Answer, aside } from '../interactions/answer.js';
import type { Call } from '../interactions/call.js';
import { deliberate, type Taps } from '../interactions/command.js';
import { rowsOf } from '../posting/message.js';
import { showOwnBoard } from './own-board.js';
import { myTurnsButton } from './views/notices.js';

/** By message, the turn at which each game was skipped. One that is forgotten is only offered again, so none is stored. */
const skips = new LRUCache<string, Map<string, number>>({ max: 5000 });

async function showNext(call: Call): Promise<Answer> {
  const { app, words, userId, source } = call;
  const skipped = skips.get(source?.id ?? '');
  let passed = 0;
  const waiting = await waitingGamesOf(app, userId);
  for (const [index, game] of waiting.entries()) {
    if (skipped?.get(game.id) === game.match.turn) {
      passed++;
      continue;
    }
    // Its flag may have fallen a moment ago.
    const stored = await readClock(app, call, game);
    if (!isRefusal(stored) && waitsOn(stored.match, userId))
      return showOwnBoard(call, stored, { purpose: 'turns', waiting: passed + waiting.length - index });
  }
  if (passed === 0) return aside(call, { content: words.turns.none });
  return aside(call, { content: words.turns.onlySkipped(passed), rows: rowsOf([myTurnsButton(words)]) });
}

export const TURNS_TAPS: Taps = {
  turns(call) {
    skips.delete(call.source?.id ?? '');
    return showNext(call);
  },
  'turns-next': deliberate(showNext),
  'turns-skip': deliberate((call, [id = '', turn]) => {
    const key = call.source?.id ?? '';
    skips.set(key, (skips.get(key) ?? new Map<string, number>()).set(id, Number(turn)));
    return showNext(call);
  }),
};
