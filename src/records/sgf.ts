import sabaki from '@sabaki/sgf';
import { type Color, colorOfMove, isPoint, isRefusal, type Move, readAct } from '../rules/index.js';
import { playersNamed, readSize, rulesNamed, titleOfRule, unreadableMove } from './fields.js';
import { type Draft, type Fault, MAX_MOVES, MAX_NESTING, type Score } from './types.js';

/** A bracket that opens a game, not one in a title. */
export const SGF_START = /\((?:[\s;]*[a-z]{1,20}\s*\[|\s*;[\s;]*[()])/i;

type Property = readonly [name: string, value: string];

const STONES = new Set(['B', 'W', 'AB', 'AW', 'AE']);
const FACTS = new Set(['SZ', 'RU', 'PB', 'PW']);

export function* readSgf(text: string, defaultSize: number): Generator<Draft | Fault> {
  const start = new RegExp(SGF_START, 'gi');
  for (let found = start.exec(text); found; found = start.exec(text)) {
    const line = mainLine(text, found.index);
    if (isRefusal(line)) return yield line;
    yield draftOf(line.facts, line.stones, defaultSize);
    start.lastIndex = line.end;
  }
}

interface MainLine {
  readonly facts: Map<string, string>;
  readonly stones: Property[];
  readonly end: number;
}

/**
 * Scans one game. Its main line is all that comes before the first `)`, so no tree is built: @sabaki/sgf's parser
 * builds one by recursion, which takes seconds on a large file and overflows the stack on a deep one.
 */
function mainLine(text: string, start: number): MainLine | Fault {
  const facts = new Map<string, string>();
  const stones: Property[] = [];
  let depth = 0;
  let isMain = true;
  let name = '';
  let gapStart = start;
  for (let at = start; at < text.length; at++) {
    const char = text[at];
    if (char === '(' && ++depth > MAX_NESTING) return { refused: 'record-too-deep', most: MAX_NESTING };
    if (char === ')') {
      if (--depth === 0) return { facts, stones, end: at + 1 };
      isMain = false;
    }
    if (char !== '[') continue;
    const open = at;
    for (at++; at < text.length && text[at] !== ']'; at++) if (text[at] === '\\') at++;
    if (isMain) {
      name = nameEnding(text.slice(gapStart, open)) ?? name;
      if (STONES.has(name) && stones.length < MAX_MOVES) stones.push([name, text.slice(open + 1, at).trim()]);
      if (FACTS.has(name) && !facts.has(name)) facts.set(name, text.slice(open + 1, Math.min(at, open + 500)));
    }
    gapStart = at + 1;
  }
  return { refused: 'record-cut-off' };
}

/** The property named just before a value, or null where the value is one more for the last property. */
function nameEnding(gap: string): string | null {
  const before = gap.trimEnd();
  if (before === '') return null;
  const name = /[a-z]*$/i.exec(before.slice(-20))?.[0] ?? '';
  // Old files spell names out, as in `AddBlack`, where only the capitals count.
  return name.length > 2 ? name.replace(/[a-z]/g, '') : name.toUpperCase();
}

function draftOf(facts: Map<string, string>, stones: Property[], defaultSize: number): Draft | Fault {
  const fact = (name: string): string => sabaki.unescapeString(facts.get(name) ?? '');
  const size = readSize(fact('SZ').trim() || String(defaultSize));
  if (isRefusal(size)) return size;

  const firstMove = stones.findIndex(([name]) => name.length === 1);
  const setupEnd = firstMove < 0 ? stones.length : firstMove;
  const moves = setupMoves(stones.slice(0, setupEnd), size);
  if (isRefusal(moves)) return moves;
  const setup = moves.length;
  for (const [name, value] of stones.slice(setupEnd)) {
    if (name.length > 1) return { refused: 'setup-stones' };
    if (/^(resign|swap)/i.test(value)) continue;
    const move = readMove(value.toLowerCase(), size);
    if (!move) return unreadableMove(moves.length, `${name}[${value}]`);
    const color = name === 'B' ? 'black' : 'white';
    if (color !== colorOfMove(moves.length)) return { refused: 'out-of-turn', number: moves.length + 1, color };
    moves.push(move);
  }
  return { size, rules: rulesNamed(fact('RU')), moves, setup, players: playersNamed(fact('PB'), fact('PW')) };
}

function readMove(value: string, size: number): Move | null {
  // `tt` is the old way to pass, on boards too small to have that point.
  if (value === '' || value === 'pass' || (value === 'tt' && size < 20)) return 'pass';
  const [x, y] = sabaki.parseVertex(value);
  if (x >= 0 && y >= 0) return { x, y: size - 1 - y };
  const named = readAct(value) ?? undefined;
  return isPoint(named) ? named : null;
}

/** Setup stones become alternate moves, where their numbers allow it. */
function setupMoves(properties: Property[], size: number): Move[] | Fault {
  const stones: Record<Color, Move[]> = { black: [], white: [] };
  for (const [name, value] of properties) {
    if (value === '') continue;
    if (name === 'AE' || !/^[a-z]{2}(:[a-z]{2})?$/i.test(value)) return { refused: 'setup-stones' };
    const own = stones[name === 'AB' ? 'black' : 'white'];
    for (const [x, y] of sabaki.parseCompressedVertices(value.toLowerCase())) own.push({ x, y: size - 1 - y });
    if (own.length > size * size) return { refused: 'setup-stones' };
  }
  const { black, white } = stones;
  if (black.length !== white.length && black.length !== white.length + 1) return { refused: 'setup-stones' };
  return black.flatMap((stone, index) => [stone, ...white.slice(index, index + 1)]);
}

export interface SgfScore extends Score {
  /** How the game ended, on the board or off it. `by` is kept for `resign` and `timeout`. */
  readonly result?: { readonly winner: Color | null; readonly by?: string } | null;
}

const ENDINGS: Readonly<Record<string, string>> = { resign: 'R', timeout: 'T' };

export function writeSgf({ rule, size, moves, players, result }: SgfScore): string {
  const { black, white } = playersNamed(players?.black, players?.white);
  const outcome = result && (result.winner ? `${letterOf(result.winner)}+${ENDINGS[result.by ?? ''] ?? ''}` : '0');
  const root = { FF: 4, GM: 4, CA: 'UTF-8', SZ: size, RU: titleOfRule(rule), PB: black, PW: white, RE: outcome };
  const header = Object.entries(root).map(([name, value]) => (value ? `${name}[${sabaki.escapeString(value)}]` : ''));
  const nodes = moves.map((move, index) => {
    const vertex = move === 'pass' ? '' : sabaki.stringifyVertex([move.x, size - 1 - move.y]);
    return `${index % 10 === 0 ? '\n' : ''};${letterOf(colorOfMove(index))}[${vertex}]`;
  });
  return `(;${header.join('')}${nodes.join('')})\n`;
}

const letterOf = (color: Color): string => (color === 'black' ? 'B' : 'W');
