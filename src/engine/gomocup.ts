import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import {
  CELL,
  colorOfMove,
  DEFAULT_SIZE,
  indexOf,
  isOnBoard,
  MAX_SIZE,
  MIN_SIZE,
  otherColor,
  type Point,
  pointAt,
  positionOf,
  type Rule,
} from '../rules/index.js';
import { candidates, loadBoard, type Setup } from './board.js';
import { answerSwap2 } from './gomocup-swap2.js';
import { search } from './search.js';

const ABOUT = 'name="gomoku-discord", version="1.0", author="Gomoku for Discord contributors"';
const PROTOCOL_RULES = ['caro', 'renju', 'standard', 'freestyle'] as const;
const OWN = 1;
const OPPOSING = 2;
/** Kept back from each turn for the pipe and for a busy machine. */
const MARGIN_MS = 3;
const WARM_UP_NODES = 30_000;
/** A match's remaining time is spread as if this many moves were always left. */
const MOVES_TO_PLAN_FOR = 15;

const warmed = new Set<Rule>();

/** The protocol's rule is a bit mask: 1 exactly five, 2 continuous game, 4 renju, 8 caro. */
function ruleOf(mask: number): Rule {
  if (mask & 4) return 'renju';
  if (mask & 8) return 'caro';
  return mask & 1 ? 'standard' : 'freestyle';
}

/** Builds a rule set's network and gets the search compiled, which would otherwise take most of a short first turn. */
function warmUp(rule: Rule): void {
  if (warmed.has(rule)) return;
  warmed.add(rule);
  const stones = [
    { x: 3, y: 3 },
    { x: 5, y: 4 },
  ];
  search(positionOf(rule, DEFAULT_SIZE, stones), { nodes: WARM_UP_NODES });
}

const writePoint = ({ x, y }: Point): string => `${x},${y}`;

/** One engine's side of the protocol. It knows stones as its own or the opponent's, and works out the colours. */
class Brain {
  #size = 0;
  #stones = new Uint8Array(0);
  /** A BOARD or SWAP2BOARD command, until its DONE. */
  #listing: { command: string; lines: string[] } | null = null;
  #lastSearched = '';
  readonly #info = new Map<string, number>();

  /** The answer to a line, if it has one. */
  hear(line: string): string | null {
    const [word, ...rest] = line.split(/\s+/);
    const command = word.toUpperCase();
    if (this.#listing) {
      if (command === 'DONE') return this.#endListing(this.#listing);
      this.#listing.lines.push(line);
      return null;
    }
    const argument = rest.join('');
    switch (command) {
      case 'ABOUT':
        return ABOUT;
      case 'INFO':
        if (rest.length === 2 && Number.isFinite(Number(rest[1])))
          this.#info.set(rest[0].toLowerCase(), Number(rest[1]));
        return null;
      case 'START':
        return this.#start(Number(argument));
      case 'RECTSTART': {
        const [width, height] = argument.split(',').map(Number);
        return width === height ? this.#start(width) : 'ERROR the board must be square';
      }
      case 'BOARD':
      case 'SWAP2BOARD':
        this.#listing = { command, lines: [] };
        return null;
      case 'RESTART':
      case 'BEGIN':
      case 'TURN':
      case 'TAKEBACK':
        return this.#size === 0 ? 'ERROR send START first' : this.#inGame(command, argument);
      default:
        return `UNKNOWN ${word} is not a command`;
    }
  }

