import sabaki from '@sabaki/sgf';
import { type Color, colorOfMove, isPoint, isRefusal, type Move, readAct } from '../rules/index.js';
import { playersNamed, readSize, ruleNamed, unreadableMove } from './fields.js';
import { type Stones, setUp } from './setup.js';
import { type Scan, type Stone, scanGame } from './sgf-scan.js';
import { type Declared, type Draft, type Fault, MAX_MOVES, type Step } from './types.js';

/** A bracket that opens a game, not one in a title. Some programs leave out the semicolon before the root. */
export const SGF_START =
  /\(\s*(?:;[\s;]*(?:[a-z]{1,2}\s*\[|[a-z]{3,20}\[|\()|(?:GM|FF|SZ|CA|AP|ST|RU|GN|EV|PB|PW|A?B)\[)/i;

const COLOR_CODES: Readonly<Record<string, Color>> = { B: 'black', W: 'white', 1: 'black', 2: 'white' };
const REASONS: Readonly<Record<string, Declared['by']>> = { R: 'resign', T: 'timeout', F: 'forfeit' };

export function* readSgf(text: string, defaultSize: number): Generator<Draft | Fault> {
  const start = new RegExp(SGF_START, 'gi');
  for (let found = start.exec(text); found; found = start.exec(text)) {
    const scan = scanGame(text, found.index);
    if (isRefusal(scan)) return yield scan;
    yield draftOf(scan, defaultSize);
    start.lastIndex = scan.end;
  }
}

const isMove = ({ name }: Stone): boolean => name.length === 1;

function draftOf({ facts, stones, mainLength, overLimit }: Scan, defaultSize: number): Draft | Fault {
  const fact = (name: string): string => sabaki.unescapeString(facts.get(name) ?? '').trim();
  const size = readSize(fact('SZ') || String(defaultSize));
  if (isRefusal(size)) return size;

  const main = stones.slice(0, Math.min(mainLength, MAX_MOVES));
  const firstMove = main.findIndex(isMove);
  const setupEnd = firstMove < 0 ? main.length : firstMove;
  const placed = setupStones(main.slice(0, setupEnd), size);
  if (isRefusal(placed)) return placed;
  const start = setUp({ size, moves: [] }, placed, COLOR_CODES[main[firstMove]?.name ?? fact('PL').toUpperCase()]);
  if (isRefusal(start)) return start;

  const moves = [...start.moves];
  for (const stone of main.slice(setupEnd)) {
    const move = moveOf(stone, moves.length, size);
    if (isRefusal(move)) return move;
    moves.push(move);
  }

  let isDetached = false;
  const steps = stones.slice(mainLength).map((stone): Step => {
    // A variation that forks before the setup is complete starts from another position, as do all after it.
    isDetached ||= stone.depth < setupEnd;
    const depth = Math.max(0, stone.depth - setupEnd + start.moves.length);
    const move = isDetached ? null : moveOf(stone, depth, size);
    return { depth, move: isRefusal(move) ? null : move };
  });
  return {
    ...start,
    ...ruleNamed(fact('RU')),
    moves,
    variations: { steps, overLimit },
    players: playersNamed(fact('PB'), fact('PW')),
    declared: declaredIn(fact('RE').toUpperCase()),
  };
}

function moveOf(stone: Stone, index: number, size: number): Move | Fault {
  if (!isMove(stone)) return { refused: 'setup-stones' };
  const move = readMove(stone.value.toLowerCase(), size);
  if (!move) return unreadableMove(index, `${stone.name}[${stone.value}]`);
  const color = COLOR_CODES[stone.name];
  return color === colorOfMove(index) ? move : { refused: 'out-of-turn', number: index + 1, color };
}

function readMove(value: string, size: number): Move | null {
  // `tt` is the old way to pass, on boards too small to have that point.
  if (value === '' || value === 'pass' || (value === 'tt' && size < 20)) return 'pass';
  const [x, y] = sabaki.parseVertex(value);
  if (x >= 0 && y >= 0) return { x, y: size - 1 - y };
  const named = readAct(value) ?? undefined;
  return isPoint(named) ? named : null;
}

function setupStones(setup: readonly Stone[], size: number): Stones | Fault {
  const stones: Record<Color, Move[]> = { black: [], white: [] };
  for (const { name, value } of setup) {
    if (name === 'AE' || !/^[a-z]{2}(:[a-z]{2})?$/i.test(value)) return { refused: 'setup-stones' };
    const own = stones[COLOR_CODES[name[1]]];
    for (const [x, y] of sabaki.parseCompressedVertices(value.toLowerCase())) own.push({ x, y: size - 1 - y });
    if (own.length > size * size) return { refused: 'setup-stones' };
  }
  return stones;
}

function declaredIn(result: string): Declared | undefined {
  if (/^(?:0|DRAW|JIGO)$/.test(result)) return { winner: null, by: 'unstated' };
  const [, winner, reason] = /^([BW]) ?\+ ?(.?)/.exec(result) ?? [];
  return winner ? { winner: COLOR_CODES[winner], by: REASONS[reason] ?? 'unstated' } : undefined;
}
