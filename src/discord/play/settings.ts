import { changeUserSettings } from '../../app/people/settings.js';
import { wordsIn } from '../../i18n/index.js';
import { THEMES } from '../../render/view.js';
import { type Answer, aside } from '../interactions/answer.js';
import type { Call } from '../interactions/call.js';
import type { Taps } from '../interactions/command.js';
import { PICKERS } from './views/picker.js';
import { LANGUAGE_CHOICES, SWITCHES, settingsMessage } from './views/settings.js';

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
  return aside(call, settingsMessage(wordsIn(now.language ?? call.locale), now));
}

export const SETTINGS_TAPS: Taps = {
  setting: (call, [tapped, value = call.values[0]]) =>
    changeSettings(call, (name) => (name === tapped ? value : undefined)),
};
