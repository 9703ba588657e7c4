/* The choices of an opening. Whoever places stones before a swap aims for an even position; whoever chooses weighs it. */
import {
  type Act,
  allPoints,
  type Choice,
  checkAct,
  checkMove,
  type Game,
  gameOf,
  isPoint,
  legalActs,
  type Point,
  type Position,
  type Stage,
} from '../rules/index.js';
import { cellOf, loadBoard, pointOf } from './board.js';
import type { Budget } from './budget.js';
import { prepareNetwork, ranked } from './evaluate.js';
import { choosePoint, nodesFor, type Turn } from './play.js';
import { after, keyAfter } from './positions.js';
import { pick, type Random } from './random.js';
import { search } from './search.js';

const LAYOUTS = 48;
const FINALISTS = 6;
const FIFTH_MOVES = 20;
/** Within this score of even, swap2's second player would rather hand the choice back. */
const TOO_CLOSE_TO_CALL = 30;

export function openingActs(game: Game, stage: Exclude<Stage, { kind: 'play' }>, turn: Turn): Act[] {
  switch (stage.kind) {
    case 'place':
      return isSwapAhead(game) ? evenStones(game, stage.stones, turn) : [bestStone(game, stage.area !== null, turn)];
    case 'choose':
      return [choose(game, stage.choices, turn)];
    case 'count': {
      const gaps = fifthMoves(game.position, turn).map(({ score }) => Math.abs(score));
      return [gaps.indexOf(Math.min(...gaps.slice(0, stage.most))) + 1];
    }
    case 'offer':
      return fifthMoves(game.position, turn, stage.offered)
        .slice(0, stage.total - stage.offered.length)
        .map(({ point }) => point);
    case 'keep':
      return [weigh(game.position, stage.offered, turn).at(-1)?.point ?? stage.offered[0]];
  }
}

function isSwapAhead({ variant: { opening }, position }: Game): boolean {
  return !['free', 'pro', 'long-pro'].includes(opening) && position.moves.length < 5;
}

const legalPoints = (game: Game): Point[] => legalActs(game).filter(isPoint);
const share = ({ style, ms }: Turn, parts: number): Budget => ({ nodes: nodesFor(style) / parts, ms: ms / parts });

function scoreForBlack(position: Position, budget: Budget): number {
  const { score } = search(position, budget);
  return position.toMove === 'black' ? score : -score;
}

function bestStone(game: Game, isConfined: boolean, turn: Turn): Point {
  const legal = legalPoints(game);
  return choosePoint(game.position, turn, isConfined ? legal : undefined) ?? legal[0];
}

/** Tries layouts at random, and looks longer at those that seem most even. */
function evenStones(game: Game, stones: number, turn: Turn): Point[] {
  const byEvenness = (layouts: Point[][]): Point[][] =>
    layouts
      .map((layout) => ({
        layout,
        score: scoreForBlack(after(game.position, ...layout), share(turn, layouts.length * 2.5)),
      }))
      .sort((a, b) => Math.abs(a.score) - Math.abs(b.score))
      .map(({ layout }) => layout);
  const first = legalPoints(game);
  if (first.length === 1 && stones === 1) return first;
  const layouts = Array.from({ length: LAYOUTS }, () => randomLayout(game, first, stones, turn.random));
  return byEvenness(byEvenness(layouts).slice(0, FINALISTS))[0];
}

function randomLayout(game: Game, first: readonly Point[], stones: number, random: Random): Point[] {
  const layout: Point[] = [];
  while (layout.length < stones) {
    const next = gameOf(game.variant, [...game.acts, ...layout]);
    const anchor = next.position.moves.find(isPoint);
    const close = first.filter(({ x, y }) => !anchor || Math.max(Math.abs(x - anchor.x), Math.abs(y - anchor.y)) <= 3);
    const point = pick(random, close.length > 1 ? close : first);
    layout.push(checkAct(next, point) ? pick(random, legalPoints(next)) : point);
  }
  return layout;
}

function choose(game: Game, choices: readonly Choice[], turn: Turn): Choice {
  const count = game.acts.find((act) => typeof act === 'number');
  // White keeps the worst of the offers, so that one is what Black is worth.
  if (count) return fifthMoves(game.position, turn)[count - 1].score > 0 ? 'black' : 'white';
  const parts = choices.includes('offer-ten') ? 2 : 1;
  if (parts === 2 && fifthMoves(game.position, { ...turn, ms: turn.ms / 2 })[9].score > 0) return 'offer-ten';
  const score = scoreForBlack(game.position, share(turn, parts));
  if (choices.includes('add-two') && Math.abs(score) < TOO_CLOSE_TO_CALL) return 'add-two';
  return score > 0 ? 'black' : 'white';
}

interface Weighed {
  readonly point: Point;
  readonly score: number;
}

/** Black's moves with their scores, best first. */
function weigh(position: Position, points: readonly Point[], turn: Turn): Weighed[] {
  return points
    .map((point) => ({ point, score: scoreForBlack(after(position, point), share(turn, points.length * 1.1)) }))
    .sort((a, b) => b.score - a.score);
}

/** The likeliest fifth moves, no two alike under symmetry and none like those `offered`, best first. */
function fifthMoves(position: Position, turn: Turn, offered: readonly Point[] = []): Weighed[] {
  const seen = new Set(offered.map((point) => keyAfter(position, point)));
  const legal = allPoints(position.board.size).filter((point) => !checkMove(position, point));
  loadBoard(position);
  prepareNetwork();
  const points: Point[] = [];
  for (const { cell } of ranked(legal.map(cellOf))) {
    if (seen.size < seen.add(keyAfter(position, pointOf(cell))).size) points.push(pointOf(cell));
    if (points.length === FIFTH_MOVES) break;
  }
  return weigh(position, points, turn);
}
