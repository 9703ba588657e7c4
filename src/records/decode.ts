import { isUtf8 } from 'node:buffer';

const SAMPLE_BYTES = 64 * 1024;
const COLOUR_CODE = /[^\P{Cc}\s]\[[\d;]{0,20}m/gu;
const LEGACY = ['gb18030', 'shift_jis', 'big5', 'windows-1252'];

/** The text of a file in whatever encoding, with `\n` line ends and no byte order mark or terminal colours. */
export function textOf(input: Uint8Array | string): string {
  const text = typeof input === 'string' ? input : decode(Buffer.from(input.buffer, input.byteOffset, input.length));
  return text
    .replace(COLOUR_CODE, '')
    .replace(/[\ufeff\u200b\u200e\u200f\u2060\0]+/g, '')
    .replace(/[\r\u0085\u2028\u2029][\r\n]*/g, '\n');
}

function decode(bytes: Buffer): string {
  const wide = wideEncoding(bytes.subarray(0, SAMPLE_BYTES));
  if (wide === 'utf-32le' || wide === 'utf-32be') return decodeUtf32(bytes, wide);
  if (wide) return new TextDecoder(wide).decode(bytes);
  if (isUtf8(bytes)) return bytes.toString();

  // The second byte of an East Asian character can be `]` or `\`, so a wrong guess swallows moves. It shows in the
  // brackets, which have the last word over the label and the guess.
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const label = /CA\s*\[\s*([\w-]{1,20})\s*\]/i.exec(sample.toString('latin1'))?.[1];
  const labels = label && !/^(utf|unicode|iso-?8859-1$|(us-)?ascii)/i.test(label) ? [label] : [];
  let best = { text: '', faults: Number.POSITIVE_INFINITY };
  for (const encoding of new Set([...labels, guessEncoding(bytes), ...LEGACY])) {
    const text = decodeAs(encoding, bytes);
    const faults = text === null ? best.faults : bracketFaults(text);
    if (text !== null && faults < best.faults) best = { text, faults };
    if (faults === 0) break;
  }
  return best.text;
}

function decodeAs(encoding: string, bytes: Buffer): string | null {
  try {
    return new TextDecoder(encoding).decode(bytes);
  } catch {
    return null;
  }
}

/** Records are mostly ASCII, so without a byte order mark the places of the zero bytes tell the width. */
function wideEncoding(bytes: Buffer): string | null {
  const mark = bytes.toString('hex', 0, 4);
  if (mark === 'fffe0000') return 'utf-32le';
  if (mark === '0000feff') return 'utf-32be';
  if (mark.startsWith('fffe')) return 'utf-16le';
  if (mark.startsWith('feff')) return 'utf-16be';
  const zeros = [0, 0];
  for (let at = 0; at < bytes.length; at++) if (bytes[at] === 0) zeros[at % 2]++;
  if (Math.abs(zeros[0] - zeros[1]) <= bytes.length / 8) return null;
  return zeros[1] > zeros[0] ? 'utf-16le' : 'utf-16be';
}

function decodeUtf32(bytes: Buffer, encoding: 'utf-32le' | 'utf-32be'): string {
  let text = '';
  for (let at = 0; at + 4 <= bytes.length; at += 4) {
    const code = encoding === 'utf-32le' ? bytes.readUInt32LE(at) : bytes.readUInt32BE(at);
    text += code <= 0x10ffff ? String.fromCodePoint(code) : '\ufffd';
  }
  return text;
}

/** Judges by the bytes above ASCII. Only names depend on it, and a name is too short for a statistical detector. */
function guessEncoding(bytes: Buffer): string {
  const start = bytes.findIndex((byte) => byte > 0x7f);
  const sample = bytes.subarray(start, start + SAMPLE_BYTES);
  const latin = sample.toString('latin1');
  const count = (pattern: RegExp, text = latin): number => text.match(pattern)?.length ?? 0;
  const high = count(/[\x80-\xff]/g);
  if (count(/\ufffd/g, sample.toString()) < high / 4) return 'utf-8';
  if (count(/[\x81-\x9f]/g) > high / 4 && high > 3) return 'shift_jis';
  const runs = latin.match(/[\x80-\xff]+/g) ?? [];
  if (runs.filter((run) => run.length === 1).length > runs.length / 2) return 'windows-1252';
  if (count(/[\xc0-\xff\xa8\xb8]/g) === high && count(/[\xe0-\xff]/g) > high / 2) return 'windows-1251';
  // Hangul fills only these rows, while Chinese text of any length strays outside them.
  if (high >= 10 && runs.every((run) => /^(?:[\xb0-\xc8][\xa1-\xfe])+$/.test(run))) return 'euc-kr';
  return 'gb18030';
}

function bracketFaults(text: string): number {
  let faults = 0;
  let isOpen = false;
  for (let at = 0; at < text.length; at++) {
    const char = text[at];
    if (char === '\\') at++;
    else if (char === '[' || char === ']') {
      if (isOpen === (char === '[')) faults++;
      isOpen = char === '[';
    }
  }
  return faults + Number(isOpen);
}
