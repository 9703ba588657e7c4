import { describe, expect, it } from 'vitest';
import { LANGUAGES, TRANSLATIONS } from '../../src/i18n/index.js';

/** Every sentence by its path. A function is called with a marked stand-in for each argument. */
function sentencesOf(words: object, path = ''): [string, string][] {
  return Object.entries(words).flatMap(([key, value]) => {
    const here = `${path}${key}`;
    if (typeof value === 'object') return sentencesOf(value, `${here}.`);
    if (typeof value === 'string') return [[here, value]];
    // A list of one number reads as that number, so it can stand for a text, a count or a list.
    return [[here, value(...Array.from({ length: 6 }, (_, index) => [7701 + index]))]];
  });
}

const english = new Map(sentencesOf(TRANSLATIONS.en.words));
const found = (text: string, pattern: RegExp) => [...new Set(text.match(pattern))].sort();

describe.each(LANGUAGES.filter((language) => language !== 'en'))('%s', (language) => {
  const translated = sentencesOf(TRANSLATIONS[language].words);

  it('keeps each argument, and each command as it is typed', () => {
    // In these the colour is a key, which picks a word.
    for (const [path, text] of translated.filter(
      ([path]) => !['referee.stage.place', 'opening.task.place'].includes(path),
    )) {
      expect(found(text, /770\d/g), path).toEqual(found(english.get(path), /770\d/g));
      expect(found(text, /`[^`]+`/g), path).toEqual(found(english.get(path), /`[^`]+`/g));
    }
  });

  it('leaves no sentence in English', () => {
    const copied = translated.filter(([path, text]) => text === english.get(path) && /[a-z]+ [a-z]+ [a-z]+/.test(text));
    expect(copied.map(([path]) => path)).toEqual([]);
  });
});
