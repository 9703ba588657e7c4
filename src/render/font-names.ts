import { createRequire } from 'node:module';
import { type FontKey, GlobalFonts, type SKRSContext2D } from '@napi-rs/canvas';
import { CAP_HEIGHT } from './font.js';

const require = createRequire(import.meta.url);

/** Each comes in slices of some tens of kilobytes, so only the slices that a name needs are ever loaded. */
const FONTS = [
  // The board's letters come from one of these files, and would go with it.
  { from: '@fontsource/inter', name: 'inter', weight: '600', stays: true },
  { from: '@fontsource-variable/noto-sans-sc', name: 'noto-sans-sc', weight: 'wght' },
  { from: '@fontsource-variable/noto-sans-kr', name: 'noto-sans-kr', weight: 'wght' },
];
const ELLIPSIS = '…';
/** How far a name is condensed before it is cut short. */
const TIGHTEST = 0.85;

interface Slice {
  readonly family: string;
  readonly file: string;
  readonly stays?: boolean;
  readonly ranges: readonly (readonly number[])[];
}

let slices: Slice[] | undefined;
const registered = new Map<Slice, FontKey>();

function listSlices(): Slice[] {
  return FONTS.flatMap(({ from, name, weight, stays }) =>
    Object.entries(require(`${from}/unicode.json`) as Record<string, string>).map(([key, ranges]) => {
      const slice = `${name}-${key.replace(/[[\]]/g, '')}`;
      return {
        family: `Gomoku ${slice}`,
        file: `${from}/files/${slice}-${weight}-normal.woff2`,
        stays,
        ranges: ranges
          .split(',')
          .map((range) => range.match(/[\dA-F]+/gi)?.map((hex) => Number.parseInt(hex, 16)) ?? []),
      };
    }),
  );
}

function sliceOf(character: string): Slice | undefined {
  const point = character.codePointAt(0) ?? 0;
  slices ??= listSlices();
  return slices.find(({ ranges }) => ranges.some(([from, to = from]) => point >= from && point <= to));
}

/** What the fonts can draw of a name. Ornamental letters become plain ones, and emoji and other scripts are left out. */
export function drawableName(name: string): string {
  const characters = [...name.normalize('NFKC').replace(/[\p{C}\p{M}\p{Emoji_Presentation}]/gu, '')];
  return characters.filter(sliceOf).join('').replace(/\s+/g, ' ').trim();
}

function familiesFor(text: string): string {
  const needed = new Set([...text].flatMap((character) => sliceOf(character) ?? []));
  for (const slice of needed) {
    if (registered.has(slice)) continue;
    const key = GlobalFonts.registerFromPath(require.resolve(slice.file), slice.family);
    if (!key) throw new Error(`Cannot load the font ${slice.file}. Install the package again.`);
    registered.set(slice, key);
  }
  return [...needed].map(({ family }) => `"${family}"`).join(', ');
}

/** For when a picture is done. Kept, the slices would grow to over 100 MiB. */
export function releaseNameFonts(): void {
  const released = [...registered].filter(([slice]) => !slice.stays);
  if (released.length > 0) GlobalFonts.removeBatch(released.map(([, key]) => key));
  for (const [slice] of released) registered.delete(slice);
}

/** Writes a short text in any script round the origin. What the fonts cannot draw becomes a star. */
export function writeCentred(pen: SKRSContext2D, wanted: string, { pixels, color, maxWidth }: NameLettering): void {
  const text = drawableName(wanted) || '*';
  pen.font = `600 ${Math.round(pixels)}px ${familiesFor(text)}`;
  pen.fillStyle = color;
  pen.textAlign = 'center';
  pen.fillText(text, 0, Math.round((pixels * CAP_HEIGHT) / 2), maxWidth);
}

export interface NameLettering {
  readonly pixels: number;
  readonly color: string;
  readonly maxWidth: number;
}

/** Writes a person's name from `x`, with its middle at `y`, cut short where it does not fit. */
export function writeName(pen: SKRSContext2D, name: string, x: number, y: number, lettering: NameLettering): void {
  const { pixels, color, maxWidth } = lettering;
  let text = drawableName(name);
  pen.font = `600 ${pixels}px ${familiesFor(`${text}${ELLIPSIS}`)}`;
  for (const kept = [...text]; pen.measureText(text).width * TIGHTEST > maxWidth; ) {
    kept.pop();
    text = `${kept.join('').trimEnd()}${ELLIPSIS}`;
  }
  pen.fillStyle = color;
  pen.textAlign = 'left';
  pen.fillText(text, x, Math.round(y + (pixels * CAP_HEIGHT) / 2), maxWidth);
}
