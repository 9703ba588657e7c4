// One pass over an SGF game, which finds where its stones and notes lie.
import { quoted } from './fields.js';
import { NearestMoves, type Placed } from './nearest.js';
import { NOTE_PROPERTIES } from './sgf-notes.js';
import { type Property, tokensFrom } from './sgf-tokens.js';
import { type Fault, MAX_NESTING } from './types.js';

export const SETUP_PROPERTIES = new Set(['AB', 'AW', 'AE']);
const FACTS = new Set(['SZ', 'RU', 'PB', 'PW', 'RE', 'GN', 'EV', 'GC', 'QPR', '5A']);
/** Markup that is not kept, and texts that may be two letters long. */
const HARMLESS = /^(?:L|M|SL|DD|VW|T[BW]|A[NP]|[BW][RT]|C[AP]|DT|O[NT]|P[CL]|RO|S[OW]|US)$/;
const POINTS = /^[a-t]{2}(?:[\s,:;]?[a-t]{2}){0,400}$/;
const ONE_OR_LISTED = /^..$|[\s,:;]/;

/** A move, or a node that sets up stones. */
export interface Change extends Placed {
  /** `B`, `W` or `setup`. */
  readonly name: string;
  readonly value: string;
  /** Where its node starts. */
  readonly at: number;
  /** It goes on from the change before it in the file, and starts no variation. */
  readonly isFirst: boolean;
  /** Where the nodes start that say something of the position after it. */
  noted?: number[];
}

export interface Scan {
  /** From the main line. */
  readonly facts: ReadonlyMap<string, string>;
  /** The empty board. */
  readonly root: Change;
  /** In the file's order. */
  readonly changes: readonly Change[];
  readonly overLimit: number;
  /** The first piece that was passed over, though it may mean something. */
  readonly unread: string;
  readonly end: number;
}

/** Gomoku Quest gives an opening's three stones as `QPR`, and the move that settles the colours as `QSLW` or `QSLB`. */
function movesIn({ name, value }: Property): Property[] {
  if (name === 'B' || name === 'W') return /^\s*(resign|swap)/i.test(value) ? [] : [{ name, value }];
  if (name === 'QSLB' || name === 'QSLW') return value ? [{ name: name[3], value }] : [];
  return name === 'QPR' ? value.split(',', 9).map((point, index) => ({ name: 'BW'[index % 2], value: point })) : [];
}

const mayHoldStones = ({ name, value }: Property): boolean =>
  !HARMLESS.test(name) && !FACTS.has(name) && POINTS.test(value) && ONE_OR_LISTED.test(value);

/** Scans the game whose bracket opens at `start`. */
export function scanGame(text: string, start: number): Scan | Fault {
  const facts = new Map<string, string>();
  const nearest = new NearestMoves<Change>();
  const root: Change = { name: 'setup', value: '', at: text.length, depth: -1, isMain: true, isFirst: true };
  const forks: { readonly depth: number; readonly last?: Change }[] = [];
  let last: Change | undefined = root;
  let [depth, isMain, isFirst] = [0, true, true];
  let unread = '';
  let nodes = 0;
  let node = { at: start, isNoted: false, hasStones: false, hasSetup: false, unknown: '' };
  let before = start;

  const add = (name: string, value: string): void => {
    const change = { name, value: value.trim(), at: node.at, depth: depth++, isMain, isFirst };
    last = nearest.add(change) ? change : undefined;
    isFirst = node.hasStones = true;
  };
  const read = (property: Property): void => {
    const { name, value } = property;
    if (isMain && FACTS.has(name) && !facts.has(name)) facts.set(name, value.slice(0, 500));
    const moves = movesIn(property);
    for (const move of moves) add(move.name, move.value);
    if (moves.length > 0) return;
    if (SETUP_PROPERTIES.has(name)) {
      if (!node.hasSetup && value.trim() !== '') add('setup', '');
      node.hasSetup ||= value.trim() !== '';
    } else if (name === 'PL' || NOTE_PROPERTIES.has(name)) node.isNoted = true;
    else if (mayHoldStones(property)) node.unknown ||= quoted(`${name}[${value}]`);
  };

  for (const token of tokensFrom(text, start)) {
    if (token.kind === 'property') read(token);
    else if (token.kind === 'junk') unread ||= quoted(text.slice(before, before + 99).split(/[;()]/)[0]);
    else {
      // In a node of its own, it stands where a move would.
      if (node.unknown && isMain && !node.hasStones && nodes > 1) return { refused: 'unread-text', text: node.unknown };
      unread ||= node.unknown;
      if (node.isNoted && last) {
        last.noted ??= [];
        last.noted.push(node.at);
      }
      node = { at: token.end, isNoted: false, hasStones: false, hasSetup: false, unknown: '' };
      if (token.kind === ';') nodes++;
      else if (token.kind === '(') {
        if (forks.push({ depth, last }) > MAX_NESTING) return { refused: 'record-too-deep', most: MAX_NESTING };
      } else {
        ({ depth, last } = forks.pop() ?? { depth, last });
        isMain = isFirst = false;
        if (forks.length === 0) {
          const { kept, overLimit } = nearest.finish();
          return { facts, root, changes: kept, overLimit, unread, end: token.end };
        }
      }
    }
    before = token.end;
  }
  return { refused: 'record-cut-off' };
}
