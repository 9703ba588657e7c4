import type { Profile, StoredMatch } from '../../app/app.js';
import { runningGamesOf } from '../../app/matches/lookup.js';
import { changeUserSettings } from '../../app/people/settings.js';
import { wordsIn } from '../../i18n/index.js';
import { actingPlayer, isAgainstComputer } from '../../match/index.js';
import { THEMES } from '../../render/view.js';
import { type Answer, aside } from '../interactions/answer.js';
import type { Call } from '../interactions/call.js';
import type { Taps } from '../interactions/command.js';
import { notePicking } from './pickings.js';
import { subjectOf } from './subject.js';
import { KEEP, PICKERS, type Picking } from './views/picker.js';
import { LANGUAGE_CHOICES, SWITCHES, settingsMessage } from './views/settings.js';

/** A tap on Pad or Columns is kept as the person's setting. */
export async function keepPicker({ app, userId, source }: Call, { kind }: Picking): Promise<void> {
  if (kind !== 'column' && source?.args.at(-1) === KEEP) await changeUserSettings(app, userId, { picker: kind });
}

/** Has the boards drawn again that follow this person's settings. */
async function redrawBoards(call: Call, now: Profile['settings']): Promise<void> {
  const { app, chat, userId, profile, origin } = call;
  const hasChanged = (name: 'theme' | 'picker' | 'threats'): boolean => now[name] !== profile.settings[name];
  const follows = ({ match }: StoredMatch): boolean =>
    hasChanged('theme') ||
    (hasChanged('picker') && actingPlayer(match) === userId) ||
    (hasChanged('threats') && isAgainstComputer(match.terms));
  for (const game of (await runningGamesOf(app, call, userId)).filter(follows)) {
    if (hasChanged('picker')) notePicking(game, undefined);
    await app.database.writeUnflushed((sql) => chat.poster.touch(sql, subjectOf(game), origin, { redraw: 'board' }));
  }
}

/** Changes each setting for which `given` has a value, and shows them all. */
export async function changeSettings(call: Call, given: (name: string) => string | undefined): Promise<Answer> {
  const choice = <T extends string>(name: string, values: readonly T[]): T | undefined =>
    values.find((value) => value === given(name));
  const language = choice('language', LANGUAGE_CHOICES);
  const switches = SWITCHES.flatMap((name) =>
    choice(name, ['true', 'false']) ? [[name, given(name) === 'true']] : [],
  );
  const now = await changeUserSettings(call.app, call.userId, {
    language: language === 'auto' ? null : language,
    theme: choice('theme', THEMES),
    picker: choice('picker', PICKERS),
    ...Object.fromEntries(switches),
  });
  await redrawBoards(call, now);
  return aside(call, settingsMessage(wordsIn(now.language ?? call.locale), now));
}

export const SETTINGS_TAPS: Taps = {
  setting: (call, [tapped, value = call.values[0]]) =>
    changeSettings(call, (name) => (name === tapped ? value : undefined)),
};
