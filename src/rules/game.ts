import { allPoints, withStone } from './board.js';
import { SCRIPTS, type Script, seatToMove, type Table } from './openings.js';
import { checkMove, positionOf } from './position.js';
import { canonicalKey } from './symmetry.js';
import {
  type Act,
  type ActRefusal,
  type Area,
  type Board,
  type Color,
  type Game,
  isPoint,
  type Move,
  otherSeat,
  type Point,
  type Seat,
  type Stage,
  samePoint,
  type Variant,
} from './types.js';

function* wholeGame(variant: Variant, table: Table): Script<never> {
  yield* SCRIPTS[variant.opening](table);
  for (;;) table.moves.push((yield { kind: 'play', seat: seatToMove(table) }) as Move);
}

/** The game after acts already known to be legal. With fewer acts, it is the game taken back. */
export function gameOf(variant: Variant, acts: readonly Act[] = []): Game {
  const table: Table = { moves: [], blackSeat: 0 };
  const script = wholeGame(variant, table);
  const actors: Seat[] = [];
  let stage: Stage = script.next().value;
  for (const act of acts) {
    actors.push(stage.seat);
    stage = script.next(act).value;
  }
  const position = positionOf(variant.rule, variant.size, table.moves);
  return { variant, acts, actors, position, blackSeat: table.blackSeat, stage: position.result ? null : stage };
}

/** Whose turn it is in a game that goes on. Only its opening is read, so a long list of games costs little. */
export function seatToAct(variant: Variant, count: number, actAt: (index: number) => Act): Seat {
  const script = wholeGame(variant, { moves: [], blackSeat: 0 });
  let stage: Stage = script.next().value;
  let read = 0;
  while (read < count && stage.kind !== 'play') stage = script.next(actAt(read++)).value;
  return (count - read) % 2 === 0 ? stage.seat : otherSeat(stage.seat);
}

export function playAct(game: Game, act: Act): Game | ActRefusal {
  return checkAct(game, act) ?? gameOf(game.variant, [...game.acts, act]);
}

/** Why the seat whose turn it is may not do `act`, or null where it may. */
export function checkAct({ stage, position, variant }: Game, act: Act): ActRefusal | null {
  if (!stage) return { refused: 'game-over' };
  const wrongAct = { refused: 'wrong-act', stage } as const;
  if (stage.kind === 'choose') return stage.choices.some((choice) => choice === act) ? null : wrongAct;
  if (stage.kind === 'count') {
    return typeof act === 'number' && Number.isInteger(act) && act >= 1 && act <= stage.most ? null : wrongAct;
  }
  if (act === 'pass') {
    return checkMove(position, act) ?? (stage.kind === 'play' ? null : { refused: 'no-pass', why: 'early' });
  }
  if (!isPoint(act)) return wrongAct;
  const illegal = checkMove(position, act);
  if (illegal) return illegal;

  if (stage.kind === 'place' && stage.area && !isInArea(variant.size, stage.area, act)) {
    return { refused: 'wrong-area', point: act, area: stage.area, size: variant.size };
  }
  if (stage.kind === 'keep' && !stage.offered.some((offer) => samePoint(offer, act))) {
    return { refused: 'not-offered', point: act, offered: stage.offered };
  }
  if (stage.kind === 'offer') {
    const twin = stage.offered.find((offer) => isSameUpToSymmetry(position.board, offer, act));
    if (twin) return { refused: 'same-offer', point: act, twin };
  }
  return null;
}

function isSameUpToSymmetry(board: Board, a: Point, b: Point): boolean {
  // Equal positions keep each stone's distance from the centre, which rules out most pairs cheaply.
  const reach = ({ x, y }: Point): number => (2 * x - board.size + 1) ** 2 + (2 * y - board.size + 1) ** 2;
  if (reach(a) !== reach(b)) return false;
  return canonicalKey(withStone(board, a, 'black')) === canonicalKey(withStone(board, b, 'black'));
}

export function isInArea(size: number, { side, where }: Area, { x, y }: Point): boolean {
  const centre = (size - 1) / 2;
  const isInside = Math.max(Math.abs(x - centre), Math.abs(y - centre)) <= (side - 1) / 2;
  return isInside === (where === 'inside');
}

/** Every act the stage allows. */
export function legalActs(game: Game): Act[] {
  const { stage } = game;
  if (stage?.kind === 'choose') return [...stage.choices];
  if (stage?.kind === 'count') return Array.from({ length: stage.most }, (_, index) => index + 1);
  return [...allPoints(game.variant.size), 'pass' as const].filter((act) => !checkAct(game, act));
}

export const seatOfColor = (game: Game, color: Color): Seat =>
  color === 'black' ? game.blackSeat : otherSeat(game.blackSeat);
export const colorOfSeat = (game: Game, seat: Seat): Color => (seat === game.blackSeat ? 'black' : 'white');
