import type { Person, Reply } from '../../src/tryout/index.js';
import { idOf, playMoves, startGame } from './games.js';

export const BLACK_WINS = 'h8 a1 i8 a3 j8 a5 k8 a7 l8';

/** Gives the game's id and its result message. */
export async function finishGame(black: Person, white: Person, moves = BLACK_WINS, options = {}) {
  const id = idOf(await startGame(black, white, options));
  return { id, end: await playMoves(black, white, moves) };
}

/** Presses Review, and waits out the progress. */
export async function review(person: Person, replay: Reply) {
  const { message } = await person.press(replay, 'Review');
  return person.waitFor(({ id, text }) => id === message.id && !text.startsWith('Reviewing'), { timeoutMs: 50_000 });
}

/** Black lets an open three be blocked, and then leaves White's open. */
export const THROWN_AWAY = 'h8 c3 i8 d3 j8 a15 o1 k8 o3 e3 o15 f3 g3 b3';

/** Two taps on a shared analysis board, the second in the person's own picker. Gives the shared message after it. */
export async function placeStone(person: Person, board: Reply, point: string) {
  await person.press(await person.press(board, point[0]), point);
  return person.waitFor(
    ({ id, text }) => id === board.message.id && new RegExp(`Move \\d+: \\w+, ${point} `).test(text),
  );
}
