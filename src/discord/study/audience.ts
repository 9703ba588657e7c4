import type { StoredMatch } from '../../app/app.js';
import { namesOf } from '../../app/presence.js';
import { wordsIn } from '../../i18n/index.js';
import { peopleIn } from '../../match/index.js';
import type { Call } from '../interactions/call.js';
import type { Audience } from './views/study.js';

/** Attach Files does not bind an interaction's own answers. */
export const callerAlone = ({ words, profile }: Call): Audience => ({
  words,
  theme: profile.settings.theme ?? undefined,
  canAttach: true,
});

/** For a public answer that names the caller, and the players of `game`. */
export async function callersChannel(call: Call, game: StoredMatch | null): Promise<Audience> {
  const names = await namesOf(call.app, [call.userId, ...(game ? peopleIn(game.match) : [])]);
  return { ...callerAlone(call), words: wordsIn(call.place.language), names };
}
