import { DAY, foldTime, HOUR, MINUTE, SECOND, type Span, spanIn, writeSpan } from './span.js';
import type { TimeControl } from './types.js';

export { DAY, HOUR, MINUTE, parseDelay, parseSpan, SECOND, WEEK, writeSpan } from './span.js';

const SHORTEST = 10 * SECOND;
const LONGEST = 14 * DAY;

/** Long enough for anyone, and yet every game ends. */
export const DEFAULT_TIME: TimeControl = { kind: 'per-move', baseMs: 3 * DAY };

export type TimeRefusal =
  | { readonly refused: 'bad-clock' | 'clock-range' }
  | { readonly refused: 'ambiguous-clock'; readonly each: string; readonly perMove: string };

/** The words between a clock's spans, without accents. Each becomes a capital letter, which folded text never holds. */
const PHRASES = Object.entries({
  M: [
    /(?:\/|per|a|(?:for )?(?:each|every)) ?(?:move|turn)/,
    /(?:\/ ?1?|[每毎]1?|(?<!\d)1)[手步]棋?(?:につき|ごとに?|あたり|限[时時])?/,
    /(?:\/|(?:(?<!\d)1|한|매) ?)수(?:당|에|마다)?|수당/,
    /(?:\/ ?|(?:на|за) (?:каждыи )?)ход/,
    /(?:\/ ?|(?:cho )?(?:moi|mot) )(?:nuoc(?: di)?|luot)/,
  ],
  E: [
    /(?:\/|per|a|(?:for )?each) ?(?:player|side|game)|each/,
    /持ち時間各?|切れ負け|各自?|每[方人局]|包干/,
    /각자|각각?|каждому|на (?:партию|игрока)|(?:cho )?moi (?:ben|nguoi|van)/,
  ],
  P: [/[+|]|plus|increment|加[算秒]?|추가|плюс|cong(?: them)?/],
}).map(([mark, phrases]) => ({ mark, phrase: new RegExp(phrases.map(({ source }) => source).join('|'), 'g') }));

/** With `S` for a span. `10+5`, or `每方 10m，每手加 5s`, where the `E` shows that `M` is not about the first span. */
const WITH_INCREMENT = /^E?SE?PM?SM?P?$|^(?:ES|SE)M(?:PS|SP)$/;
const FACE = /(?:(\d+):)?(\d+):([0-5]\d)(?!\d)/g;

/** Reads `10+5` (minutes each, plus seconds a move), `30s/move`, `5 min each`, or a bare `3d` or `12h`. */
export function parseTimeControl(text: string): TimeControl | TimeRefusal {
  const folded = foldTime(text).replace(FACE, (_, h, m, s) => `${h ? `${h}h` : ''}${m}m${s}s`);
  const marked = PHRASES.reduce((typed, { mark, phrase }) => typed.replace(phrase, mark), folded);
  const pieces = marked.split(/[ ,、]*([MEP])[ ,、:]*/).filter((piece) => piece !== '');
  const isMark = (piece: string): boolean => /^[MEP]$/.test(piece);
  const shape = pieces.map((piece) => (isMark(piece) ? piece : 'S')).join('');
  const [first = '', second = ''] = pieces.filter((piece) => !isMark(piece));

  const base = spanIn(first, shape.includes('M') && !second ? undefined : MINUTE);
  const increment = spanIn(second, SECOND);
  if (base && increment && WITH_INCREMENT.test(shape)) {
    return inRange({ kind: 'increment', baseMs: base.ms, incrementMs: increment.ms });
  }
  return base && /^(?:S[ME]?|E?MS|ES)$/.test(shape) ? clockOfOneSpan(base, shape) : { refused: 'bad-clock' };
}

function clockOfOneSpan({ ms: baseMs, unit }: Span, shape: string): TimeControl | TimeRefusal {
  const perMove = { kind: 'per-move', baseMs } as const;
  const each = { kind: 'increment', baseMs, incrementMs: 0 } as const;
  if (shape !== 'S') return inRange(shape.includes('M') ? perMove : each);
  const checked = inRange(perMove);
  // Seconds, hours and days are a move's, but minutes are as often a whole game's.
  if (unit !== MINUTE || 'refused' in checked) return checked;
  return { refused: 'ambiguous-clock', each: writeTimeControl(each), perMove: writeTimeControl(perMove) };
}

function inRange(time: TimeControl): TimeControl | TimeRefusal {
  const longest = Math.max(time.baseMs, time.kind === 'increment' ? time.incrementMs : 0);
  return time.baseMs >= SHORTEST && longest <= LONGEST ? time : { refused: 'clock-range' };
}

export function writeTimeControl(time: TimeControl): string {
  if (time.kind === 'per-move') return `${writeSpan(time.baseMs)}/move`;
  const isPlain = time.baseMs % MINUTE === 0 && time.baseMs < DAY;
  const increment = time.incrementMs < HOUR ? time.incrementMs / SECOND : writeSpan(time.incrementMs);
  return `${isPlain ? time.baseMs / MINUTE : writeSpan(time.baseMs)}+${increment}`;
}

/** On a slow clock the players are expected to be away between moves. */
export const isSlow = (time: TimeControl): boolean => time.baseMs >= HOUR;
