import sabaki from '@sabaki/sgf';
import { type Color, colorOfMove, writeNested } from '../rules/index.js';
import { playersNamed, titleOfRule } from './fields.js';
import type { Score } from './types.js';
import { treeOf } from './variations.js';

export interface SgfScore extends Score {
  /** How the game ended, on the board or off it. `by` is kept for `resign`, `timeout` and `forfeit`. */
  readonly result?: { readonly winner: Color | null; readonly by?: string } | null;
  /** About the whole game. */
  readonly comment?: string;
}

const ENDINGS: Readonly<Record<string, string>> = { resign: 'R', timeout: 'T', forfeit: 'F' };

/** With every variation, where the score has a tree. */
export function writeSgf(score: SgfScore): string {
  const { rule, size, players, result, comment } = score;
  const { black, white } = playersNamed(players?.black, players?.white);
  const outcome = result && (result.winner ? `${letterOf(result.winner)}+${ENDINGS[result.by ?? ''] ?? ''}` : '0');
  const root = {
    FF: 4,
    GM: 4,
    CA: 'UTF-8',
    SZ: size,
    RU: titleOfRule(rule),
    PB: black,
    PW: white,
    RE: outcome,
    GC: comment,
  };
  const header = Object.entries(root).map(([name, value]) => (value ? `${name}[${escaped(value)}]` : ''));
  const nodes = writeNested(treeOf(score), (move, index) => {
    const vertex = move === 'pass' ? '' : sabaki.stringifyVertex([move.x, size - 1 - move.y]);
    return `${index % 10 === 0 ? '\n' : ''};${letterOf(colorOfMove(index))}[${vertex}]`;
  });
  return `(;${header.join('')}${nodes})\n`;
}

/** A `[` after a capital is escaped too, so that no name looks like a property. */
const escaped = (value: string | number): string => sabaki.escapeString(value).replace(/(?<=[A-Z])\[/g, '\\[');

const letterOf = (color: Color): string => (color === 'black' ? 'B' : 'W');
