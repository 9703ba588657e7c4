import { useState } from 'preact/hooks';
import type { Language } from '../../i18n/index.js';
import type { Theme } from '../../render/view.js';

/** This browser's own. A null follows the person's `/settings`. */
export interface Preferences {
  readonly theme: Theme | null;
  readonly language: Language | null;
  readonly sound: boolean;
  readonly numbers: boolean;
  /** On a small touch screen. */
  readonly confirm: boolean;
}

const DEFAULTS: Preferences = { theme: null, language: null, sound: true, numbers: false, confirm: true };
const KEY = 'gomoku';

// A frame whose storage is blocked throws on any use of it. Its choices then last for the visit.
function load(): Preferences {
  try {
    return { ...DEFAULTS, ...JSON.parse(localStorage.getItem(KEY) ?? '{}') };
  } catch {
    return DEFAULTS;
  }
}

export function usePreferences(): [Preferences, (change: Partial<Preferences>) => void] {
  const [preferences, setPreferences] = useState(load);
  function change(changed: Partial<Preferences>): void {
    setPreferences({ ...preferences, ...changed });
    try {
      localStorage.setItem(KEY, JSON.stringify({ ...preferences, ...changed }));
    } catch {}
  }
  return [preferences, change];
}
