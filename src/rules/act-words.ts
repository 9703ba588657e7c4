// The words for acts in all seven languages, as patterns: in lower case, without accents or spaces.
import { NUMBER_WORDS } from './typed-text.js';
import type { Color } from './types.js';

export const PASS_WORDS = 'pass|пасс?|пасую|パス|ぱす|패스|停一手|停[着著]|[虚虛][手着著]|脱先|[过過]|boluot|boqua';

export const COLOR_WORDS: Readonly<Record<Color, string>> = {
  black: 'black|[黑黒][方棋子色石番]?|くろ|흑[돌색]?|검은돌|ч[её]рны(?:е|и|й|ми?)|[dđ]en',
  white: 'white|白[方棋子色石番]?|しろ|백[돌색]?|흰돌|белы(?:е|и|й|ми?)|tr[aắ]ng',
};

const TAKE = 'take|play|pick|choose|взять|беру|за|[执執持选選拿]|(?:cam|chon|lay)?(?:quan)?';
const taking = (color: string): string => `(?:${TAKE})?(?:${color})(?:を?持つ|を?選ぶ|선택)?`;
const TWO = `(?:2|${NUMBER_WORDS[1]})`;
const TEN = `(?:10|${NUMBER_WORDS[9]})`;

/** `stay` and `swap` depend on the colour that the player holds. */
const ANSWERS = {
  pass: PASS_WORDS,
  black: taking(`b|ч|${COLOR_WORDS.black}`),
  white: taking(`w|б|${COLOR_WORDS.white}`),
  stay: 'stay|keep|noswap|不交?[换換]|(?:交換|交替|スワップ)しない|そのまま|유지|(?:스왑|교환)안함|остаться|оставить|неменять|без(?:смены|свапа)|giu(?:nguyen|mau)?|khongdoi(?:mau)?',
  swap: 'swap|交?[换換](?:する)?|交替|スワップ|스왑|스와프|교환|교체|св[ао]п|смена(?:цвета)?|(?:с|по)(?:менить|менять)(?:цвет)?|обмен|doi(?:mau|ben)?',
  'add-two': `(?:add|place|再?[摆擺下放]|再?加|добавить|(?:dat)?them)(?:${TWO}(?:more)?(?:stones|[子手]|камня|quan)?)?|(?:돌?${TWO}[子手개])?(?:追加(?:する)?|추가)`,
  'offer-ten': `(?:offer|дать|предложить|dexuat)(?:${TEN}(?:fifthmoves|пятыхходов|nuoc(?:thunam)?)?)?|(?:[5五]手目?を?|5수후보)?${TEN}(?:打|題(?:提示)?|개제시)`,
};

export type Answer = keyof typeof ANSWERS;

const whole = (pattern: string): RegExp => new RegExp(`^(?:${pattern})$`);
const ANSWER_PATTERNS = Object.entries(ANSWERS).map(([answer, words]) => [answer as Answer, whole(words)] as const);

export const answerNamed = (word: string): Answer | undefined =>
  ANSWER_PATTERNS.find(([, pattern]) => pattern.test(word))?.[0];

const COUNTER = /(?:moves?|[打題题个個手つ]|개|수|ход(?:а|ов)?|nuoc)$/;

/** How many fifth moves: `3`, `three`, `3打`. */
export function countNamed(word: string): number | undefined {
  const number = word.replace(COUNTER, '');
  if (/^\d+$/.test(number)) return Number(number);
  return NUMBER_WORDS.findIndex((words) => whole(words).test(number)) + 1 || undefined;
}
