import { finishedGamesOf } from '../../app/lookup.js';
import { findStudy, type Study } from '../../app/studies.js';
import { isRefusal } from '../../rules/index.js';
import type { Call } from '../call.js';
import type { Reaction, Suggest, Tap } from '../command.js';
import { suggestionsFrom } from './pick.js';

const SUGGESTED_GAMES = 50;

/** A tap whose first argument is the key of a study that the caller may see. */
export function studyTap(handle: (call: Call, study: Study, args: readonly string[]) => Reaction): Tap {
  return async (call, [key = '', ...args]) => {
    const study = await findStudy(call.app, call, key);
    return isRefusal(study) ? study : handle(call, study, args);
  };
}

export const suggestFinishedGames: Suggest = async (call, typed) =>
  suggestionsFrom(call, await finishedGamesOf(call.app, call, call.userId, SUGGESTED_GAMES), typed);
