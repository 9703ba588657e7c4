// Links that carry their game. Nothing is ever fetched.
import { type Color, colorOfMove, isRefusal, type Move, otherColor } from '../rules/index.js';
import { readSize } from './fields.js';
import { onlyMoves } from './move-words.js';
import { readPlayOk } from './playok.js';
import { readStones, setUp, stonesOf } from './setup.js';
import { tidy } from './tidy.js';
import { type Draft, type Fault, MAX_MOVES } from './types.js';

/** The only board of the renju sites. */
const RENJU_SIZE = 15;
const MOST_IN_A_LINE = 1000;
const DAMAGED: Fault = { refused: 'record-damaged', format: 'link' };

type Decoder = (payload: string, size: number) => Draft | Fault;

/** Each pattern captures the part of a link that holds the game. */
const SITES: readonly [RegExp, Decoder][] = [
  [/gomocalc\.[\w/.-]{0,40}#\/?([a-z]\d[a-z\d]*)/gi, (moves, size) => gameOf(moves, { size })],
  [/playok\.com\/p\/\?g=gm(?:\+|%2b|%20)([a-z\d]+)/gi, (moves, size) => gameOf(moves, { size, rule: 'standard' })],
  [/playok\.com\/p\/\?g=gm\.([\w+/=%-]+)/gi, playOkText],
  [/renjuportal\.com\/board\/?\?(?:[\w=%-]{1,99}&){0,9}mvs?=([a-z\d]+)/gi, renjuPortal],
  [/renju-note\.com[\w/.?=&-]{0,99}#([\w:,%]+)/gi, renjuNote],
  [/(?:renjutool\.|lfz084\.)[\w/.?=&-]{0,99}#([\w&%]+)/gi, renjuTool],
];

export const LINK = /https?:\/\/\S+/gi;
export const withoutLinks = (line: string): string => line.replace(LINK, ' ');

/** The games of the links in a line, in their order. */
export function draftsLinkedIn(line: string, size: number): (Draft | Fault)[] {
  if (!line.includes('.')) return [];
  const found = SITES.flatMap(([link, decode]) => [...line.matchAll(link)].map((match) => ({ match, decode })));
  if (found.length > MOST_IN_A_LINE) return [{ refused: 'too-many-games', most: MOST_IN_A_LINE }];
  return found.sort((a, b) => a.match.index - b.match.index).map(({ match, decode }) => decode(match[1], size));
}

const unescaped = (payload: string): string =>
  payload.replace(/%([\da-f]{2})/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));

function gameOf(text: string, terms: Pick<Draft, 'size' | 'rule'>): Draft | Fault {
  const moves = onlyMoves(text);
  return isRefusal(moves) ? moves : { ...terms, moves };
}

/** PlayOK's text, in Base64. */
function playOkText(payload: string, size: number): Draft | Fault {
  const base64 = unescaped(payload).replaceAll('-', '+').replaceAll('_', '/').replaceAll('=', '');
  if (base64.length % 4 === 1 || /[^a-z\d+/]/i.test(base64)) return DAMAGED;
  const bytes = Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));
  const [draft] = readPlayOk(tidy(new TextDecoder().decode(bytes)), size);
  return draft ?? DAMAGED;
}

/** Two hex digits a move: the column, and the row from the top. */
function renjuPortal(payload: string): Draft | Fault {
  if (payload.length % 2 === 1 || /[^\da-f]/i.test(payload)) return DAMAGED;
  const pairs = payload.slice(0, 2 * MAX_MOVES).match(/../g) ?? [];
  const moves = pairs.map(
    ([x, y]): Move => ({ x: Number.parseInt(x, 16), y: RENJU_SIZE - 1 - Number.parseInt(y, 16) }),
  );
  return { size: RENJU_SIZE, moves };
}

/** `g:` the moves, `b:` and `w:` other stones, and `o:i` where White moved first. */
function renjuNote(payload: string): Draft | Fault {
  const code = unescaped(payload);
  const field = (name: string): string => new RegExp(`(?:^|,)${name}:([^,]*)`, 'i').exec(code)?.[1] ?? '';
  if (field('g') + field('b') + field('w') === '') return { refused: 'link-without-moves' };
  const moves = onlyMoves(field('g'));
  const stones = readStones(field('b'), field('w'));
  if (isRefusal(moves)) return moves;
  if (isRefusal(stones)) return stones;
  const toMove = colorOfMove(moves.length);
  if (!/i/i.test(field('o'))) return setUp({ size: RENJU_SIZE, moves }, stones, moves.length > 0 ? toMove : undefined);
  const inverted = stonesOf(moves);
  const all = { black: [...stones.black, ...inverted.white], white: [...stones.white, ...inverted.black] };
  return setUp({ size: RENJU_SIZE, moves: [] }, all, otherColor(toMove));
}

const SIDES: Readonly<Record<string, Color>> = { 1: 'black', 2: 'white' };

/** Moves, Black's other stones, White's, the size, a number to count from, and in a puzzle the side to move. */
function renjuTool(payload: string): Draft | Fault {
  const [moves, black, white, sizeText, , side] = payload.replaceAll('%26', '&').split(/[&%]/, 6);
  const size = readSize(sizeText || String(RENJU_SIZE));
  if (isRefusal(size)) return size;
  const game = gameOf(moves, { size });
  const stones = readStones(black, white);
  if (isRefusal(game)) return game;
  if (isRefusal(stones)) return stones;
  return moves || black || white ? setUp(game, stones, SIDES[side]) : { refused: 'link-without-moves' };
}
