import { readFileSync } from 'node:fs';
import { passesNear } from '../src/app/study/likeness.js';
import { allPoints, DEFAULT_SIZE, type Point, positionKey, readActs, transform } from '../src/rules/index.js';

const ENGINE_GAMES = 'test/cases/games.jsonl';
/** The stones of the running game. */
const LENGTHS = [6, 8, 10, 12, 16, 24];
/** The games come from a book, and those that share this many stones began from one opening. */
const BOOK_STONES = 4;

const distance = (point: Point, stones: readonly Point[]): number =>
  Math.min(...stones.map(({ x, y }) => Math.max(Math.abs(x - point.x), Math.abs(y - point.y))));

/** Up to `count` empty points at such a distance from the game's stones, spread evenly among all of those. */
function padding(game: readonly Point[], count: number, isAt: (distance: number) => boolean): Point[] {
  const points = allPoints(DEFAULT_SIZE).filter((point) => isAt(distance(point, game)));
  return points.filter((_, index) => index % Math.ceil(points.length / count) === 0);
}

const far = (game: readonly Point[], count: number): Point[] => padding(game, count, (away) => away > 2);
const near = (game: readonly Point[], count: number): Point[] => padding(game, count, (away) => away === 1);
const back = (game: readonly Point[], count: number): Point[] => game.slice(0, Math.max(6, game.length - count));

const DISGUISES: Readonly<Record<string, (game: Point[], index: number) => Point[]>> = {
  'Up to 6 stones back': (game, index) => back(game, index % 7),
  'And up to 30 far stones first': (game, index) => [...far(game, 1 + (index % 30)), ...back(game, index % 7)],
  'Two stones left out': (game) => game.toSpliced(2, 2),
  'Two stones beside the play first': (game) => [...near(game, 2), ...game],
  'Six stones beside the play first': (game) => [...near(game, 6), ...game],
};

const percent = (hits: readonly boolean[], digits: number): string =>
  `${((100 * hits.filter(Boolean).length) / hits.length).toFixed(digits)}%`;

/** How often the guard misses a player's own game in disguise, and how often it takes another game for theirs. */
export function benchFairPlay(): void {
  const rows = readFileSync(ENGINE_GAMES, 'utf8').trim().split('\n');
  const games = rows.map((row) => readActs((JSON.parse(row) as { moves: string }).moves) as Point[]);
  const openings = new Map(games.map((game) => [game, positionKey(game.slice(0, BOOK_STONES))]));
  const table: Record<string, Record<number, string>> = {};
  const note = (label: string, length: number, figure: string): void => {
    table[label] = { ...table[label], [length]: figure };
  };
  for (const length of LENGTHS) {
    const running = games.filter((game) => game.length > length);
    for (const [label, disguise] of Object.entries(DISGUISES)) {
      const missed = running.map((game, index) => {
        const position = game.slice(0, length);
        const line = disguise(position, index).map((point) => transform(DEFAULT_SIZE, point, index % 8));
        return !passesNear(line, position);
      });
      note(`Missed: ${label}`, length, percent(missed, 0));
    }
    const pairs = running.flatMap((game) =>
      games
        .filter((other) => other !== game)
        .map((other) => ({
          isRelated: openings.get(game) === openings.get(other),
          isRefused: passesNear(other, game.slice(0, length)),
        })),
    );
    const refused = (some: typeof pairs): string =>
      percent(
        some.map(({ isRefused }) => isRefused),
        3,
      );
    note('Refused: a game from another opening', length, refused(pairs.filter(({ isRelated }) => !isRelated)));
    note('Refused: any other game', length, refused(pairs));
  }
  console.table(table);
}
