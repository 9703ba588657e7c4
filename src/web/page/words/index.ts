import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Language } from '../../../i18n/index.js';
import type * as en from './en.js';

/** The part of the catalogue that the page needs. */
export type Words = typeof en;

/** Each is a file of its own in the build, so a visitor loads one language. */
export const WORDS: Readonly<Record<Language, () => Promise<Words>>> = {
  en: () => import('./en.js'),
  'zh-CN': () => import('./zh-CN.js'),
  'zh-TW': () => import('./zh-TW.js'),
  ja: () => import('./ja.js'),
  ko: () => import('./ko.js'),
  vi: () => import('./vi.js'),
  ru: () => import('./ru.js'),
};

export const LANGUAGES = Object.keys(WORDS) as Language[];

/** For a page that the server has not welcomed. */
export function browserLanguage(): Language {
  const { language, script } = new Intl.Locale(navigator.language).maximize();
  if (language === 'zh') return script === 'Hant' ? 'zh-TW' : 'zh-CN';
  return LANGUAGES.find((ours) => ours === language) ?? 'en';
}

export const WordsContext = createContext<Words | null>(null);
export const useWords = (): Words => useContext(WordsContext) as Words;
