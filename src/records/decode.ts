import iconv from 'iconv-lite';
import { detect } from 'jschardet';
import { tidy } from './tidy.js';

/** Unicode, and the Windows code pages of the places where the game is played. iconv-lite decodes them all. */
const ENCODINGS = [
  ...['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'utf-32', 'utf-32-le', 'utf-32-be'],
  ...['gb18030', 'big5', 'cp932', 'cp949', 'windows-1250', 'windows-1251', 'windows-1252', 'windows-1258'],
];

export interface Decoded {
  readonly text: string;
  readonly mimeType: string | null;
}

export function decode(input: Uint8Array | string): Decoded {
  if (typeof input === 'string') return { text: tidy(input), mimeType: null };
  const { encoding, mimeType } = detect(input, { detectEncodings: ENCODINGS });
  // iconv-lite reads the mark and the byte order itself, and has no names for them.
  const codec = encoding?.replace(/-(sig|le|be)$/i, '') ?? 'windows-1252';
  return { text: tidy(iconv.decode(input, codec)), mimeType };
}
