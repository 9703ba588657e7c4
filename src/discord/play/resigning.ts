import type { StoredMatch } from '../../app/app.js';
import { act } from '../../app/matches/turns.js';
import { isRefusal } from '../../rules/index.js';
import type { Call } from '../interactions/call.js';
import { deliberate, type Reaction, type Taps } from '../interactions/command.js';
import type { CommandOptions } from '../interactions/options.js';
import { gameTap, withOwnGame } from './pick.js';
import { askBeforeResigning, keepPlaying } from './questions.js';
import { showMatch } from './show.js';

async function giveUp(call: Call, stored: StoredMatch): Promise<Reaction> {
  const ended = await act(call.app, call, stored, { type: 'resign' });
  return isRefusal(ended) ? ended : showMatch(call, ended);
}

export function runResign(call: Call, options: CommandOptions): Promise<Reaction> {
  return withOwnGame(
    call,
    { id: options.string('game') },
    ({ id }) => ['resign-yes', id],
    (stored) => giveUp(call, stored),
  );
}

export const RESIGN_TAPS: Taps = {
  resign: gameTap(askBeforeResigning),
  'resign-yes': deliberate(gameTap(giveUp)),
  'resign-no': keepPlaying,
};
