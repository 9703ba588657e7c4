import { codeBlock } from 'discord.js';
import type { StoredMatch } from '../src/app/app.js';
import { findMatch, finishedGamesOf, runningGamesHere, runningGamesOf } from '../src/app/matches/lookup.js';
import { readClock } from '../src/app/matches/timekeeping.js';
import { aside } from '../src/discord/interactions/answer.js';
import type { Call } from '../src/discord/interactions/call.js';
import type { Command, Reaction } from '../src/discord/interactions/command.js';
import { option, shared } from '../src/discord/interactions/define.js';
import { askWhichGame, gameTap, suggestionsFrom } from '../src/discord/play/pick.js';
import { privateScene } from '../src/discord/play/scene.js';
import { isHome, showMatch } from '../src/discord/play/show.js';
import { statusText, viewIn } from '../src/discord/play/views/board.js';
import type { MatchScene } from '../src/discord/play/views/scene.js';
import { button, lines, type Message, rowsOf } from '../src/discord/posting/message.js';
import { withPicture } from '../src/discord/posting/picture.js';
import { gameIn, seatOf } from '../src/match/index.js';
import { renderText } from '../src/render/text.js';
import { isRefusal, writeActs } from '../src/rules/index.js';

const LONGEST_CONTENT = 2000;

type Look = 'plain' | 'numbers' | 'text';

function textCopy(scene: MatchScene): Message {
  const status = statusText({ ...scene, canAttach: false });
  const record = lines(
    codeBlock(renderText(viewIn(scene))),
    scene.words.board.moves(writeActs(gameIn(scene.stored.match).position.moves)),
  );
  const content = lines(status, record);
  return content.length <= LONGEST_CONTENT ? { content } : { content: status, embed: { description: record } };
}

async function privateCopy(call: Call, stored: StoredMatch, look: Look): Promise<Reaction> {
  const scene = await privateScene(call, stored);
  const copy =
    look === 'text'
      ? textCopy(scene)
      : withPicture({ content: statusText(scene) }, viewIn(scene, look === 'numbers'), scene);
  const refresh =
    stored.match.phase === 'running' ? [button(call.words.buttons.refresh, ['refresh', stored.id, look])] : [];
  return aside(call, { ...copy, rows: rowsOf(refresh) });
}

/** `mayPost` lets a player's call bring the live board to the foot of the channel. */
async function showBoard(call: Call, read: StoredMatch, look: Look, mayPost: boolean): Promise<Reaction> {
  if (read.match.phase === 'challenge' || read.match.phase === 'closed') return { refused: 'not-started' };
  const isPlayer = seatOf(read.match, call.userId) !== null;
  const posts = mayPost && isPlayer && look !== 'text' && read.match.phase === 'running';
  const stored = await readClock(call.app, call, read);
  if (isRefusal(stored)) return stored;
  return posts && isHome(call, stored)
    ? showMatch(call, stored, { numbers: look === 'numbers' })
    : privateCopy(call, stored, look);
}

const lookOf = (word: string | undefined): Look => (word === 'text' || word === 'numbers' ? word : 'plain');

export const board: Command = {
  name: 'board',
  about: (words) => words.commands.board.about,
  options: [
    shared.game,
    option.user('player', (words) => words.commands.board.player),
    option.boolean('text', (words) => words.commands.board.text),
    option.boolean('numbers', (words) => words.commands.board.numbers),
  ],
  suggest: {
    async game(call, typed) {
      const { app, userId } = call;
      const games = [
        await runningGamesOf(app, call, userId),
        await runningGamesHere(app, call),
        await finishedGamesOf(app, call, userId, 25),
      ];
      return suggestionsFrom(call, games.flat(), typed);
    },
  },

  async run(call, options) {
    const look = options.boolean('text') ? 'text' : options.boolean('numbers') ? 'numbers' : 'plain';
    const id = options.string('game');
    if (id !== undefined) {
      const named = await findMatch(call.app, call, id);
      return isRefusal(named) ? named : showBoard(call, named, look, true);
    }
    const player = options.user('player')?.id;
    const here = await runningGamesHere(call.app, call);
    const theirs = here.filter(({ match }) => seatOf(match, player ?? call.userId) !== null);
    const games = player || theirs.length > 0 ? theirs : here;
    if (games.length === 0) return { refused: player ? 'player-not-playing' : 'nothing-to-watch' };
    return games.length === 1
      ? showBoard(call, games[0], look, true)
      : askWhichGame(call, games, (game) => ['board', game.id, look]);
  },

  taps: {
    board: gameTap((call, stored, [look]) => showBoard(call, stored, lookOf(look), true)),
    refresh: gameTap((call, stored, [look]) => showBoard(call, stored, lookOf(look), false)),
  },
};
