import { isPoint, isRefusal, type Move } from '../rules/index.js';
import {
  checkNoPass,
  linesOf,
  playersNamed,
  readSize,
  ruleNamed,
  sectionsOf,
  titleOfRule,
  unreadableMove,
} from './fields.js';
import { type Draft, type Fault, MAX_MOVES, type Score, type WriteRefusal } from './types.js';

/** Captures the size, and which of the two names moved first. */
export const PSQ_START =
  /^[^\S\n]*"?pi[sš]kvorky\s{0,20}(\d{1,9} ?[x×] ?\d{1,9})(?:\D{1,9}\d+:\d+(?::00)?[^\d\n]{1,9}(\d))?.*/im;

// A spreadsheet may have changed the commas and added quotes and empty cells.
const MOVE = /^(-?\d{1,9})[,;\s]+(-?\d{1,9})(?:[,;\s]+-?\d[\d.,\s]*)?$/;
const END = /^-?\d+$/;
const LEAGUE = /^-?\d+\s*[,;\t]\s*(\p{L}{2}.*)/u;
const LONGEST_LINE = 200;

export function* readPsq(text: string): Generator<Draft | Fault> {
  for (const [[, sizeText, starter], body] of sectionsOf(text, PSQ_START)) {
    const size = readSize(sizeText);
    yield isRefusal(size) ? size : draftOf(body, size, starter === '1');
  }
}

function draftOf(body: string, size: number, secondStarts: boolean): Draft | Fault {
  const moves: Move[] = [];
  const names: string[] = [];
  let league: string | undefined;
  let end: string | undefined;
  let lines = 0;
  for (const whole of linesOf(body)) {
    if (++lines > 10 * MAX_MOVES) return unreadableMove(moves.length, whole);
    const line = withoutEmptyCells(whole.slice(0, LONGEST_LINE));
    const [, x, y] = MOVE.exec(line.replaceAll('"', '')) ?? [];
    if (x !== undefined) {
      // What stands between two moves is a damaged move, not the trailer.
      const between = names[0] ?? end ?? league;
      if (between !== undefined) return unreadableMove(moves.length, between);
      if (moves.push({ x: Number(x) - 1, y: size - Number(y) }) >= MAX_MOVES) break;
    } else if (END.test(line)) end = line;
    else if (LEAGUE.test(line)) league = LEAGUE.exec(line)?.[1];
    else if (end === undefined && /^-?\d+\s*[,;]|^\S{0,2},\d/.test(line)) return unreadableMove(moves.length, line);
    else if (end === undefined && line !== '') names.push(line);
  }
  const [black, white] = secondStarts ? [names[1], names[0]] : names;
  // A lone name could be either player's.
  return { size, ...ruleNamed(league), moves, players: names.length < 2 ? {} : playersNamed(black, white) };
}

function withoutEmptyCells(line: string): string {
  const unquoted = /^"|[,;\t]"/.test(line) ? line.replaceAll('"', '') : line;
  let end = unquoted.length;
  while (end > 0 && /[,;\s]/.test(unquoted[end - 1])) end--;
  return unquoted.slice(0, end);
}

export function writePsq(score: Score): string | WriteRefusal {
  const { rule, size, moves, players } = score;
  const refusal = checkNoPass(score, 'psq');
  if (refusal) return refusal;
  const { black, white } = playersNamed(players?.black, players?.white);
  return [
    `Piskvorky ${size}x${size}, 0:0, 0`,
    ...moves.filter(isPoint).map(({ x, y }) => `${x + 1},${size - y},0`),
    ...(black || white ? [nameLine(black), nameLine(white)] : []),
    '-1',
    `0,${titleOfRule(rule)}`,
    '',
  ].join('\r\n');
}

/** The format has no escapes, so a name that could be taken for any other line gets a prefix. */
function nameLine(name = '?'): string {
  return /^(?:[\d"+,;-]|.{0,2},|pi[sš]kvorky)/i.test(name) ? `___${name}` : name;
}
