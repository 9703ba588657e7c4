import type { StoredMatch } from '../../app/app.js';
import { findMatch, finishedGamesOf, runningGamesHere, runningGamesOf } from '../../app/matches/lookup.js';
import { readClock } from '../../app/matches/timekeeping.js';
import { isChallenge, seatOf } from '../../match/index.js';
import { isRefusal } from '../../rules/index.js';
import { aside } from '../interactions/answer.js';
import type { Call } from '../interactions/call.js';
import type { Reaction, Suggest, Taps } from '../interactions/command.js';
import type { CommandOptions } from '../interactions/options.js';
import { openBoardButton } from '../live/button.js';
import { button, rowsOf } from '../posting/message.js';
import { formOf, showOwnBoard } from './own-board.js';
import { askWhichGame, gameTap, suggestionsFrom } from './pick.js';
import { privateScene } from './scene.js';
import { isInOwnChannel, showMatch } from './show.js';
import { boardCopy, textCopy } from './views/board.js';
import type { Form } from './views/own-board.js';

async function privateCopy(call: Call, stored: StoredMatch, form: Form): Promise<Reaction> {
  const { chat, words } = call;
  const scene = await privateScene(call, stored);
  const buttons = [
    stored.match.phase === 'running' && button(words.buttons.refresh, ['refresh', stored.id, form]),
    openBoardButton(chat, words, { kind: 'match', id: stored.id }),
  ];
  const copy = form === 'text' ? textCopy(scene) : boardCopy(scene, form === 'numbers');
  return aside(call, { ...copy, rows: rowsOf(buttons) });
}

/** `mayPost` lets a player's call bring the current board to the foot of the channel. */
async function showBoard(call: Call, read: StoredMatch, form: Form, mayPost: boolean): Promise<Reaction> {
  if (isChallenge(read.match)) return { refused: 'not-started' };
  const isPlaying = seatOf(read.match, call.userId) !== null && read.match.phase === 'running';
  const stored = await readClock(call.app, call, read);
  if (isRefusal(stored)) return stored;
  if (isPlaying && mayPost && form !== 'text' && isInOwnChannel(call, stored))
    return showMatch(call, stored, { numbers: form === 'numbers' });
  return isPlaying && stored.match.phase === 'running'
    ? showOwnBoard(call, stored, { purpose: form })
    : privateCopy(call, stored, form);
}

export const suggestBoards: Suggest = async (call, typed) => {
  const { app, userId } = call;
  const games = [
    await runningGamesOf(app, call, userId),
    await runningGamesHere(app, call),
    await finishedGamesOf(app, call, userId, 25),
  ];
  return suggestionsFrom(call, games.flat(), typed);
};

export async function runBoard(call: Call, options: CommandOptions): Promise<Reaction> {
  const form = options.boolean('text') ? 'text' : options.boolean('numbers') ? 'numbers' : 'plain';
  const id = options.string('game');
  if (id !== undefined) {
    const named = await findMatch(call.app, call, id);
    return isRefusal(named) ? named : showBoard(call, named, form, true);
  }
  const player = options.user('player')?.id;
  const here = await runningGamesHere(call.app, call);
  const theirs = here.filter(({ match }) => seatOf(match, player ?? call.userId) !== null);
  const games = player || theirs.length > 0 ? theirs : here;
  if (games.length === 0) return { refused: player ? 'player-not-playing' : 'nothing-to-watch' };
  return games.length === 1
    ? showBoard(call, games[0], form, true)
    : askWhichGame(call, games, (game) => ['board', game.id, form]);
}

export const BOARD_TAPS: Taps = {
  board: gameTap((call, stored, [form]) => showBoard(call, stored, formOf(form), true)),
  'own-board': gameTap(async (call, stored) =>
    seatOf(stored.match, call.userId) === null ? { refused: 'not-a-player' } : showOwnBoard(call, stored),
  ),
  refresh: gameTap((call, stored, [form]) => showBoard(call, stored, formOf(form), false)),
};
