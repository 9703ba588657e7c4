import * as en from './en/index.js';

/** Every sentence a player reads. English sets the shape, so a missing key or a wrong argument fails to compile. */
export type Catalogue = typeof en;

export const LANGUAGES = ['en'] as const;
export type Language = (typeof LANGUAGES)[number];

interface Translation {
  /** In the language itself. */
  readonly name: string;
  /** Discord's locales for it. */
  readonly locales: readonly string[];
  readonly words: Catalogue;
}

export const TRANSLATIONS: Readonly<Record<Language, Translation>> = {
  en: { name: 'English', locales: ['en-US', 'en-GB'], words: en },
};

/** Takes one of our languages or one of Discord's locales. Any other gets English. */
export function languageOf(tag: string | undefined): Language {
  return LANGUAGES.find((language) => language === tag || TRANSLATIONS[language].locales.includes(tag ?? '')) ?? 'en';
}

export const wordsIn = (tag: string | undefined): Catalogue => TRANSLATIONS[languageOf(tag)].words;
