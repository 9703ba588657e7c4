/* Mines puzzles from the engine's games against itself, and prints the lines that src/puzzles/puzzles.txt lacks. */
import { parseArgs } from 'node:util';
import { chooseActs, LEVELS, type Level, type Proof, solve } from '../../src/engine/index.js';
import { newSeed, pick, type Random, seededRandom } from '../../src/engine/random.js';
import { allPuzzles, indicesOf } from '../../src/puzzles/collection.js';
import {
  DIFFICULTIES,
  difficultyOf,
  LONGEST_WIN,
  PUZZLE_KINDS,
  PUZZLE_RULES,
  PUZZLE_SIZE,
  type Puzzle,
  type PuzzleKind,
  type PuzzleRule,
  writePuzzle,
} from '../../src/puzzles/puzzle.js';
import {
  boardOf,
  type Color,
  canonicalKey,
  gameOf,
  isInArea,
  isPoint,
  legalActs,
  type Point,
} from '../../src/rules/index.js';
import { flawOf } from './prove.js';

/** Far below what play allows, so that no move of a player's finds the solver short. */
const PROOF_NODES = 30_000;
const RANDOM_STONES = 4;
const OPENING_AREA = { side: 7, where: 'inside' } as const;
const FEWEST_STONES = 8;
const MOST_STONES = 60;
/** A beginner has to find the shape among them. */
const MOST_STARTER_STONES = 30;

function selfPlay(rule: PuzzleRule, level: Level, random: Random): Point[] {
  let game = gameOf({ rule, opening: 'free', size: PUZZLE_SIZE });
  while (game.stage && game.acts.length < MOST_STONES) {
    const central = (): Point[] =>
      legalActs(game)
        .filter(isPoint)
        .filter((point) => isInArea(PUZZLE_SIZE, OPENING_AREA, point));
    const [act] =
      game.acts.length < RANDOM_STONES ? [pick(random, central())] : chooseActs(game, level, { seed: newSeed(random) });
    if (!isPoint(act)) break;
    game = gameOf(game.variant, [...game.acts, act]);
  }
  return game.acts.filter(isPoint);
}

/** The same stones in the other colours, with Black still to move. */
const recoloured = (moves: readonly Point[]): Point[] => moves.map((_, index) => moves[index ^ 1]);

/** An attack is a position in which Black has a win and no four to block first. Recoloured, it is a win to stop. */
function* winsIn(kind: PuzzleKind, rule: PuzzleRule, game: readonly Point[]): Generator<Puzzle> {
  for (let stones = FEWEST_STONES; stones < game.length; stones += 2) {
    const played = game.slice(0, stones);
    const moves = kind === 'attack' ? played : recoloured(played);
    const board = boardOf(PUZZLE_SIZE, moves);
    const winOf = (toMove: Color, threats: 'fours' | 'threes', most: number): Proof =>
      solve({ rule, board, toMove }, { threats, moves: most, nodes: PROOF_NODES });
    if (kind === 'attack' && winOf('white', 'fours', 1).verdict === 'proven') continue;
    const proof = kind === 'attack' ? winOf('black', 'threes', LONGEST_WIN) : winOf('white', 'fours', LONGEST_WIN);
    if (proof.verdict === 'proven') yield { kind, rule, length: proof.moves, moves };
  }
}

const keyOf = ({ moves }: Puzzle): string => canonicalKey(boardOf(PUZZLE_SIZE, moves));
const isCluttered = (puzzle: Puzzle): boolean =>
  difficultyOf(puzzle) === 'starter' && puzzle.moves.length > MOST_STARTER_STONES;

/** Brings each difficulty up to `each` puzzles. */
function* mine(kind: PuzzleKind, rule: PuzzleRule, each: number, level: Level, random: Random): Generator<Puzzle> {
  const seen = new Set(allPuzzles().map(keyOf));
  const lacking = new Map(
    DIFFICULTIES.map((difficulty) => [difficulty, each - indicesOf({ kind, rule, difficulty }).length]),
  );
  const lackOf = (puzzle: Puzzle): number => lacking.get(difficultyOf(puzzle)) ?? 0;
  while (Math.max(...lacking.values()) > 0) {
    const game = selfPlay(rule, level, random);
    // Without its first stone, a game has the colours swapped.
    const puzzle = [...winsIn(kind, rule, game), ...winsIn(kind, rule, game.slice(1))]
      .filter((found) => lackOf(found) > 0 && !isCluttered(found) && !seen.has(keyOf(found)))
      .sort((a, b) => lackOf(b) - lackOf(a) || b.length - a.length)
      .find((found) => !flawOf(found, PROOF_NODES));
    // One a game, or a puzzle would give away the end of another.
    if (!puzzle) continue;
    seen.add(keyOf(puzzle));
    lacking.set(difficultyOf(puzzle), lackOf(puzzle) - 1);
    yield puzzle;
  }
}

const { values } = parseArgs({
  options: {
    kind: { type: 'string', default: 'attack' },
    rule: { type: 'string', default: 'freestyle' },
    each: { type: 'string', default: '125' },
    level: { type: 'string', default: 'club' },
    seed: { type: 'string', default: '1' },
  },
});
const kind = PUZZLE_KINDS.find((name) => name === values.kind);
const rule = PUZZLE_RULES.find((name) => name === values.rule);
const level = LEVELS.find((name) => name === values.level);
if (!kind || !rule || !level) {
  throw new Error(`--kind is one of ${PUZZLE_KINDS}, --rule one of ${PUZZLE_RULES}, and --level one of ${LEVELS}.`);
}
for (const puzzle of mine(kind, rule, Number(values.each), level, seededRandom(Number(values.seed)))) {
  console.log(writePuzzle(puzzle));
}
