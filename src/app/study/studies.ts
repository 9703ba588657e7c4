import { gameIn, hasResult } from '../../match/index.js';
import type { Players, RecordResult, Score } from '../../records/index.js';
import {
  barAt,
  boardOf,
  type Color,
  colorOfMove,
  colorOfSeat,
  isPoint,
  isRefusal,
  type Move,
  positionOf,
  readActs,
} from '../../rules/index.js';
import type { App, StoredMatch, Viewer } from '../app.js';
import { findMatch, finishedGamesOf } from '../matches/lookup.js';
import { findImport, type Import } from './imports.js';

/** A game to look back on: a finished match, or one game of an import. */
export interface Study extends Score {
  /** Finds it again from a button: a match's id, or an import's id, a dot and the game's number. */
  readonly key: string;
  /** What the board decided. */
  readonly result: RecordResult | null;
  readonly stored: StoredMatch | null;
  /** The names in an imported file. */
  readonly players: Players;
  /** Its import and its place there, where that holds other games too. */
  readonly list?: { readonly id: string; readonly index: number };
}

export interface StudyRefusal {
  readonly refused: 'no-such-game' | 'not-started' | 'still-running' | 'nothing-finished' | 'import-gone';
}

/** How far back the default game is looked for, past games that were left before a stone was played. */
const LATEST_GAMES = 10;

function studyOfMatch(stored: StoredMatch): Study | StudyRefusal {
  const { phase, terms } = stored.match;
  if (phase !== 'over') return { refused: phase === 'running' ? 'still-running' : 'not-started' };
  const { moves, result } = gameIn(stored.match).position;
  return { key: stored.id, rule: terms.variant.rule, size: terms.variant.size, moves, result, stored, players: {} };
}

export function studyOfImport({ id, games }: Import, index: number): Study {
  const { number, rule, size, players } = games[index];
  const moves = readActs(games[index].moves) as Move[];
  const last = moves.at(-1);
  const bar = isPoint(last) && barAt(rule, boardOf(size, moves.slice(0, -1)), last, colorOfMove(moves.length - 1));
  const result: Study['result'] = bar
    ? { winner: colorOfMove(moves.length), by: 'barred', bar }
    : positionOf(rule, size, moves).result;
  const list = games.length > 1 ? { id, index } : undefined;
  return { key: `${id}.${number}`, rule, size, moves, result, stored: null, players, list };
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
  const found = await findImport(app, viewer.userId, id);
  if (isRefusal(found)) return found;
  const index = found.games.findIndex((game) => String(game.number) === number);
  return index >= 0 ? studyOfImport(found, index) : { refused: 'import-gone' };
}

/** Who won, on the board or off it. Null is a draw, and undefined no result. */
export function winnerOf({ stored, result }: Study): Color | null | undefined {
  const outcome = stored?.match.outcome;
  if (!stored || !outcome) return result?.winner;
  if (outcome.winner !== null) return colorOfSeat(gameIn(stored.match), outcome.winner);
  return hasResult(stored.match) ? null : undefined;
}
