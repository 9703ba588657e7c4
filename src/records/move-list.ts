import { type Move, writeAct, writeActs } from '../rules/index.js';
import { linesOf, unreadableMove } from './fields.js';
import { foldLine, movesOf, type Word, wordsOf } from './move-words.js';
import { type Draft, type Fault, MAX_MOVES, type WriteRefusal } from './types.js';

const LINK = /(?:gomocalc\.com[\w/.-]{0,30}#\/?|playok\.com\/p\/\?g=gm\+)([a-z\d]*)/i;
const MOVES_LABEL = /^[^\p{L}\p{N}\n]{0,9}moves[^\p{L}\p{N}\n]{0,3}[:：]/imu;
const LABELLED_MOVES = new RegExp(`${MOVES_LABEL.source}\\P{L}{0,12}[a-z]\\d`, 'imu');
const MISTYPED_POINT = /^(?:[a-z]{2}\d{1,2}|[a-z]\d+|\d{1,2}[a-z]|[^a-z]\d{1,2})$/;
/** More lines of prose than this in a row, and the file is something else. */
const MOST_PROSE = 200;
/** In words and moves. Lines that run on past this are a game each, or no game. */
const LONGEST_GAME = 10 * MAX_MOVES;

interface Line {
  readonly words: readonly Word[];
  readonly moves: readonly Move[];
  readonly isLink: boolean;
  /** Numbered 1, labelled `Moves:`, or a link. */
  readonly opensGame: boolean;
}

export function* readMoveList(text: string, size: number): Generator<Draft | Fault> {
  // What stands above a `Moves:` label, such as a text board, may name points that are not moves.
  const body = text.slice(Math.max(0, text.search(LABELLED_MOVES)));
  let previous: string | null = null;
  for (const lines of blocksOf(body)) {
    if ('refused' in lines) return yield lines;
    for (const game of isOneGameALine(lines) ? lines.map((line) => [line]) : [lines]) {
      const moves = movesIn(game);
      const written = Array.isArray(moves) ? writeActs(moves) : '';
      // An export gives the list and then its link.
      const isEcho: boolean = game[0].isLink && written === previous;
      previous = game[0].isLink ? null : written;
      if (isEcho) continue;
      yield Array.isArray(moves) ? { size, rules: ['freestyle'], moves, players: {} } : moves;
    }
  }
}

/** Groups the lines of moves, leaving out the titles above them and the notes below. */
function* blocksOf(text: string): Generator<Line[] | Fault> {
  let block: Line[] = [];
  let prose: Line[] = [];
  let skipped = 0;
  let length = 0;
  let isCollection = false;
  for (const raw of linesOf(text)) {
    const line = readLine(raw);
    if (!holdsMoves(line)) {
      if (line.words.some(({ kind }) => kind === 'other' || kind === 'number')) prose.push(line);
      skipped++;
      if (prose.length > MOST_PROSE || skipped > 100 * MOST_PROSE) return yield { refused: 'not-a-record' };
      continue;
    }
    const isHeaded = prose.some(({ words }) => /^(game|round)$/.test(words[0].text));
    // White's first move may be numbered 1 as well.
    const isReply = !line.isLink && block.length === 1 && block[0].moves.length === 1 && !isHeaded;
    if (block.length > 0 && ((line.opensGame && !isReply) || block[0].isLink || isHeaded)) {
      yield block;
      block = [];
      length = 0;
    }
    // Words between two moves are kept, to be refused: they may be a move gone wrong.
    block.push(...(block.length > 0 ? prose : []), line);
    prose = [];
    length += line.words.length + line.moves.length;
    if (length > LONGEST_GAME || isCollection) {
      yield block;
      isCollection ||= isOneGameALine(block);
      if (!isCollection) return yield { refused: 'not-a-record' };
      block = [];
    }
  }
  // So may a last word on its own, numbered or not, where a note has several.
  const last = prose[0]?.words.filter((word) => word.kind !== 'number' || !word.marked);
  if (block.length > 0) yield last?.length === 1 ? [...block, prose[0]] : block;
}

function readLine(raw: string): Line {
  const link = LINK.exec(raw)?.[1];
  const folded = foldLine(link ?? raw);
  let words = wordsOf(folded);
  const colon = folded.lastIndexOf(':');
  const isLabelled = MOVES_LABEL.test(folded);
  if (colon > 0 && !isLabelled && words[0]?.kind !== 'moves') {
    // `Alice vs Bob: h8 i9 j10`
    const label = wordsOf(folded.slice(0, colon));
    const rest = wordsOf(folded.slice(colon + 1));
    if (label.some(({ kind }) => kind === 'other') && movesOf(label).length < 2 && movesOf(rest).length > 1)
      words = rest;
  }
  const isLink = link !== undefined;
  const isFirst = words[0]?.kind === 'number' && words[0].text === '1' && words[1]?.kind !== 'choice';
  return { words, moves: movesOf(words), isLink, opensGame: isLink || isLabelled || isFirst };
}

/** A title may name a point, as in `Club night, table B2`. It does not start with one, nor mostly consist of them. */
function holdsMoves({ words, moves }: Line): boolean {
  const telling = words.filter(({ kind }) => kind === 'moves' || kind === 'other');
  const slips = telling.filter(({ kind, text }) => kind === 'other' && MISTYPED_POINT.test(text)).length;
  const prose = telling.filter(({ kind }) => kind === 'other').length - slips;
  if (moves.length <= 4 && telling.some(({ text }) => text === 'vs')) return false;
  if (telling[0]?.kind === 'moves' && (words[0].kind !== 'remark' || prose === 0)) return true;
  return moves.length + slips > (prose === 0 ? 0 : Math.max(prose, 2));
}

const isWholeGame = ({ words, moves }: Line): boolean => moves.length >= 3 && words[0].kind === 'moves';

/** Lines are one wrapped game, unless they all open alike, or are all run together and repeat a point. */
function isOneGameALine(lines: readonly Line[]): boolean {
  if (lines.length < 2 || !lines.every(isWholeGame)) return false;
  if (new Set(lines.map(({ moves }) => writeAct(moves[0]))).size === 1) return true;
  if (lines.some(({ words }) => words.length > 1)) return false;
  const points = lines.flatMap(({ moves }) => moves.filter((move) => move !== 'pass'));
  return new Set(points.map(writeAct)).size < points.length;
}

function movesIn(lines: readonly Line[]): Move[] | Fault {
  const moves: Move[] = [];
  for (const line of lines) {
    for (const [index, word] of line.words.entries()) {
      if (moves.length >= MAX_MOVES) return moves;
      if (word.kind === 'moves') moves.push(...word.moves);
      if (word.kind === 'other') return unreadableMove(moves.length, word.text);
      if (word.kind !== 'number' || word.marked) continue;
      const isInStep = [moves.length + 1, moves.length / 2 + 1].includes(Number(word.text));
      if (!isInStep && (index > 0 || line.moves.length === 0)) return unreadableMove(moves.length, word.text);
    }
  }
  return moves;
}

/** A move list holds neither rule nor size. */
export const writeMoveList = (score: { readonly moves: readonly Move[] }): string => writeActs(score.moves);

export function writeGomocalcLink({ moves }: { readonly moves: readonly Move[] }): string | WriteRefusal {
  const pass = moves.indexOf('pass');
  if (pass >= 0) return { refused: 'cannot-hold-pass', format: 'gomocalc', number: pass + 1 };
  return `https://www.gomocalc.com/#/${moves.map(writeAct).join('')}`;
}
