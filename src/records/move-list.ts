import { type Color, colorOfMove, isRefusal, type Move, writeAct, writeActs } from '../rules/index.js';
import { unreadableMove } from './fields.js';
import { type Game, gamesIn } from './list-games.js';
import type { Line } from './list-lines.js';
import { isResult, type Word } from './move-words.js';
import { type Stones, setUp } from './setup.js';
import { type Draft, type Fault, MAX_MOVES, type WriteRefusal } from './types.js';

const MOVES_LABEL = /^[^\p{L}\p{N}\n]{0,9}moves[^\p{L}\p{N}\n]{0,3}[:：]\P{L}{0,12}[a-z]\d/imu;

export function* readMoveList(text: string, size: number): Generator<Draft | Fault> {
  // What stands above a `Moves:` label, such as a text board, may name points that are not moves.
  const body = text.slice(Math.max(0, text.search(MOVES_LABEL)));
  let listed: string | null = null;
  for (const game of gamesIn(body, size)) {
    const drafts = isRefusal(game) ? [game] : (game[0].linked ?? [draftOf(game, size)]);
    const isLink = !isRefusal(game) && game[0].linked !== undefined;
    for (const draft of drafts) {
      const written = isRefusal(draft) ? '' : writeActs(draft.moves);
      // An export gives the list and then its link.
      const isEcho: boolean = isLink && written !== '' && written === listed;
      listed = isLink ? null : written;
      if (!isEcho) yield draft;
    }
  }
}

function draftOf(lines: Game, size: number): Draft | Fault {
  const moves = movesIn(lines);
  if (isRefusal(moves)) return moves;
  const { extraStones } = lines[lines.length - 1];
  if (extraStones) return isRefusal(extraStones) ? extraStones : setUp({ size, moves }, extraStones);

  const runs = runsByColor(lines.flatMap(({ words }) => words));
  if (runs.some((run) => run.moves.length > 1)) {
    const stonesOf = (wanted: Color): Move[] => runs.flatMap((run) => (run.color === wanted ? run.moves : []));
    const stones: Stones = { black: stonesOf('black'), white: stonesOf('white') };
    return setUp({ size, moves: [] }, stones);
  }
  // Either of X and O may begin.
  const early = runs.findIndex(({ color, label }, index) => color !== colorOfMove(index) && !/^[xo]$/.test(label));
  if (early >= 0) return { refused: 'out-of-turn', number: early + 1, color: runs[early].color };
  // Two like lines under labels that are not understood may be each player's stones as well as one game.
  const [first, second] = lines;
  const isPair = lines.length === 2 && Math.abs(first.moves.length - second.moves.length) <= 1;
  const [own, other] = lines.map(({ words }) => /^\W*(black|white)\W*$/.exec(words.at(-1)?.text ?? '')?.[1]);
  if (isPair && own && other && own !== other) return unreadableMove(first.moves.length, own);
  return isPair && first.label && second.label ? unreadableMove(first.moves.length, second.label) : { size, moves };
}

function movesIn(lines: readonly Line[]): Move[] | Fault {
  const moves: Move[] = [];
  for (const line of lines) {
    for (const [index, word] of line.words.entries()) {
      if (moves.length >= MAX_MOVES) return moves;
      if (word.kind === 'moves') moves.push(...word.moves);
      if (word.kind === 'other') return unreadableMove(moves.length, word.text);
      if (word.kind !== 'number' || word.marked) continue;
      const isInStep = [moves.length + 1, moves.length / 2 + 1].includes(Number(word.text));
      if (!isInStep && (index > 0 || line.moves.length === 0)) return unreadableMove(moves.length, word.text);
    }
  }
  return moves;
}

interface Run {
  readonly label: string;
  readonly color: Color;
  readonly moves: Move[];
}

/** The moves after each colour word, where such words label the stones of both colours from the first move on. */
function runsByColor(words: readonly Word[]): Run[] {
  const runs: Run[] = [];
  for (const [index, word] of words.entries()) {
    if (word.kind === 'color' && !isResult(words[index + 1]))
      runs.push({ label: word.text, color: word.color, moves: [] });
    if (word.kind !== 'moves') continue;
    if (runs.length === 0) return [];
    runs[runs.length - 1].moves.push(...word.moves);
  }
  const filled = runs.filter(({ moves }) => moves.length > 0);
  return new Set(filled.map(({ color }) => color)).size === 2 ? filled : [];
}

/** A move list holds neither rule nor size. */
export const writeMoveList = (score: { readonly moves: readonly Move[] }): string => writeActs(score.moves);

export function writeGomocalcLink({ moves }: { readonly moves: readonly Move[] }): string | WriteRefusal {
  const pass = moves.indexOf('pass');
  if (pass >= 0) return { refused: 'cannot-hold-pass', format: 'gomocalc', number: pass + 1 };
  return `https://www.gomocalc.com/#/${moves.map(writeAct).join('')}`;
}
