import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { WebSocket } from 'ws';
import type { Point } from '../../src/rules/index.js';
import type { Person, Shown } from '../../src/tryout/index.js';
import { type GameView, PING_MS, type Report, type Request } from '../../src/web/protocol.js';
import { Subject } from '../bot/subject.js';

export async function startWithLiveBoard(): Promise<Subject> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return Subject.start({ PUBLIC_URL: `http://127.0.0.1:${port}`, WEB_PORT: String(port) });
}

/** A socket that does what a visible page does. */
export class Board {
  readonly #socket: WebSocket;
  #game: GameView | undefined;

  private constructor(link: URL) {
    this.#socket = new WebSocket(new URL('socket', link), { origin: link.origin });
    this.#socket.on('open', () => {
      this.#send({ type: 'hello', secret: link.hash.slice(1) });
      const pinging = setInterval(() => this.#send({ type: 'ping' }), PING_MS);
      this.#socket.on('close', () => clearInterval(pinging));
    });
    this.#socket.on('message', (data) => {
      const report = JSON.parse(String(data)) as Report;
      if (report.type === 'refused' || report.type === 'closed') throw new Error(String(data));
      if (report.type === 'game') this.#game = report.game;
    });
  }

  static async open(person: Person, message: Shown): Promise<Board> {
    const answer = await person.press(message, 'Open board');
    const board = new Board(new URL(answer.message?.button('Open in the browser').url ?? ''));
    await board.#reach(1);
    board.#send({ type: 'presence', visible: true, language: 'en' });
    return board;
  }

  get isOpen(): boolean {
    return this.#socket.readyState === WebSocket.OPEN;
  }

  #send(request: Request): void {
    this.#socket.send(JSON.stringify(request));
  }

  async #reach(turn: number): Promise<void> {
    while ((this.#game?.turn ?? 0) < turn) await once(this.#socket, 'message');
  }

  /** Returns the time from sending the move to the opponent's having it. */
  async play(act: Point, opponent: Board): Promise<number> {
    const turn = this.#game?.turn ?? 0;
    const startedAt = performance.now();
    this.#send({ type: 'play', turn, act });
    await opponent.#reach(turn + 1);
    const ms = performance.now() - startedAt;
    opponent.#send({ type: 'seen', turn: turn + 1 });
    return ms;
  }

  close(): void {
    this.#socket.terminate();
  }
}

/** A new game with a clock: Black's board, White's, and then `extra` more, which the two open by turns. */
export async function openGame(subject: Subject, extra = 0): Promise<Board[]> {
  const { channel, players } = subject.newTable();
  const challenge = await players[0].run('challenge', { opponent: players[1], color: 'black', clock: '30+5' });
  await players[1].press(challenge, 'Accept');
  const message = await channel.waitFor('to move', { after: challenge.message });
  const boards: Board[] = [];
  while (boards.length < 2 + extra) boards.push(await Board.open(players[boards.length % 2], message));
  return boards;
}
