import { COMPUTER, type Status, statusOf } from '../../match/index.js';
import {
  addLine,
  backToMain,
  DEFAULT_VARIANT,
  EMPTY_TREE,
  type Game,
  type Line,
  type MoveTree,
  mainLine,
  noteAt,
  otherSeat,
  type Position,
  positionOf,
  readActs,
  readTree,
  type Seat,
  treeOfLine,
  writeActs,
} from '../../rules/index.js';
import type { AnalysisView, GameChoice, GameView, NotesView } from '../protocol.js';
import type { State } from './state.js';
import type { Words } from './words/index.js';

/** What follows from the state, for drawing. */
export interface Scene {
  /** With our unconfirmed acts. Null on an analysis board. */
  readonly status: Status | null;
  readonly game: Game | null;
  readonly isRunning: boolean;
  /** An earlier position of a running game is on the board. */
  readonly isBehind: boolean;
  readonly isOurTurn: boolean;
  readonly position: Position;
  /** With the moves that are still on their way to the stored tree. */
  readonly tree: MoveTree;
  readonly mainLine: Line;
  /** How many of the first moves stand for set-up stones. They are no positions of their own. */
  readonly setup: number;
  /** In a variation, how many moves it shares with the main line. */
  readonly parting: number | null;
}

const statusIn = ({ view, pending, welcome }: State): Status | null =>
  view && statusOf({ ...view, acts: writeActs([...readActs(view.acts), ...pending]) }, welcome?.seat ?? null);

const trees = new WeakMap<AnalysisView, MoveTree>();

export function treeIn(analysis: AnalysisView): MoveTree {
  const tree = trees.get(analysis) ?? readTree(analysis.tree);
  trees.set(analysis, tree);
  return tree;
}

/** The tree as it is stored. A game with no variations yet is a tree of one line. */
export function storedTree(state: State, game = statusIn(state)?.game): MoveTree {
  return addLine(state.analysis ? treeIn(state.analysis) : EMPTY_TREE, game?.position.moves ?? []);
}

export const sameLine = (a: Line, b: Line): boolean => writeActs(a) === writeActs(b);

const scenes = new WeakMap<State, Scene>();

export function sceneOf(state: State): Scene {
  const scene = scenes.get(state) ?? drawUp(state);
  scenes.set(state, scene);
  return scene;
}

function drawUp(state: State): Scene {
  const { view, analysis, cursor } = state;
  const status = statusIn(state);
  const game = status?.game ?? null;
  const { rule, size } = view?.terms.variant ?? analysis ?? DEFAULT_VARIANT;
  const tree = addLine(storedTree(state, status?.game), cursor ?? []);
  const main = game?.position.moves ?? mainLine(tree).slice(0, analysis?.gameLength || undefined);
  const isRunning = view !== null && view.outcome === null;
  const shared = backToMain(treeOfLine(main), cursor ?? main);
  return {
    status,
    game,
    isRunning,
    isBehind: isRunning && cursor !== null,
    isOurTurn: status?.waitsFor === 'you',
    position: positionOf(rule, size, cursor ?? main),
    tree,
    mainLine: main,
    setup: analysis?.setup ?? 0,
    parting: cursor && shared.length < cursor.length ? shared.length : null,
  };
}

/** What has been written about the position on the board, once it has come. */
export function notesIn(state: State): NotesView | null {
  const { tree, position } = sceneOf(state);
  const { notes } = state;
  if (!notes || !sameLine(notes.line, position.moves)) return null;
  // The last comment here may have been deleted since.
  return noteAt(tree, notes.line) ? notes : { line: notes.line, comments: [], ending: notes.ending };
}

export function nameOf(words: Words, game: GameChoice & Partial<GameView>, seat: Seat): string {
  const { names } = words;
  if (game.players[seat] !== COMPUTER) return game.names[seat] || names.anonymous;
  const levels: Readonly<Record<string, string | undefined>> = names.levels;
  const level = game.even ? words.even.atStep(game.even.step) : levels[game.terms.level ?? ''];
  return level ? names.computerAt(level) : names.computer;
}

export const nameAt = (words: Words, { view }: State, seat: Seat): string => (view ? nameOf(words, view, seat) : '');

export const opponentIn = (words: Words, state: State): string =>
  nameAt(words, state, otherSeat(state.welcome?.seat ?? 0));
