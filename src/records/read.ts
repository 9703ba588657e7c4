import { DEFAULT_SIZE, isRefusal } from '../rules/index.js';
import { C5_START, readC5 } from './c5.js';
import { decode } from './decode.js';
import { readSize } from './fields.js';
import { judge } from './judge.js';
import { LINK } from './links.js';
import { readMoveList } from './move-list.js';
import { otherFormatOf } from './other-formats.js';
import { PLAYOK_START, readPlayOk } from './playok.js';
import { PSQ_START, readPsq } from './psq.js';
import { isRenLib, readRenLib } from './renlib.js';
import { readSgf, SGF_START } from './sgf.js';
import {
  type Draft,
  type Fault,
  type GameRecord,
  MAX_RECORD_BYTES,
  type ReadOptions,
  type RecordRefusal,
} from './types.js';
import { isPos, readPos, readSav, SAV_START } from './yixin.js';

/** Bounds how long `readRecords` can hold up the event loop. */
const MAX_GAMES = 200;

type Reader = (text: string, defaultSize: number) => Generator<Draft | Fault>;

const MARKED_FORMATS: readonly [RegExp, Reader][] = [
  [SGF_START, readSgf],
  [PSQ_START, readPsq],
  [PLAYOK_START, readPlayOk],
  [C5_START, readC5],
  [SAV_START, readSav],
];

/** Every game of a record, at least one, or the first fault. Use `eachRecord` for more than 200 games. */
export function readRecords(input: Uint8Array | string, options: ReadOptions = {}): GameRecord[] | RecordRefusal {
  const games: GameRecord[] = [];
  for (const game of eachRecord(input, options)) {
    if (isRefusal(game)) return game;
    if (games.push(game) > MAX_GAMES) return { refused: 'too-many-games', most: MAX_GAMES };
  }
  return games;
}

/** Judges games only as they are asked for, and goes on past a bad one where it can. Yields at least once. */
export function* eachRecord(
  input: Uint8Array | string,
  options: ReadOptions = {},
): Generator<GameRecord | RecordRefusal, void> {
  const drafts = draftsOf(input, options);
  let current = drafts.next();
  for (let game = 1; !current.done; game++) {
    const verdict = isRefusal(current.value) ? current.value : judge(current.value, options);
    current = drafts.next();
    yield isRefusal(verdict) && (game > 1 || !current.done) ? { ...verdict, game } : verdict;
  }
}

function* draftsOf(input: Uint8Array | string, options: ReadOptions): Generator<Draft | Fault, void> {
  const isText = typeof input === 'string';
  if (input.length > MAX_RECORD_BYTES || (isText && new TextEncoder().encode(input).length > MAX_RECORD_BYTES)) {
    return yield { refused: 'record-too-big', megabytes: MAX_RECORD_BYTES / 2 ** 20 };
  }
  const size = readSize(String(options.size ?? DEFAULT_SIZE));
  if (isRefusal(size)) return yield size;
  if (!isText && isRenLib(input)) return yield readRenLib(input);
  if (!isText && isPos(input)) return yield readPos(input);

  const decoded = decode(input);
  const { text } = decoded;
  if (text.trim() === '') return yield { refused: 'empty-record' };
  const { at, read } = readerFor(text);
  const format = otherFormatOf(decoded, at);
  if (format) return yield { refused: 'other-format', format };
  const drafts = read(text, size);
  const first = drafts.next();
  yield first.done ? { refused: text.search(LINK) < 0 ? 'not-a-record' : 'link-without-moves' } : first.value;
  yield* drafts;
}

/** The format whose mark comes first: a later mark may be part of a name or a comment. */
function readerFor(text: string): { at: number; read: Reader } {
  const found = MARKED_FORMATS.map(([mark, read]) => ({ at: text.search(mark), read })).filter(({ at }) => at >= 0);
  return found.sort((a, b) => a.at - b.at)[0] ?? { at: text.length, read: readMoveList };
}
