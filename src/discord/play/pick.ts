import type { StoredMatch } from '../../app/app.js';
import { findMatch, runningGamesOf } from '../../app/matches/lookup.js';
import { type GameSearch, gamesMeant } from '../../app/matches/meant.js';
import { isAgainstComputer } from '../../match/index.js';
import { isRefusal, normalizeTyped } from '../../rules/index.js';
import { type Answer, privately } from '../interactions/answer.js';
import type { Call } from '../interactions/call.js';
import type { Reaction, Suggest, Suggestion, Tap } from '../interactions/command.js';
import { button, lines, rowsOf, type TapId } from '../posting/message.js';
import { messageIdsOf } from './display.js';
import { gameLine, gameSuggestion } from './views/game-list.js';

/** As many lines as a message is sure to hold. The `game` option reaches the rest. */
const MOST_CHOICES = 12;

type OnGame = (call: Call, stored: StoredMatch, args: readonly string[]) => Promise<Reaction>;

/** A tap whose first argument is a game that the caller may see. */
export function gameTap(handle: OnGame): Tap {
  return async (call, [id = '', ...args]) => {
    const stored = await findMatch(call.app, call, id);
    return isRefusal(stored) ? stored : handle(call, stored, args);
  };
}

export async function askWhichGame(
  call: Call,
  games: readonly StoredMatch[],
  tapFor: (game: StoredMatch) => TapId,
): Promise<Answer> {
  const shown = games.slice(0, MOST_CHOICES);
  const boards = await messageIdsOf(call.chat, shown);
  return privately({
    // In an embed, a mention can show as @unknown-user.
    content: lines(
      call.words.games.which,
      ...shown.map((game) => gameLine(call, game, call.app.clock.now(), boards.get(game.id))),
    ),
    rows: rowsOf(shown.map((game) => button(game.id, tapFor(game), 'main'))),
  });
}

export const isComputerGame = ({ match }: StoredMatch): boolean => isAgainstComputer(match.terms);

/** Runs `handle` on the game that a command means, or asks which, with buttons that carry on from there. */
export async function withOwnGame(
  call: Call,
  search: GameSearch,
  tapFor: (game: StoredMatch) => TapId,
  handle: (game: StoredMatch) => Promise<Reaction>,
): Promise<Reaction> {
  const meant = await gamesMeant(call.app, call, search);
  if (isRefusal(meant)) return meant;
  return meant.isSure ? handle(meant.games[0]) : askWhichGame(call, meant.games, tapFor);
}

export function suggestionsFrom(call: Call, games: readonly StoredMatch[], typed: string): Suggestion[] {
  const wanted = normalizeTyped(typed).trim();
  const distinct = games.filter((game, index) => games.findIndex(({ id }) => id === game.id) === index);
  return distinct.map((game) => gameSuggestion(call, game)).filter(({ name }) => normalizeTyped(name).includes(wanted));
}

export const suggestOwnGames: Suggest = async (call, typed) =>
  suggestionsFrom(call, await runningGamesOf(call.app, call, call.userId), typed);
