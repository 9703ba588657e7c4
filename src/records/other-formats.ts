// Files that are not read, told apart so that the refusal can say what to do instead.
import type { Decoded } from './decode.js';
import type { OtherFormat } from './types.js';

/** No text holds these, so whatever looks like a move after one is an accident. */
const CONTROL = /[^\P{Cc}\s\x80-\x9f]/u;

const MARKS: readonly [RegExp, OtherFormat][] = [
  // The terms of RenjuNet's database forbid its use in online systems.
  [/<database[\s>][\s\S]{0,9999}?<(?:countries|rules|players|games)>/, 'rif'],
  // Piskvork counts these from 0 and other programs from 1, on a board whose size the file does not state.
  [/^[^\d\n].*\n+[^\d\n].*\n+(?:\d\d?,\d\d?,\d+\n+){2}/m, 'rec'],
  [/<svg[\s>]/, 'picture'],
  [/^\s*(?:%PDF-|\{\\rtf|<!doctype html|<html)/i, 'document'],
];

const BINARY_KINDS: readonly [RegExp, OtherFormat][] = [
  [/^(?:image|video)\//, 'picture'],
  [/document|pdf/, 'document'],
  [/zip|rar|7z|x-tar|x-xz|zstd/, 'archive'],
];

/** What the file is, unless it may be a game. `gameAt` is where the first mark of a game's format stands. */
export function otherFormatOf({ text, mimeType }: Decoded, gameAt: number): OtherFormat | undefined {
  if (CONTROL.test(text.slice(0, gameAt))) {
    return BINARY_KINDS.find(([kind]) => kind.test(mimeType ?? ''))?.[1] ?? 'binary';
  }
  const start = text.slice(0, 20_000);
  return gameAt < text.length ? undefined : MARKS.find(([mark]) => mark.test(start))?.[1];
}
