/* Mines puzzles from the engine's games against itself, and prints them as lines of src/puzzles/puzzles.txt. */
import { parseArgs } from 'node:util';
import { chooseActs, solve } from '../../src/engine/index.js';
import { newSeed, pick, type Random, seededRandom } from '../../src/engine/random.js';
import {
  DIFFICULTIES,
  difficultyOf,
  PUZZLE_RULES,
  PUZZLE_SIZE,
  type Puzzle,
  type PuzzleRule,
  WIN_LENGTHS,
  writePuzzle,
} from '../../src/puzzles/puzzle.js';
import {
  allPoints,
  boardOf,
  canonicalKey,
  gameOf,
  isInArea,
  isPoint,
  legalActs,
  type Point,
  positionOf,
  winningLine,
} from '../../src/rules/index.js';
import { flawOf } from './prove.js';

/** Far below what play allows, so that no move of a player's finds the solver short. */
const PROOF_NODES = 30_000;
const RANDOM_STONES = 4;
const OPENING_AREA = { side: 7, where: 'inside' } as const;
const FEWEST_STONES = 12;
const MOST_STONES = 60;

function selfPlay(rule: PuzzleRule, random: Random): Point[] {
  let game = gameOf({ rule, opening: 'free', size: PUZZLE_SIZE });
  while (game.stage && game.acts.length < MOST_STONES) {
    const central = (): Point[] =>
      legalActs(game)
        .filter(isPoint)
        .filter((point) => isInArea(PUZZLE_SIZE, OPENING_AREA, point));
    const [act] =
      game.acts.length < RANDOM_STONES
        ? [pick(random, central())]
        : chooseActs(game, 'club', { seed: newSeed(random) });
    if (!isPoint(act)) break;
    game = gameOf(game.variant, [...game.acts, act]);
  }
  return game.acts.filter(isPoint);
}

/** The game's positions in which Black has a win of a puzzle's length, and no four to block first. */
function* winsIn(rule: PuzzleRule, game: readonly Point[]): Generator<Puzzle> {
  for (let stones = FEWEST_STONES; stones < game.length; stones += 2) {
    const moves = game.slice(0, stones);
    const position = positionOf(rule, PUZZLE_SIZE, moves);
    const { board } = position;
    if (allPoints(PUZZLE_SIZE).some((point, at) => !board.cells[at] && winningLine(rule, board, point, 'white'))) {
      continue;
    }
    const proof = solve(position, { threats: 'threes', moves: WIN_LENGTHS.hard[1], nodes: PROOF_NODES });
    if (proof.verdict === 'proven' && proof.moves >= WIN_LENGTHS.easy[0]) yield { rule, length: proof.moves, moves };
  }
}

function mine(each: number, random: Random): Puzzle[] {
  const seen = new Set<string>();
  const shelves = PUZZLE_RULES.flatMap((rule) => {
    const found = new Map(DIFFICULTIES.map((difficulty) => [difficulty, [] as Puzzle[]]));
    while ([...found.values()].some((shelf) => shelf.length < each)) {
      for (const puzzle of winsIn(rule, selfPlay(rule, random))) {
        const shelf = found.get(difficultyOf(puzzle)) ?? [];
        const key = canonicalKey(boardOf(PUZZLE_SIZE, puzzle.moves));
        if (shelf.length >= each || seen.has(key) || flawOf(puzzle, PROOF_NODES)) continue;
        seen.add(key);
        shelf.push(puzzle);
        console.error(`${seen.size}: ${rule}, ${puzzle.length} moves`);
        // One a game, or a puzzle would give away the end of another.
        break;
      }
    }
    return [...found.values()];
  });
  // Dealt from each shelf in turn, since the daily puzzle follows the file's order.
  return Array.from({ length: each }, (_, index) => shelves.map((shelf) => shelf[index])).flat();
}

const { values } = parseArgs({
  options: { each: { type: 'string', default: '125' }, seed: { type: 'string', default: '1' } },
});
console.log(
  mine(Number(values.each), seededRandom(Number(values.seed)))
    .map(writePuzzle)
    .join('\n'),
);
