// Which lines of a move list make one game.

import {
  boardOf,
  colorOfMove,
  isOnBoard,
  isPoint,
  MAX_SIZE,
  type Move,
  winningLine,
  writeAct,
} from '../rules/index.js';
import { holdsMoves, isSlip, type Line, readLine } from './list-lines.js';
import { endsGame } from './move-words.js';
import { type Fault, MAX_MOVES } from './types.js';

/** More lines of prose than this in a row, and the file is something else. */
const MOST_PROSE = 200;
/** In words and moves. Lines that run on past this are many games, or no game. */
const LONGEST_GAME = 10 * MAX_MOVES;

const HEADING = /^(game|round)$/;

/** At least one line. */
export type Game = readonly Line[];

const lengthOf = (lines: readonly Line[]): number =>
  lines.reduce((sum, { words, moves }) => sum + words.length + moves.length, 0);

/** Each game's lines, without the titles above them and the notes below. */
export function* gamesIn(text: string, size: number): Generator<Game | Fault> {
  let block: Line[] = [];
  let prose: Line[] = [];
  let above: Line | undefined;
  let skipped = 0;
  let length = 0;
  for (const [, gap, raw] of text.trim().matchAll(/(\s*)(\S[^\n]*)/g)) {
    const read = readLine(raw.trimEnd(), gap.indexOf('\n') !== gap.lastIndexOf('\n'), size);
    // A colour on a line of its own labels the next.
    const isUnderColor =
      above?.words[0]?.kind === 'color' && above.words.every(({ text }, at) => !at || text === 'stones');
    const line = above && isUnderColor ? { ...read, words: [above.words[0], ...read.words] } : read;
    above = read;
    if (!holdsMoves(read)) {
      if (read.words.some(({ kind }) => kind === 'other' || kind === 'number')) prose.push(read);
      if (prose.length > MOST_PROSE || ++skipped > 100 * MOST_PROSE) return yield { refused: 'not-a-record' };
      continue;
    }
    const isHeaded = prose.some(({ words }) => HEADING.test(words[0].text));
    // White's first move may be numbered 1 as well.
    const isReply = !line.linked && block.length === 1 && block[0].moves.length === 1;
    const last = block.at(-1);
    if (last && ((line.opensGame && !isReply) || last.linked || last.extraStones || isHeaded)) {
      yield* split(block).map(tidy);
      block = [];
      length = 0;
    }
    // Words between two moves are kept, to be refused: they may be a move gone wrong.
    const added = [...(block.length > 0 ? prose : []), line];
    block.push(...added);
    prose = [];
    length += lengthOf(added);
    if (length > LONGEST_GAME) {
      // The later half stays, as evidence of how the lines still to come divide.
      const parts = split(block);
      yield* parts.splice(0, Math.ceil(parts.length / 2)).map(tidy);
      if (parts.length === 0) return yield { refused: 'not-a-record' };
      block = parts.flatMap(({ lines }) => lines);
      length = lengthOf(block);
    }
  }
  if (block.length === 0) return;
  const parts = split(block);
  // So may a last word on its own, numbered or not, where a note has several.
  const lastWords = prose[0]?.words.filter((word) => word.kind !== 'number' || !word.marked);
  yield* parts.length === 1 && lastWords?.length === 1 ? [[...block, prose[0]]] : parts.map(tidy);
}

interface Part {
  readonly lines: readonly Line[];
  /** A line of a collection, which may carry names, a number or a result. */
  readonly isEntry: boolean;
}

/** Lines are one wrapped game, unless their paragraphs, or they themselves, are plainly a game each. */
function split(block: readonly Line[]): Part[] {
  const paragraphs: Line[][] = [];
  for (const [index, line] of block.entries()) {
    if (!holdsMoves(line)) continue;
    if (index === 0 || line.followsBlank || !holdsMoves(block[index - 1])) paragraphs.push([]);
    paragraphs[paragraphs.length - 1].push(line);
  }
  const isByParagraph = paragraphs.some((lines) => lines.length > 1) && areSeparateGames(paragraphs);
  return (isByParagraph ? paragraphs : [block]).flatMap((lines): Part[] => {
    const singles = lines.filter(holdsMoves).map((line) => [line]);
    return areSeparateGames(singles)
      ? singles.map((one) => ({ lines: one, isEntry: true }))
      : [{ lines, isEntry: false }];
  });
}

/** One repeated point among many lines is a slip in one game. It takes most of them to make a collection. */
function areSeparateGames(groups: readonly Game[]): boolean {
  const movesIn = (lines: Game): Move[] => lines.flatMap(({ moves }) => moves);
  const games = groups.filter((lines) => movesIn(lines).length >= 3);
  const isRunTogether = groups.every((lines) => lines.length === 1 && lines[0].words.length === 1);
  if (games.length < 2 || (!isRunTogether && games.length < 0.75 * groups.length)) return false;
  const isEnded = (lines: Game): boolean => endsGame(lines.at(-1)?.words.at(-1)) || endsInFive(movesIn(lines));
  const seen = new Set<string>();
  let breaks = 0;
  for (const [index, lines] of games.entries()) {
    const points = movesIn(lines).filter(isPoint).map(writeAct);
    const isApart = index > 0 && (isEnded(games[index - 1]) || HEADING.test(lines[0].label ?? ''));
    if (isApart || points.some((point) => seen.has(point))) breaks++;
    for (const point of points) seen.add(point);
  }
  return breaks > (isRunTogether ? 0 : (games.length - 1) / 2);
}

function endsInFive(moves: readonly Move[]): boolean {
  const last = moves[moves.length - 1];
  if (!isPoint(last) || !moves.every((move) => !isPoint(move) || isOnBoard(MAX_SIZE, move))) return false;
  return winningLine('standard', boardOf(MAX_SIZE, moves), last, colorOfMove(moves.length - 1)) !== null;
}

/** Drops what stands round an entry's moves, unless it may be a move gone wrong. */
function tidy({ lines, isEntry }: Part): Game {
  if (!isEntry) return lines;
  const [{ words }] = lines;
  const start = words.findIndex(({ kind }) => kind === 'moves');
  const end = words.findLastIndex(({ kind }) => kind === 'moves') + 1;
  const mayBeRow = (text: string): boolean => Number(text) > 2 && Number(text) <= MAX_SIZE;
  const kept = words.filter(
    (word, index) =>
      (index >= start && index < end) ||
      word.kind === 'color' ||
      (index >= end && word.kind === 'remark') ||
      (isSlip(word) && (index === start - 1 || index === end)) ||
      (index === end && (mayBeRow(word.text) || /^[a-z].*\d.*\d/.test(word.text))),
  );
  return [{ ...lines[0], words: kept }];
}
