const COLOUR_CODE = /[^\P{Cc}\s]\[[\d;]{0,20}m/gu;
const END_PADDING = /(?<![\0\cZ])[\0\cZ]+(?=\s*$)/;

/** Gives `\n` line ends, and drops invisible marks, stray zeros, terminal colours and a DOS end mark. */
export function tidy(text: string): string {
  return text
    .replace(COLOUR_CODE, '')
    .replace(END_PADDING, '')
    .replace(/[\ufeff\u200b\u200e\u200f\u2060]+|(?<!\0)\0(?!\0)/g, '')
    .replace(/\r+\n?|[\u0085\u2028\u2029]/g, '\n');
}
