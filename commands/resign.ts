import type { StoredMatch } from '../src/app/app.js';
import { act } from '../src/app/matches/turns.js';
import { aside, privately } from '../src/discord/interactions/answer.js';
import type { Call } from '../src/discord/interactions/call.js';
import type { Command, Reaction } from '../src/discord/interactions/command.js';
import { shared } from '../src/discord/interactions/define.js';
import { gameTap, suggestOwnGames, withOwnGame } from '../src/discord/play/pick.js';
import { showMatch } from '../src/discord/play/show.js';
import { button, code, rowsOf } from '../src/discord/posting/message.js';
import { seatOf } from '../src/match/index.js';
import { isRefusal } from '../src/rules/index.js';

async function giveUp(call: Call, stored: StoredMatch): Promise<Reaction> {
  const ended = await act(call.app, call, stored, { type: 'resign' });
  return isRefusal(ended) ? ended : showMatch(call, ended);
}

export const resign: Command = {
  name: 'resign',
  about: (words) => words.commands.resign.about,
  options: [shared.game],
  suggest: { game: suggestOwnGames },
  run: (call, options) =>
    withOwnGame(
      call,
      { id: options.string('game') },
      ({ id }) => ['resign-yes', id],
      (stored) => giveUp(call, stored),
    ),

  taps: {
    // The board's button is easily hit by accident, so it asks first.
    resign: gameTap(async ({ userId, words }, { id, match }) => {
      if (seatOf(match, userId) === null) return { refused: 'not-a-player' };
      if (match.phase !== 'running') return { refused: 'game-over' };
      return privately({
        content: words.board.resignQuestion(code(id)),
        rows: rowsOf([
          button(words.buttons.confirmResign, ['resign-yes', id], 'danger'),
          button(words.buttons.keepPlaying, ['resign-no']),
        ]),
      });
    }),
    'resign-yes': gameTap(giveUp),
    'resign-no': async (call) => aside(call, { content: call.words.board.playingOn }),
  },
};
