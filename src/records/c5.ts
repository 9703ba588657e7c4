// The format of China's computer games championship: `{[C5][first][second][result][date][event];B(H,8);W(I,9)}`.
import { colorOfMove, type Move } from '../rules/index.js';
import { foldCase, playersNamed, ruleNamed, sectionsOf, unreadableMove } from './fields.js';
import { readResult } from './results.js';
import { type Draft, type Fault, MAX_MOVES } from './types.js';

/** Some programs leave the header out. */
export const C5_START = /[{｛]\s{0,9}(?:\[c5\](?=\s*[[;；])|(?=;?b\s?\([a-z],\s?\d+\)\s?[;}]))/i;

const SIZE = 15;
const NAMES = /^\s*\[([^\]]{0,200})\]\s*\[([^\]]{0,200})\]\s*\[?([^[\];]{0,20})/;
const FIRST_MOVE = /(?<![a-z])[bw]\s?\(\s?[a-z\d]{1,2}\s?,/;
/** `MARK[1]` is a comment on the move. */
const MOVE = /[\s;,]*([bw])\s?\(\s?([a-z])\s?,\s?(\d{1,2})\s?\)(?:\s?mark\s?\[[^\]]{0,9}\])?/y;

export function* readC5(text: string): Generator<Draft | Fault> {
  for (const [, game] of sectionsOf(text, C5_START)) yield draftOf(game);
}

function draftOf(game: string): Draft | Fault {
  const folded = foldCase(game);
  const moves: Move[] = [];
  let end = folded.search(FIRST_MOVE);
  if (end < 0) end = folded.lastIndexOf(']') + 1;
  for (MOVE.lastIndex = end; moves.length < MAX_MOVES; end = MOVE.lastIndex) {
    const [, side, column, row] = MOVE.exec(folded) ?? [];
    if (!side) {
      const slip = /^[\s;,"]*([^;}\s]*)/.exec(folded.slice(end))?.[1];
      if (slip) return unreadableMove(moves.length, slip.toUpperCase());
      break;
    }
    const color = side === 'b' ? 'black' : 'white';
    if (color !== colorOfMove(moves.length)) return { refused: 'out-of-turn', number: moves.length + 1, color };
    moves.push({ x: column.charCodeAt(0) - 'a'.charCodeAt(0), y: Number(row) - 1 });
  }
  const [, black, white, result = ''] = NAMES.exec(game) ?? [];
  return { size: SIZE, ...ruleNamed(), moves, players: playersNamed(black, white), declared: readResult(result) };
}
