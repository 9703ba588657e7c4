import { setTimeout as sleep } from 'node:timers/promises';
import { type Point, pointName } from '../../src/rules/index.js';
import { newGame } from '../games.js';
import type { Subject, Table } from './subject.js';

/** Two people who play one new game after another. */
export class Pair {
  readonly #subject: Subject;
  #table: Table;
  #moves: Point[] = [];
  #played = 0;

  constructor(subject: Subject) {
    this.#subject = subject;
    this.#table = subject.newTable();
  }

  /** Starts another game if this one has been played out. */
  async prepare(): Promise<void> {
    if (this.#played < this.#moves.length) return;
    if (this.#played > 0) {
      if (!this.#subject.isYardstick) await this.#table.players[0].run('resign');
      // Old boards pile up at this pace, and a long channel slows the stand-in.
      this.#table = this.#subject.newTable();
    }
    const {
      channel,
      players: [black, white],
    } = this.#table;
    if (!this.#subject.isYardstick) {
      const challenge = await black.run('challenge', { opponent: white, color: 'black' });
      await white.press(challenge, 'Accept');
      await channel.waitFor('to move', { after: challenge.message });
    }
    this.#moves = newGame();
    this.#played = 0;
  }

  /** Returns the time from sending the move to having its board. */
  async move(): Promise<number> {
    await this.prepare();
    const player = this.#table.players[this.#played % 2];
    const at = pointName(this.#moves[this.#played++]);
    const startedAt = performance.now();
    const reply = await player.run('move', { at });
    if (reply.files.length === 0) throw new Error(`${at} brought no board: ${reply.text}`);
    return performance.now() - startedAt;
  }
}

/** Plays `count` moves with one in flight for each pair. */
export async function playMoves(pairs: readonly Pair[], count: number): Promise<void> {
  let started = 0;
  await Promise.all(
    pairs.map(async (pair) => {
      while (started++ < count) await pair.move();
    }),
  );
}

export const pairsOn = (subject: Subject, count: number): Pair[] =>
  Array.from({ length: count }, () => new Pair(subject));
export const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Each meets the end of the work of the one before it, so every other round goes backwards. */
export const inTurn = <Run>(runs: readonly Run[], round: number): readonly Run[] =>
  round % 2 === 0 ? runs : runs.toReversed();

const WARM_UP_ROUNDS = 100;
const ROUNDS = 100;
const MOVES_A_ROUND = 20;

/**
 * Each subject's median for one move at a time. They take turns, so that all meet the same load on the machine.
 * With no pause, a move also waits for what the bot still has to do about the one before.
 */
export async function medianMoves(subjects: readonly Subject[], pauseMs = 0): Promise<number[]> {
  const runs = subjects.map((subject) => ({ pair: new Pair(subject), times: [] as number[] }));
  for (let round = 0; round < WARM_UP_ROUNDS; round++)
    for (const { pair } of runs) await playMoves([pair], MOVES_A_ROUND);
  for (let round = 0; round < ROUNDS; round++) {
    for (const { pair, times } of inTurn(runs, round)) {
      for (let move = 0; move < MOVES_A_ROUND; move++) {
        if (pauseMs > 0) await sleep(pauseMs);
        times.push(await pair.move());
      }
    }
  }
  return runs.map(({ times }) => median(times));
}
