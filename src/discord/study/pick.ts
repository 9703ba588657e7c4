import { finishedGamesOf } from '../../app/matches/lookup.js';
import { findStudy, type Study } from '../../app/study/studies.js';
import { isRefusal } from '../../rules/index.js';
import type { Call } from '../interactions/call.js';
import type { Reaction, Suggest, Tap } from '../interactions/command.js';
import { suggestionsFrom } from '../play/pick.js';

const SUGGESTED_GAMES = 50;

/** A tap whose first argument is the key of a study that the caller may see. */
export function studyTap(
  handle: (call: Call, study: Study, args: readonly string[]) => Reaction | Promise<Reaction>,
): Tap {
  return async (call, [key = '', ...args]) => {
    const study = await findStudy(call.app, call, key);
    return isRefusal(study) ? study : handle(call, study, args);
  };
}

export const suggestFinishedGames: Suggest = async (call, typed) =>
  suggestionsFrom(call, await finishedGamesOf(call.app, call, call.userId, SUGGESTED_GAMES), typed);

export const hasMove = ({ moves, setup = 0 }: Study, number: number): boolean =>
  Number.isInteger(number) && number >= setup && number <= moves.length;

/** The last move, unless the tap's argument is another of the game's. */
export const moveNumber = (study: Study, argument?: string): number =>
  hasMove(study, Number(argument)) ? Number(argument) : study.moves.length;
