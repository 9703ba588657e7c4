import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { detect } from 'jschardet';
import { tidy } from './tidy.js';

/** Unicode, and the Windows code pages of the places where the game is played. iconv-lite decodes them all. */
const ENCODINGS = [
  ...['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'utf-32', 'utf-32-le', 'utf-32-be'],
  ...['gb18030', 'big5', 'cp932', 'cp949', 'windows-1250', 'windows-1251', 'windows-1252', 'windows-1258'],
];

const PLAIN_START = 100_000;

export interface Decoded {
  readonly text: string;
  readonly mimeType: string | null;
}

export function decode(input: Uint8Array | string): Decoded {
  if (typeof input === 'string') return { text: tidy(input), mimeType: null };
  // The detector reads only a file's start, and a large tree may have no letter there.
  const firstLetter = input.findIndex((byte) => byte > 0x7f || byte === 0);
  const { codec, mimeType } = detected(input.subarray(firstLetter > PLAIN_START ? firstLetter : 0));
  return { text: tidy(iconv.decode(input, codec)), mimeType };
}

/** For texts that lie scattered in a binary file, and are like the sample. */
export function decoderFor(sample: Uint8Array): (bytes: Uint8Array) => string {
  const { codec } = detected(sample);
  return (bytes) => (bytes.length === 0 ? '' : tidy(iconv.decode(bytes, codec)));
}

const isControl = (byte: number): boolean => byte < 0x09 || (byte > 0x0d && byte < 0x20) || byte === 0x7f;

function detected(bytes: Uint8Array): { codec: string; mimeType: string | null } {
  // The detector would weigh every language first, and take a text that starts with `BM` for a picture.
  if (isUtf8(bytes) && !bytes.some(isControl)) return { codec: 'utf-8', mimeType: null };
  const { encoding, mimeType } = detect(bytes, { detectEncodings: ENCODINGS });
  // iconv-lite reads the mark and the byte order itself, and has no names for them.
  return { codec: encoding?.replace(/-(sig|le|be)$/i, '') ?? 'windows-1252', mimeType };
}
