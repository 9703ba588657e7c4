import type { StoredMatch } from '../../app/app.js';
import { challengesOf, finishedGamesOf, runningGamesHere, runningGamesOf } from '../../app/matches/lookup.js';
import { profilesOf } from '../../app/people/settings.js';
import { peopleIn, seatOf } from '../../match/index.js';
import { type Answer, aside } from '../interactions/answer.js';
import type { Call } from '../interactions/call.js';
import type { Taps } from '../interactions/command.js';
import { lines, rowsOf, small } from '../posting/message.js';
import { pager, readPage } from '../posting/pager.js';
import { messageIdsOf } from './display.js';
import { challengeLine, gameLine } from './views/game-list.js';
import { myTurnsButton } from './views/notices.js';

const PAGE_LENGTH = 10;

interface Entry {
  readonly section: 'challenges' | 'running' | 'others' | 'finished';
  readonly game: StoredMatch;
}

/** A page of the four sections laid end to end, and one entry more if there is a next page. */
async function entriesFrom(call: Call, player: string, start: number): Promise<Entry[]> {
  const under = (section: Entry['section'], games: readonly StoredMatch[]): Entry[] =>
    games.map((game) => ({ section, game }));
  const here = player === call.userId ? await runningGamesHere(call.app, call) : [];
  const live = [
    ...under('challenges', await challengesOf(call.app, call, player)),
    ...under('running', await runningGamesOf(call.app, call, player)),
    ...under(
      'others',
      here.filter(({ match }) => seatOf(match, player) === null),
    ),
  ];
  const finished = await finishedGamesOf(call.app, call, player, PAGE_LENGTH + 1, Math.max(0, start - live.length));
  return [...live.slice(start), ...under('finished', finished)].slice(0, PAGE_LENGTH + 1);
}

export async function showGames(call: Call, player: string, page: number): Promise<Answer> {
  const say = call.words.games;
  const entries = await entriesFrom(call, player, page * PAGE_LENGTH);
  if (entries.length === 0) return aside(call, { content: say.none });

  const shown = entries.slice(0, PAGE_LENGTH);
  const profiles = await profilesOf(call.app, [...new Set(shown.flatMap(({ game }) => peopleIn(game.match)))]);
  const boards = await messageIdsOf(
    call.chat,
    shown.map(({ game }) => game),
  );
  const text = shown.map(({ section, game }, index) =>
    lines(
      section !== shown[index - 1]?.section && `**${say[section]}**`,
      section === 'challenges'
        ? challengeLine(call, game, boards.get(game.id))
        : gameLine(call, game, call.app.clock.now(), boards.get(game.id), profiles),
    ),
  );
  const pages = pager(call.words, ['games', player], page, entries.length > PAGE_LENGTH);
  return aside(call, {
    content: lines(...text, pages.length > 0 && small(say.page(page + 1))),
    rows: [...pages, ...rowsOf([player === call.userId && myTurnsButton(call.words)])],
  });
}

export const GAMES_TAPS: Taps = {
  async games(call, [player = '', argument]) {
    const page = readPage(argument);
    return /^\d{1,20}$/.test(player) && page !== null ? showGames(call, player, page) : { refused: 'unknown-button' };
  },
};
