import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';

const SEGMENTER = new Intl.Segmenter();

/** Characters as people count them. */
export const charactersOf = (text: string): string[] => Array.from(SEGMENTER.segment(text), ({ segment }) => segment);

export const widest = (lines: readonly string[]): number => Math.max(0, ...lines.map((line) => stringWidth(line)));
export const pad = (text: string, width: number): string => text + ' '.repeat(Math.max(0, width - stringWidth(text)));

export function wrap(text: string, width: number): string[] {
  return text === '' ? [] : wrapAnsi(text, Math.max(2, width), { hard: true }).split('\n');
}

/** The start of a line, which may be coloured. */
export function clip(line: string, width: number): string {
  if (stringWidth(line) <= width) return line;
  return wrapAnsi(line, Math.max(1, width), { hard: true, wordWrap: false, trim: false }).split('\n')[0];
}

/** The end of plain text, which is the part to show while it is being typed. */
export function tail(text: string, width: number): string {
  const characters = charactersOf(text).slice(-Math.max(1, width));
  while (characters.length > 1 && stringWidth(characters.join('')) > width) characters.shift();
  return characters.join('');
}

/** Fills lines with items, keeping each whole where it can. */
export function flow(items: readonly string[], width: number): string[] {
  const lines: string[] = [];
  for (const item of items) {
    const joined = `${lines.at(-1)}   ${item}`;
    if (lines.length > 0 && stringWidth(joined) <= width) lines[lines.length - 1] = joined;
    else lines.push(...wrap(item, width));
  }
  return lines;
}

export function framed(text: string, width: number): string[] {
  const lines = wrap(text, width - 6);
  const inner = widest(lines);
  const edge = '*'.repeat(inner + 6);
  return [edge, ...lines.map((line) => `*  ${pad(line, inner)}  *`), edge];
}

/** The first of `shown` items out of `total`, such that `focus` is as near the middle as it can be. */
export function windowStart(total: number, shown: number, focus: number): number {
  return Math.max(0, Math.min(total - shown, focus - Math.floor(shown / 2)));
}

/** The item `steps` on from `current`, going round at the ends. */
export function cycle<T>(items: readonly T[], current: T, steps: number): T {
  return items[(items.indexOf(current) + steps + items.length) % items.length];
}
