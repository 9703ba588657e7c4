import {
  type Act,
  type Area,
  type Choice,
  type Move,
  type Opening,
  otherSeat,
  type Point,
  type Seat,
  type Stage,
} from './types.js';

/** What an opening changes as it runs. */
export interface Table {
  readonly moves: Move[];
  blackSeat: Seat;
}

/** An opening yields each stage and is resumed with the act that answered it, already checked against that stage. */
export type Script<T = void> = Generator<Stage, T, Act>;

const OPENER: Seat = 0;
const REPLIER: Seat = 1;

const within = (side: number): Area => ({ side, where: 'inside' });
const whiteSeat = (table: Table): Seat => otherSeat(table.blackSeat);

function* place(table: Table, seat: Seat, ...areas: (Area | null)[]): Script {
  for (const [placed, area] of areas.entries()) {
    table.moves.push((yield { kind: 'place', seat, stones: areas.length - placed, area }) as Point);
  }
}

function* choose(table: Table, seat: Seat, ...otherWays: Choice[]): Script<Choice> {
  const choice = (yield { kind: 'choose', seat, choices: ['black', 'white', ...otherWays] }) as Choice;
  if (choice === 'black') table.blackSeat = seat;
  if (choice === 'white') table.blackSeat = otherSeat(seat);
  return choice;
}

function* offerFifthMoves(table: Table, total: number): Script {
  let offered: Point[] = [];
  while (offered.length < total) {
    offered = [...offered, (yield { kind: 'offer', seat: table.blackSeat, total, offered }) as Point];
  }
  table.moves.push((yield { kind: 'keep', seat: whiteSeat(table), offered }) as Point);
  yield* place(table, whiteSeat(table), null);
}

function* pro(table: Table, side: number): Script {
  yield* place(table, OPENER, within(1));
  yield* place(table, REPLIER, null);
  yield* place(table, OPENER, { side, where: 'outside' });
}

function* swap(table: Table): Script {
  yield* place(table, OPENER, null, null, null);
  yield* choose(table, REPLIER);
}

function* swap2(table: Table): Script {
  yield* place(table, OPENER, null, null, null);
  if ((yield* choose(table, REPLIER, 'add-two')) !== 'add-two') return;
  yield* place(table, REPLIER, null, null);
  yield* choose(table, OPENER);
}

function* soosyrv(table: Table): Script {
  yield* place(table, OPENER, within(1), within(3), within(5));
  yield* choose(table, REPLIER);
  yield* place(table, whiteSeat(table), null);
  const total = (yield { kind: 'count', seat: whiteSeat(table), most: 8 }) as number;
  yield* choose(table, table.blackSeat);
  yield* offerFifthMoves(table, total);
}

function* taraguchi(table: Table): Script {
  for (const side of [1, 3, 5]) {
    const mover = seatToMove(table);
    yield* place(table, mover, within(side));
    yield* choose(table, otherSeat(mover));
  }
  yield* place(table, whiteSeat(table), within(7));
  if ((yield* choose(table, table.blackSeat, 'offer-ten')) === 'offer-ten') return yield* offerFifthMoves(table, 10);
  yield* place(table, table.blackSeat, within(9));
  yield* choose(table, whiteSeat(table));
  yield* place(table, whiteSeat(table), null);
}

export function seatToMove(table: Table): Seat {
  return table.moves.length % 2 === 0 ? table.blackSeat : whiteSeat(table);
}

export const SCRIPTS: Readonly<Record<Opening, (table: Table) => Script>> = {
  free: (table) => place(table, OPENER),
  pro: (table) => pro(table, 5),
  'long-pro': (table) => pro(table, 7),
  swap,
  swap2,
  'soosyrv-8': soosyrv,
  'taraguchi-10': taraguchi,
};
