import type { StoredMatch } from '../../app/app.js';
import { act } from '../../app/matches/turns.js';
import { seatOf } from '../../match/index.js';
import { isRefusal } from '../../rules/index.js';
import { privately } from '../interactions/answer.js';
import type { Call } from '../interactions/call.js';
import type { Reaction, Taps } from '../interactions/command.js';
import type { CommandOptions } from '../interactions/options.js';
import { button, code, rowsOf } from '../posting/message.js';
import { gameTap, withOwnGame } from './pick.js';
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
  // The board's button is easily hit by accident, so it asks first, and the answer under the finger is no.
  resign: gameTap(async ({ userId, words }, { id, match }) => {
    if (seatOf(match, userId) === null) return { refused: 'not-a-player' };
    if (match.phase !== 'running') return { refused: 'game-over' };
    return privately({
      content: words.board.resignQuestion(code(id)),
      rows: rowsOf([
        button(words.buttons.keepPlaying, ['resign-no']),
        button(words.buttons.confirmResign, ['resign-yes', id], 'danger'),
      ]),
    });
  }),
  'resign-yes': gameTap(giveUp),
  'resign-no': async ({ source }) => ({ kind: 'nothing', dismiss: source?.isPrivate }),
};
