import type { Person, Shown } from '../../src/tryout/index.js';

type Options = Parameters<Person['run']>[1];

export const idOf = ({ text }: { text: string }) => /`([a-z0-9]{6})`/.exec(text)?.[1] ?? '';

/** `first` challenges, takes the opening seat unless the game is rated, and `second` accepts. Gives the first board. */
export async function startGame(first: Person, second: Person, options: Options = {}): Promise<Shown> {
  const challenge = await first.run('challenge', {
    opponent: second,
    ...(!options.rated && { color: 'black' }),
    ...options,
  });
  await second.press(challenge, 'Accept');
  return first.waitFor((message) => !message.private && idOf(message), { after: challenge.message });
}

/** Plays the moves by `/move`, the players taking turns, and gives the last reply. Throws on a refusal. */
export async function playMoves(first: Person, second: Person, moves: string, options: Options = {}) {
  const replies = [];
  for (const [index, at] of moves.split(' ').entries()) {
    const reply = await (index % 2 === 0 ? first : second).run('move', { at, ...options });
    if (reply.private) throw new Error(`${at} was refused: ${reply.text}`);
    replies.push(reply);
  }
  return replies[replies.length - 1];
}

/** The stones as the bot has them, through `/board text:true`. */
export async function movesOf(viewer: Person, game?: string) {
  const { text } = await viewer.run('board', { text: true, ...(game && { game }) });
  const moves = /^Moves:(.*)$/m.exec(text)?.[1];
  if (moves === undefined) throw new Error(`No move list in: ${text}`);
  return moves.trim();
}

/** Two taps: the column, then the point. */
export async function tapPoint(player: Person, board: Parameters<Person['press']>[0], point: string) {
  await player.press(board, point[0]);
  return player.press(board, point);
}
