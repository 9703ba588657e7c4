import {
  type Color,
  colorOfMove,
  indexOf,
  isOnBoard,
  isPoint,
  isRefusal,
  joinNotes,
  type Move,
  type Note,
  pointAt,
  readAct,
} from '../rules/index.js';
import { playersNamed, quoted, readSize, ruleNamed, unreadableMove } from './fields.js';
import { nearestNotes } from './nearest.js';
import { readResult } from './results.js';
import { sabaki } from './sabaki.js';
import { setUp } from './setup.js';
import { type Chapter, chaptersOf } from './sgf-chapters.js';
import { noteIn, pointsIn } from './sgf-notes.js';
import { type Change, type Scan, SETUP_PROPERTIES, scanGame } from './sgf-scan.js';
import { type Property, propertiesAt } from './sgf-tokens.js';
import { type Draft, type Fault, MAX_MOVES, type Step } from './types.js';

/** A bracket that opens a game, not one in a title. Some programs leave out the semicolon before the root. */
export const SGF_START =
  /\(\s*(?:;[\s;]*(?:[a-z]{1,2}\s*\[|[a-z]{3,20}\[|\()|(?:GM|FF|SZ|CA|AP|ST|RU|GN|EV|PB|PW|A?B)\[)/i;

const COLOR_CODES: Readonly<Record<string, Color>> = { B: 'black', W: 'white', 1: 'black', 2: 'white' };
const STRAY_MOVE = /;\s{0,9}[BW]\[[a-z]{2}\].{0,20}/;
/** Some servers name the rule only in the title, as in `ann-bob : RIF rule`. */
const RULE_IN_TITLE = /\S{1,20}(?= rules?\b| ?(?:规则|規則|ルール|규칙))/i;

/** By their index on the board, in the order in which they were put down. */
type Stones = ReadonlyMap<number, Color>;

export function* readSgf(text: string, defaultSize: number): Generator<Draft | Fault> {
  const start = new RegExp(SGF_START, 'gi');
  for (let found = start.exec(text); found; ) {
    const scan = scanGame(text, found.index);
    if (isRefusal(scan)) return yield scan;
    start.lastIndex = scan.end;
    found = start.exec(text);
    // A bracket too many has ended the game early.
    const stray = STRAY_MOVE.exec(text.slice(scan.end, found?.index));
    if (stray) yield { refused: 'unread-text', text: quoted(stray[0]) };
    else yield* draftsOf(text, scan, defaultSize);
  }
}

function* propertiesOf(text: string, { noted = [] }: Change): Generator<Property> {
  for (const at of noted) yield* propertiesAt(text, at);
}

function* draftsOf(text: string, scan: Scan, defaultSize: number): Generator<Draft | Fault> {
  const { facts, root, changes, overLimit, unread } = scan;
  const fact = (name: string): string =>
    sabaki()
      .unescapeString(facts.get(name) ?? '')
      .trim();
  const size = readSize(fact('SZ') || String(defaultSize));
  if (isRefusal(size)) return yield size;
  const titled = RULE_IN_TITLE.exec(['GN', 'EV'].map(fact).join('\n'))?.[0];
  const terms = {
    ...ruleNamed(ruleNamed(fact('RU')).rule ? fact('RU') : titled?.replace(/^\d+$/, '')),
    // Both belong to renju's openings.
    ...((facts.has('QPR') || facts.has('5A')) && { likelyRule: 'renju' as const }),
    players: playersNamed(fact('PB'), fact('PW')),
  };
  const noted = [root, ...changes].filter((change) => change.noted);
  const { notes, notesLeftOut } = nearestNotes(noted, (change) => noteIn(propertiesOf(text, change), size));
  const lastOfMain = changes.findLast(({ isMain }) => isMain) ?? root;

  const stonesOf = new Map<Chapter, Stones | Fault>();
  let carried: Note | undefined;
  let toMove: Color | undefined;
  for (const chapter of chaptersOf(scan)) {
    const { start, from, main, variations, next } = chapter;
    const stones = stonesAt(text, chapter, (from && stonesOf.get(from.chapter)) ?? new Map(), size);
    if (next) stonesOf.set(chapter, stones);
    const note = joinNotes(carried, notes.get(start));
    for (const { name, value } of propertiesOf(text, start)) {
      if (name === 'PL') toMove = COLOR_CODES[value.trim().toUpperCase()];
    }
    // Without moves, it only leads to the next, unless each is a diagram with words of its own.
    if (next && main.length + variations.length === 0 && !(from && note && notes.has(next.start))) {
      carried = note;
      continue;
    }
    const draft = isRefusal(stones) ? stones : draftOf(chapter, stones, size, toMove, notes, note);
    const declared = (main.at(-1) ?? start) === lastOfMain ? readResult(fact('RE')) : undefined;
    yield isRefusal(draft)
      ? draft
      : { ...draft, ...terms, declared, leftOut: { overLimit, notes: notesLeftOut, unread } };
    carried = toMove = undefined;
  }
}

function stonesAt(text: string, { start, from }: Chapter, before: Stones | Fault, size: number): Stones | Fault {
  if (isRefusal(before)) return before;
  const stones = new Map(before);
  for (const { name, value } of from?.moves ?? []) {
    const move = readMove(value, size) ?? undefined;
    if (isPoint(move) && isOnBoard(size, move)) stones.set(indexOf(size, move), COLOR_CODES[name]);
  }
  let count = 0;
  for (const { name, value } of propertiesAt(text, start.at)) {
    if (!SETUP_PROPERTIES.has(name) || value.trim() === '') continue;
    const points = pointsIn(value, size);
    count += points?.length ?? 0;
    if (!points || count > MAX_MOVES) return { refused: 'unread-text', text: quoted(`${name}[${value}]`) };
    for (const point of points) {
      if (name === 'AE') stones.delete(indexOf(size, point));
      else stones.set(indexOf(size, point), COLOR_CODES[name[1]]);
    }
  }
  return stones;
}

function draftOf(
  { start, from, main, variations }: Chapter,
  stones: Stones,
  size: number,
  toMove: Color | undefined,
  notes: ReadonlyMap<Change, Note>,
  firstNote: Note | undefined,
): Draft | Fault {
  const first = main.at(0) ?? variations.at(0);
  if (from && stones.size === 0 && !first) return { refused: 'setup-stones' };
  const own = (wanted: Color): Move[] =>
    [...stones].flatMap(([index, color]) => (color === wanted ? pointAt(size, index) : []));
  const turn = first ? COLOR_CODES[first.name] : toMove;
  const { moves: placed, setup = 0 } = setUp({ size, moves: [] }, { black: own('black'), white: own('white') }, turn);

  const moves = [...placed];
  for (const change of main) {
    const move = moveOf(change, moves.length, setup, size);
    if (isRefusal(move)) return move;
    moves.push(move);
  }
  const steps = variations.map((change): Step => {
    const depth = setup + change.depth - start.depth - 1;
    const move = moveOf(change, depth, setup, size);
    return { depth, move: isRefusal(move) ? null : move, note: notes.get(change) };
  });
  const mainNotes = [...placed.map(() => undefined), firstNote, ...main.map((change) => notes.get(change))];
  return { size, moves, setup, steps, notes: mainNotes };
}

function moveOf({ name, value }: Change, index: number, setup: number, size: number): Move | Fault {
  const move = readMove(value, size);
  if (!move) return unreadableMove(index - setup, `${name}[${value}]`);
  const color = COLOR_CODES[name];
  return color === colorOfMove(index) ? move : { refused: 'out-of-turn', number: index - setup + 1, color };
}

function readMove(written: string, size: number): Move | null {
  const value = written.toLowerCase();
  // `tt` is the old way to pass, on boards too small to have that point.
  if (value === '' || value === 'pass' || (value === 'tt' && size < 20)) return 'pass';
  const [x, y] = sabaki().parseVertex(value);
  if (x >= 0 && y >= 0) return { x, y: size - 1 - y };
  const named = readAct(value) ?? undefined;
  return isPoint(named) ? named : null;
}
