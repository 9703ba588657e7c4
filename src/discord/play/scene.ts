import type { App, StoredMatch } from '../../app/app.js';
import { evenGameOf } from '../../app/matches/even.js';
import { playedByForecasts } from '../../app/matches/forecasts.js';
import { ratingChangeOf } from '../../app/people/ratings.js';
import { profilesOf, serverLanguage } from '../../app/people/settings.js';
import { wordsIn } from '../../i18n/index.js';
import { actingPlayer, gameIn, peopleIn } from '../../match/index.js';
import { hasFinishedGame } from '../../store/matches.js';
import type { Chat } from '../chat.js';
import type { Call } from '../interactions/call.js';
import type { MatchScene } from './views/scene.js';

/** They are taught how to move until they have done so once, and through an opening. */
async function isNewcomer(app: App, { match }: StoredMatch, player: string): Promise<boolean> {
  const isNewStep = match.actedAt[match.players.indexOf(player)] === null || gameIn(match).stage?.kind !== 'play';
  return isNewStep && !(await hasFinishedGame(app.database.sql, player));
}

/** For the channel: in its language, and in the theme of the player who must act, or else of the other. */
export async function sharedScene(
  { app, names, liveBoard }: Chat,
  stored: StoredMatch,
  known?: Pick<MatchScene, 'profiles' | 'answers'>,
): Promise<MatchScene> {
  const people = peopleIn(stored.match);
  const profiles = known?.profiles ?? (await profilesOf(app, people));
  const actor = profiles.find(({ id }) => id === actingPlayer(stored.match));
  return {
    stored,
    words: wordsIn((await serverLanguage(app, stored.place.guildId)) ?? stored.place.language),
    profiles,
    names: await names.glance(people),
    theme: actor?.settings.theme ?? profiles.find(({ settings }) => settings.theme)?.settings.theme ?? undefined,
    canAttach: stored.place.canAttach,
    ratingChange: await ratingChangeOf(app, stored),
    even: await evenGameOf(app, stored),
    answers: known?.answers ?? (await playedByForecasts(app, stored)),
    isNewcomer: actor !== undefined && (await isNewcomer(app, stored, actor.id)),
    liveBoard,
    now: app.clock.now(),
  };
}

/** For the caller alone: in their language and theme. Attach Files does not bind a private answer. */
export async function privateScene({ chat, words, profile }: Call, stored: StoredMatch): Promise<MatchScene> {
  return { ...(await sharedScene(chat, stored)), words, theme: profile.settings.theme ?? undefined, canAttach: true };
}
