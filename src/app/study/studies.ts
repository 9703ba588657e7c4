import type { Catalogue } from '../../i18n/index.js';
import { gameIn, givenMoves, hasResult } from '../../match/index.js';
import type { Declared, LeftOut, Players, RecordResult, Score } from '../../records/index.js';
import {
  type Color,
  colorOfSeat,
  countMoves,
  hasNotes,
  isRefusal,
  type Move,
  mainLine,
  readActs,
  readTree,
} from '../../rules/index.js';
import type { App, StoredMatch, Viewer } from '../app.js';
import { findMatch, finishedGamesOf } from '../matches/lookup.js';
import { type Analysis, findAnalysis } from './analyses.js';
import { treeWithComments } from './analysis-comments.js';
import { findImport, type Import } from './imports.js';
import { resultAfter } from './lines.js';

/** A game to look back on: a finished match, one game of an import, or an analysis board. */
export interface Study extends Score {
  /** Finds it again from a button: a match's id, or another's id, a dot and the game's number or `OF_ANALYSIS`. */
  readonly key: string;
  /** What the board decided. */
  readonly result: RecordResult | null;
  readonly stored: StoredMatch | null;
  /** From an imported file, as are the next three. */
  readonly players: Players;
  readonly declared?: Declared;
  readonly leftOut?: LeftOut;
  readonly isRuleGuessed?: true;
  /** Its import and its place there, where that holds other games too. */
  readonly list?: { readonly id: string; readonly index: number };
}

export interface StudyRefusal {
  readonly refused:
    | 'no-such-game'
    | 'not-started'
    | 'still-running'
    | 'nothing-finished'
    | 'import-gone'
    | 'analysis-gone';
}

/** How far back the default game is looked for, past games that were left before a stone was played. */
const LATEST_GAMES = 10;
const OF_ANALYSIS = 'board';

function studyOfMatch(stored: StoredMatch): Study | StudyRefusal {
  const { phase, terms } = stored.match;
  if (phase !== 'over') return { refused: phase === 'running' ? 'still-running' : 'not-started' };
  const { moves, result } = gameIn(stored.match).position;
  return { key: stored.id, rule: terms.variant.rule, size: terms.variant.size, moves, result, stored, players: {} };
}

export function studyOfImport({ id, games }: Import, index: number): Study {
  const { number, tree, ...game } = games[index];
  const moves = readActs(game.moves) as Move[];
  const list = games.length > 1 ? { id, index } : undefined;
  const result = resultAfter({ ...game, moves });
  return {
    ...game,
    key: `${id}.${number}`,
    moves,
    result,
    tree: tree ? readTree(tree) : undefined,
    stored: null,
    list,
  };
}

export const keyOfAnalysis = (id: string): string => `${id}.${OF_ANALYSIS}`;

/** The game that it was opened on, with all else as variations. A board that has no game gives its main line. */
export function studyOfAnalysis(analysis: Analysis): Study {
  const { id, rule, size, setup, stored, players, declared, gameLength } = analysis;
  const hasGame = gameLength > 0 || stored !== null || declared !== undefined;
  const moves = mainLine(analysis.tree).slice(0, hasGame ? gameLength : undefined);
  const whole = treeWithComments(analysis);
  const tree = countMoves(whole) > moves.length || hasNotes(whole) ? whole : undefined;
  const result = resultAfter({ rule, size, moves, setup });
  return { key: keyOfAnalysis(id), rule, size, moves, setup, tree, result, stored, players, declared };
}

/** The finished game that was named, or else the viewer's latest. */
export async function findFinished(app: App, viewer: Viewer, typedId?: string): Promise<Study | StudyRefusal> {
  if (typedId !== undefined) {
    const named = await findMatch(app, viewer, typedId);
    return isRefusal(named) ? named : studyOfMatch(named);
  }
  const games = await finishedGamesOf(app, viewer, viewer.userId, LATEST_GAMES);
  const latest = games.find(({ match }) => match.acts !== '');
  return latest ? studyOfMatch(latest) : { refused: 'nothing-finished' };
}

export async function findStudy(app: App, viewer: Viewer, key: string): Promise<Study | StudyRefusal> {
  const [id, number] = key.split('.');
  if (number === undefined) return findFinished(app, viewer, id);
  if (number === OF_ANALYSIS) {
    const analysis = await findAnalysis(app, viewer, id);
    return isRefusal(analysis) ? analysis : studyOfAnalysis(analysis);
  }
  const found = await findImport(app, viewer.userId, id);
  if (isRefusal(found)) return found;
  const index = found.games.findIndex((game) => String(game.number) === number);
  return index >= 0 ? studyOfImport(found, index) : { refused: 'import-gone' };
}

/** Who won, on the board or off it. Null is a draw, and undefined no result. */
export function winnerOf({ stored, result, declared }: Study): Color | null | undefined {
  const outcome = stored?.match.outcome;
  if (!stored || !outcome) return (result ?? declared)?.winner;
  if (outcome.winner !== null) return colorOfSeat(gameIn(stored.match), outcome.winner);
  return hasResult(stored.match) ? null : undefined;
}

/** How many of the first moves neither player chose: a record's setup, or the position that a match began from. */
export const unplayedMoves = ({ stored, setup = 0 }: Pick<Study, 'stored' | 'setup'>): number =>
  stored ? givenMoves(stored.match) : setup;

/** How many moves have a number: all but a record's setup. */
export const playedMoves = ({ moves, setup = 0 }: Pick<Score, 'moves' | 'setup'>): number => moves.length - setup;

/** What marks a game that began from a position, and not from an empty board. */
export function givenMark({ board }: Catalogue, { stored }: Pick<Study, 'stored'>): string | undefined {
  const given = unplayedMoves({ stored });
  return given > 0 ? board.setPosition(given) : undefined;
}