  #start(size: number): string {
    if (!Number.isInteger(size) || size < MIN_SIZE || size > MAX_SIZE) {
      return `ERROR the size must be from ${MIN_SIZE} to ${MAX_SIZE}`;
    }
    // The rule may not be told until the clock is running.
    for (const rule of PROTOCOL_RULES) warmUp(rule);
    this.#size = size;
    this.#stones = new Uint8Array(size * size);
    this.#lastSearched = '';
    return 'OK';
  }

  #inGame(command: string, argument: string): string {
    if (command === 'RESTART') return this.#start(this.#size);
    if (command === 'BEGIN') return this.#move();
    const at = this.#indexIn(argument);
    if (at === null) return `ERROR ${argument} is not a point on the board`;
    const isTakeback = command === 'TAKEBACK';
    if (isTakeback === (this.#stones[at] === 0)) return `ERROR ${argument} is ${isTakeback ? 'empty' : 'taken'}`;
    this.#stones[at] = isTakeback ? 0 : OPPOSING;
    return isTakeback ? 'OK' : this.#move();
  }

  #indexIn(text: string): number | null {
    const [, x, y] = /^(\d+)\s*,\s*(\d+)(?:\s*,|$)/.exec(text) ?? [];
    const point = { x: Number(x), y: Number(y) };
    return isOnBoard(this.#size, point) ? indexOf(this.#size, point) : null;
  }

  #endListing({ command, lines }: { command: string; lines: readonly string[] }): string {
    this.#listing = null;
    if (this.#size === 0) return 'ERROR send START first';
    return command === 'BOARD' ? this.#setUp(lines) : this.#swap2(lines);
  }

  #swap2(lines: readonly string[]): string {
    const size = this.#size;
    const given = lines.map((line) => this.#indexIn(line));
    const wrong = given.findIndex((at, order) => at === null || given.indexOf(at) < order);
    if (wrong >= 0) return `ERROR ${lines[wrong]} is not a free point on the board`;
    if (![0, 3, 5].includes(lines.length)) return 'ERROR swap2 is asked with 0, 3 or 5 stones';
    const stones = given.map((at) => pointAt(size, Number(at)));
    const { points, color } = answerSwap2(this.#rule, size, stones, this.#thinkMs);
    this.#stones.fill(0);
    [...stones, ...points].forEach((point, order) => {
      this.#stones[indexOf(size, point)] = colorOfMove(order + 1) === color ? OWN : OPPOSING;
    });
    this.#lastSearched = '';
    return points.map(writePoint).join(' ') || 'SWAP';
  }

  #setUp(lines: readonly string[]): string {
    const stones = new Uint8Array(this.#size ** 2);
    for (const line of lines) {
      const at = this.#indexIn(line);
      const owner = Number(line.split(',')[2]);
      if (at === null || (owner !== OWN && owner !== OPPOSING)) return `ERROR ${line} is not a stone on the board`;
      if (stones[at] !== 0) return `ERROR ${line} is taken`;
      stones[at] = owner;
    }
    this.#stones = stones;
    return this.#move();
  }

  #move(): string {
    const count = (owner: number): number => this.#stones.filter((stone) => stone === owner).length;
    const toMove = count(OWN) < count(OPPOSING) ? 'white' : 'black';
    const cells = this.#stones.map((stone) => stone && CELL[stone === OWN ? toMove : otherColor(toMove)]);
    const firstEmpty = cells.indexOf(0);
    if (firstEmpty < 0) return 'ERROR there is no legal move';
    // The protocol has no pass, and a manager waits for a point even when only barred ones are left.
    const point =
      this.#think({ rule: this.#rule, toMove, board: { size: this.#size, cells } }) ?? pointAt(this.#size, firstEmpty);
    this.#stones[indexOf(this.#size, point)] = OWN;
    return writePoint(point);
  }

  get #rule(): Rule {
    return ruleOf(this.#info.get('rule') ?? 0);
  }

  get #thinkMs(): number {
    const hasMatchClock = this.#info.get('timeout_match') !== 0;
    const left =
      (hasMatchClock ? (this.#info.get('time_left') ?? this.#info.get('timeout_match')) : undefined) ?? Infinity;
    const turn = Math.min(this.#info.get('timeout_turn') ?? 3000, left / MOVES_TO_PLAN_FOR);
    return Math.max(1, turn * 0.98 - MARGIN_MS);
  }

  #think(position: Setup): Point | null {
    if (this.#stones.every((stone) => stone === 0)) return { x: this.#size >> 1, y: this.#size >> 1 };
    const remember = this.#lastSearched === position.rule;
    this.#lastSearched = position.rule;
    loadBoard(position);
    return search(position, {
      ms: this.#thinkMs,
      nodes: this.#info.get('max_node') || undefined,
      depth: candidates().length === 1 ? 1 : this.#info.get('max_depth') || undefined,
      tableBytes: (this.#info.get('max_memory') || Infinity) - process.memoryUsage.rss(),
      remember,
    }).move;
  }
}

/** Plays over the Gomocup protocol until END, or the end of `input`. */
export async function runGomocup(input: Readable, output: Writable): Promise<void> {
  const brain = new Brain();
  const lines = createInterface({ input, crlfDelay: Infinity });
  for await (const text of lines) {
    const line = text.trim();
    if (line.toUpperCase() === 'END') break;
    const answer = line === '' ? null : brain.hear(line);
    if (answer !== null) output.write(`${answer}\n`);
  }
  lines.close();
}
