import { type Color, colorOfMove, isPoint, isRefusal, type Move, writeAct, writeActs } from '../rules/index.js';
import { isAnswerKey } from './answer-key.js';
import { checkNoPass, readSize, ruleNamed, sectionsOf, titleOfRule, unreadableMove } from './fields.js';
import { type Game, gamesIn } from './list-games.js';
import { isResult, type Word } from './move-words.js';
import { type Ending, readResult, writeResult } from './results.js';
import { type Stones, setUp } from './setup.js';
import { type Draft, type Fault, MAX_MOVES, type Score, type WriteRefusal } from './types.js';

const MOVES_LABEL = /^[^\p{L}\p{N}\n]{0,9}moves[^\p{L}\p{N}\n]{0,3}[:：]\P{L}{0,12}[a-z]\d/imu;

/** What the moves cannot say, as an export writes it above them: `{Standard 9x9 W+R setup 4}`. */
const TERMS = /\{\s?([a-z]{4,9})\s(\d\d?\s?[x×]\s?\d\d?)(?:\s([bw]\+[rtf]?|draw))?(?:\ssetup\s(\d{1,3}))?\s?\}/i;

/** `Moves:` in the export's language. */
const ANY_LABEL = /^\s{0,9}[\p{L} ]{1,20}[:：]/u;

export function* readMoveList(text: string, size: number): Generator<Draft | Fault> {
  if (!TERMS.test(text)) return yield* readUnheaded(text, size);
  for (const [[, name, sizeText, result = '', setupText = '0'], body] of sectionsOf(text, TERMS)) {
    const stated = readSize(sizeText);
    if (isRefusal(stated)) return yield stated;
    let own: Partial<Draft> = { ...ruleNamed(name), declared: readResult(result) };
    let setup = Number(setupText);
    for (const draft of draftsIn(body.replace(ANY_LABEL, ''), stated)) {
      yield isRefusal(draft)
        ? draft
        : { ...draft, ...(setup && { setup: Math.min(setup, draft.moves.length) }), ...own };
      [own, setup] = [{}, 0];
    }
  }
}

function* readUnheaded(text: string, size: number): Generator<Draft | Fault> {
  // What stands above a `Moves:` label, such as a text board, may name points that are not moves.
  const label = text.search(MOVES_LABEL);
  const drafts = draftsIn(text.slice(Math.max(0, label)), size);
  const first = drafts.next();
  if (first.done) return;
  const stones = isRefusal(first.value) ? 0 : first.value.moves.filter(isPoint).length;
  if (label < 0 && stones > 0 && isAnswerKey(text, size, stones)) return yield { refused: 'answer-key' };
  yield first.value;
  yield* drafts;
}

function* draftsIn(text: string, size: number): Generator<Draft | Fault, void> {
  let listed: string | null = null;
  for (const game of gamesIn(text, size)) {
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
  if (isPair && first.label && second.label) return unreadableMove(first.moves.length, second.label);
  const words = lines[lines.length - 1].words;
  const after = words.slice(words.findLastIndex(({ kind }) => kind === 'moves') + 1);
  const ending = after.map(({ text }) => text).join(' ');
  return { size, moves, declared: ending === '0' ? undefined : readResult(ending) };
}

function movesIn(lines: Game): Move[] | Fault {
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

/** The moves alone. See `writeListTerms` for the rest. */
export const writeMoveList = (score: { readonly moves: readonly Move[] }): string => writeActs(score.moves);

/** Put above a move list, it makes that read back as the same game. */
export function writeListTerms({ rule, size, setup, result }: Score & { readonly result?: Ending | null }): string {
  const ending = result && (result.winner ? writeResult(result) : 'Draw');
  return `{${[titleOfRule(rule), `${size}x${size}`, ending, setup && `setup ${setup}`].filter(Boolean).join(' ')}}`;
}

export function writeGomocalcLink(score: Pick<Score, 'moves' | 'setup'>): string | WriteRefusal {
  return checkNoPass(score, 'gomocalc') ?? `https://www.gomocalc.com/#/${score.moves.map(writeAct).join('')}`;
}
