import type { StoredMatch } from '../src/app/app.js';
import { finishedGamesOf, runningGamesHere, runningGamesOf } from '../src/app/matches/lookup.js';
import { profilesOf } from '../src/app/people/settings.js';
import type { Answer } from '../src/discord/interactions/answer.js';
import { aside } from '../src/discord/interactions/answer.js';
import type { Call } from '../src/discord/interactions/call.js';
import type { Command } from '../src/discord/interactions/command.js';
import { option } from '../src/discord/interactions/define.js';
import { messageIdsOf } from '../src/discord/play/display.js';
import { gameLine } from '../src/discord/play/views/game-list.js';
import { lines } from '../src/discord/posting/message.js';
import { pager, readPage } from '../src/discord/posting/pager.js';
import { peopleIn, seatOf } from '../src/match/index.js';

const PAGE_LENGTH = 10;

interface Entry {
  readonly section: 'running' | 'others' | 'finished';
  readonly game: StoredMatch;
}

/** A page of the three sections laid end to end, and one entry more if there is a next page. */
async function entriesFrom(call: Call, player: string, start: number): Promise<Entry[]> {
  const under = (section: Entry['section'], games: readonly StoredMatch[]): Entry[] =>
    games.map((game) => ({ section, game }));
  const here = player === call.userId ? await runningGamesHere(call.app, call) : [];
  const live = [
    ...under('running', await runningGamesOf(call.app, call, player)),
    ...under(
      'others',
      here.filter(({ match }) => seatOf(match, player) === null),
    ),
  ];
  const finished = await finishedGamesOf(call.app, call, player, PAGE_LENGTH + 1, Math.max(0, start - live.length));
  return [...live.slice(start), ...under('finished', finished)].slice(0, PAGE_LENGTH + 1);
}

async function showPage(call: Call, player: string, page: number): Promise<Answer> {
  const say = call.words.games;
  const entries = await entriesFrom(call, player, page * PAGE_LENGTH);
  if (entries.length === 0) return aside(call, { content: say.none });

  const shown = entries.slice(0, PAGE_LENGTH);
  const profiles = await profilesOf(call.app, [...new Set(shown.flatMap(({ game }) => peopleIn(game.match)))]);
  const boards = await messageIdsOf(
    call.app,
    shown.map(({ game }) => game),
  );
  const text = shown.map(({ section, game }, index) =>
    lines(
      section !== shown[index - 1]?.section && `**${say[section]}**`,
      gameLine(call, game, boards.get(game.id), profiles),
    ),
  );
  const rows = pager(call.words, ['games', player], page, entries.length > PAGE_LENGTH);
  const footer = rows.length > 0 ? { text: say.page(page + 1) } : undefined;
  return aside(call, { content: '', embed: { description: lines(...text), footer }, rows });
}

export const games: Command = {
  name: 'games',
  about: (words) => words.commands.games.about,
  options: [option.user('player', (words) => words.commands.games.player)],
  run: (call, options) => showPage(call, options.user('player')?.id ?? call.userId, 0),
  taps: {
    async games(call, [player = '', argument]) {
      const page = readPage(argument);
      return /^\d{1,20}$/.test(player) && page !== null ? showPage(call, player, page) : { refused: 'unknown-button' };
    },
  },
};
