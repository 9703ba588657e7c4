import { LANGUAGES, type Language } from '../i18n/index.js';

/** The language and script that a locale implies, so that `zh_HK.UTF-8` and `zh-TW` come out the same. */
function writingOf(locale: string): string | null {
  try {
    const { language, script } = new Intl.Locale(locale.replace(/[.@].*/, '').replaceAll('_', '-')).maximize();
    return `${language}-${script}`;
  } catch {
    // `C` is a locale, but no language tag.
    return null;
  }
}

export function systemLanguage({ LC_ALL, LC_MESSAGES, LANG }: NodeJS.ProcessEnv): Language {
  const wanted = writingOf(LC_ALL || LC_MESSAGES || LANG || Intl.DateTimeFormat().resolvedOptions().locale);
  return LANGUAGES.find((language) => writingOf(language) === wanted) ?? 'en';
}
