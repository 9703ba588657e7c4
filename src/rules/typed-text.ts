// What keyboards make of what people mean to type.

const EMOJI_A = 0x1f1e6;

/** Lower case, with full-width forms folded, invisible characters dropped, and every dash a hyphen. */
export function normalizeTyped(text: string): string {
  return text
    .replace(/[´¨¸]/g, ' ')
    .normalize('NFKC')
    .replace(/(?<=\d)[\u200b\u115f\u1160]+(?=\d)/g, ' ')
    .replace(/[\p{Default_Ignorable_Code_Point}\p{Cf}]|\u20e3/gu, '')
    .replace(/[\p{Pd}\u2212\u30fc]/gu, '-')
    .replace(/(?![0-9])\p{Nd}/gu, asciiDigit)
    .replace(/\p{Regional_Indicator}/gu, emojiLetter)
    .replace(/[İı]/g, 'i')
    .toLowerCase();
}

const emojiLetter = (emoji: string): string =>
  String.fromCharCode('a'.charCodeAt(0) + (emoji.codePointAt(0) ?? 0) - EMOJI_A);

/** Unicode keeps each script's digits in one block of ten, zero first. */
function asciiDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let zero = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
  return String((code - zero) % 10);
}

/** For matching words, which many people type without their accents. */
export function withoutAccents(text: string): string {
  return text
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .replaceAll('đ', 'd');
}

const pairs = (typed: string, meant: string): [string, string][] =>
  [...typed].map((letter, index) => [letter.normalize('NFKC'), meant[index]]);

/**
 * Cyrillic and Greek letters whose capitals look like a Latin one. The other Cyrillic letters have two readings,
 * by sound and by key: `д` says D and lies on L.
 */
export const LOOK_ALIKES: ReadonlyMap<string, string> = new Map([
  ...pairs('авсеніјкморѕтху', 'abcehijkmopstxy'),
  ...pairs('αβεηικμνορτ', 'abehikmnopt'),
]);

/** What a letter's key gives with Japanese romaji input on, or the Korean two-set layout, shifted or not. */
const KEYS: ReadonlyMap<string, string> = new Map([
  ...pairs('あいうえおんアイウエオン', 'aiueonaiueon'),
  ...pairs('ㅁㅠㅊㅇㄷㄹㅎㅗㅑㅓㅏㅣㅡㅜㅐㅔㅂㄱㄴㅅㅕㅍㅈㅌㅛㅋㄸㅒㅖㅃㄲㅆㅉ', 'abcdefghijklmnopqrstuvwxyzeopqrtw'),
]);

/** The Latin letter that was meant by one normalized letter, or else the word as it is. */
export function latinLetter(word: string): string {
  const bare = LOOK_ALIKES.get(word) ?? KEYS.get(word) ?? withoutAccents(word);
  return /^[a-z]$/.test(bare) ? bare : word;
}

/** From one to ten, without accents. */
export const NUMBER_WORDS: readonly string[] = [
  'one|一|한|하나|일|mot|один|одн[аиу]',
  'two|[二两兩]|두|둘|hai|дв[ае]',
  'three|三|세|셋|ba|три',
  'four|四|네|넷|bon|четыре',
  'five|五|다섯|nam|пять',
  'six|六|여섯|sau|шесть',
  'seven|七|일곱|bay|семь',
  'eight|八|여덟|tam|восемь',
  'nine|九|아홉|chin|девять',
  'ten|十|열|muoi|десять',
];

const HAN_DIGITS = '一二三四五六七八九';
/** A number below 100 in Han numerals. */
export const HAN_NUMBER = `[${HAN_DIGITS}]?十[${HAN_DIGITS}]?|[${HAN_DIGITS}]`;

export function hanNumber(numerals: string): number {
  const [first, ones] = numerals.split('十').map((digit) => (digit ? HAN_DIGITS.indexOf(digit) + 1 : 0));
  return ones === undefined ? first : (first || 1) * 10 + ones;
}
