import {
  type Board,
  boardOf,
  CELL,
  checkMove,
  colorOfMove,
  EMPTY,
  indexOf,
  type Move,
  type MoveRefusal,
  positionOf,
  type Result,
  type Rule,
  winningLine,
} from '../rules/index.js';

/** A line of play on one board that changes in place: `playMove` would lay out the whole game again at each move. */
export class Trail {
  readonly #rule: Rule;
  readonly #board: Board;
  readonly #moves: Move[] = [];
  #result: Result | null = null;

  constructor(rule: Rule, size: number) {
    this.#rule = rule;
    this.#board = boardOf(size, []);
  }

  check(move: Move): MoveRefusal | null {
    const toMove = colorOfMove(this.#moves.length);
    return checkMove({ rule: this.#rule, board: this.#board, moves: this.#moves, toMove, result: this.#result }, move);
  }

  play(move: Move): void {
    const { size, cells } = this.#board;
    const color = colorOfMove(this.#moves.length);
    const isSecondPass = move === 'pass' && this.#moves.at(-1) === 'pass';
    this.#moves.push(move);
    if (move !== 'pass') cells[indexOf(size, move)] = CELL[color];
    const isFull = this.#moves.length >= size * size && !cells.includes(EMPTY);
    const ends = isSecondPass || isFull || (move !== 'pass' && winningLine(this.#rule, this.#board, move, color));
    if (ends) this.#result = positionOf(this.#rule, size, this.#moves).result;
  }

  /** Setup stones have no order, so a five among some of them ends nothing. */
  reopen(): void {
    this.#result = null;
  }

  /** Takes back all but the first `length` moves. */
  backTo(length: number): void {
    if (length < this.#moves.length) this.#result = null;
    for (const move of this.#moves.splice(length)) {
      if (move !== 'pass') this.#board.cells[indexOf(this.#board.size, move)] = EMPTY;
    }
  }
}
