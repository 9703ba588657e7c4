// @sabaki/sgf's parser recurses, which takes seconds on a large file and overflows the stack on a deep one.

/** One value of a property, as it is written. */
export interface Property {
  readonly name: string;
  readonly value: string;
}

/** `end` is where the next one may start. */
export type Token = { readonly end: number } & (
  | { readonly kind: '(' | ')' | ';' | 'junk' }
  | ({ readonly kind: 'property' } & Property)
);

const NAME = /([a-z\d]{0,40})\s{0,99}\[/iy;
const SPACE = /\s+/y;
const JUNK = /[a-z\d]+|./isy;
const BRACKET = /[[\]]/g;
const STONES = /^A?[BW]$|^AE$/;

// The second byte of an East Asian letter can be that of `]` or `\`. So under a wrong encoding, a letter may take its
// value's `]`, escape it, or turn into one. After a letter beyond ASCII, what follows tells whether the value ends.
const GOES_ON = /\s*(?:[;)[]|\(\s*[;(]|\(?\s*[a-z]{1,20}\s*\[|$)/iy;
const ASCII_PROPERTY = String.raw`[A-Z]{1,2}\[[^\]\\]{0,99}\]`;
const TEXT_PROPERTY = String.raw`(?:C|N|G[NC]|P[BWC]|[BW][RT]|R[UEO]|EV|US|DT|SO|AN|CP|LB)\[`;
const LOST_END = new RegExp(
  String.raw`(?:\\\])?(?:[\s;()]{0,200}(?:${ASCII_PROPERTY}|${TEXT_PROPERTY})|[\s)]{0,200}\)\s{0,9}$)`,
  'y',
);
/** What can only be SGF, and not more of a comment. */
const SURELY_GOES_ON = /[\s;()]{0,9999}(?:[A-Z]{1,4}\[|$)|\[[a-z]{2}:/y;

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

export function* tokensFrom(text: string, start: number): Generator<Token> {
  let name = '';
  for (let at = start; at < text.length; ) {
    const char = text[at];
    if (char === '(' || char === ')' || char === ';') {
      yield { kind: char, end: ++at };
      continue;
    }
    const space = char > ' ' && char < '\x7f' ? null : matchAt(SPACE, text, at);
    const named = space ? null : matchAt(NAME, text, at);
    at += (space ?? named ?? matchAt(JUNK, text, at))?.[0].length ?? 1;
    if (named) {
      name = nameOf(named[1]) || name;
      const end = endOfValue(text, at, !STONES.test(name));
      const value = text.slice(at, end);
      at = text[end] === ']' ? end + 1 : end;
      yield { kind: 'property', name, value, end: at };
    } else if (!space) yield { kind: 'junk', end: at };
  }
}

/** Old files spell names out, as in `AddBlack`, where only the capitals count. */
const nameOf = (word: string): string => (word.length > 2 && word.replace(/[a-z]/g, '')) || word.toUpperCase();

/** Many programs do not escape a `]` in text, as in `cat [2d]: hello`. Then what follows it is not SGF. */
function endOfValue(text: string, start: number, isText: boolean): number {
  let open = 0;
  for (let at = start; at < text.length; at++) {
    const char = text[at];
    const isAfterLetter = text.charCodeAt(at - 1) > 0x7f && char < '\x80';
    if (char === ']' && (!isAfterLetter || matchAt(GOES_ON, text, at + 1))) {
      const isInside =
        isText && (matchAt(BRACKET, text, at + 1)?.[0] === ']' || (open > 0 && !matchAt(SURELY_GOES_ON, text, at + 1)));
      if (!isInside) return at;
    }
    if (isAfterLetter && matchAt(LOST_END, text, at)) return at;
    if (char === '[') open++;
    if (char === '\\') at++;
    if (text[at] === ']' && open > 0) open--;
  }
  return text.length;
}

/** The properties of the node that starts at `start`. */
export function* propertiesAt(text: string, start: number): Generator<Property> {
  for (const token of tokensFrom(text, start)) {
    if (token.kind === 'property') yield token;
    else if (token.kind !== 'junk') return;
  }
}
