import * as en from './en/index.js';
import * as ja from './ja/index.js';
import * as ko from './ko/index.js';
import * as ru from './ru/index.js';
import * as vi from './vi/index.js';
import * as zhCN from './zh-CN/index.js';
import * as zhTW from './zh-TW/index.js';

/** Every sentence a player reads. English sets the shape, so a missing key or a wrong argument fails to compile. */
export type Catalogue = typeof en;

export const LANGUAGES = ['en', 'zh-CN', 'zh-TW', 'ja', 'ko', 'vi', 'ru'] as const;
export type Language = (typeof LANGUAGES)[number];

interface Translation {
  /** In the language itself. */
  readonly name: string;
  /** Discord's locales for it. */
  readonly locales: readonly string[];
  readonly words: Catalogue;
}

/** All but English are model-written. */
export const TRANSLATIONS: Readonly<Record<Language, Translation>> = {
  en: { name: 'English', locales: ['en-US', 'en-GB'], words: en },
  'zh-CN': { name: '简体中文', locales: ['zh-CN'], words: zhCN },
  'zh-TW': { name: '繁體中文', locales: ['zh-TW'], words: zhTW },
  ja: { name: '日本語', locales: ['ja'], words: ja },
  ko: { name: '한국어', locales: ['ko'], words: ko },
  vi: { name: 'Tiếng Việt', locales: ['vi'], words: vi },
  ru: { name: 'Русский', locales: ['ru'], words: ru },
};

/** Takes one of our languages or one of Discord's locales. Any other gets English. */
export function languageOf(tag: string | undefined): Language {
  return LANGUAGES.find((language) => language === tag || TRANSLATIONS[language].locales.includes(tag ?? '')) ?? 'en';
}

export const wordsIn = (tag: string | undefined): Catalogue => TRANSLATIONS[languageOf(tag)].words;
