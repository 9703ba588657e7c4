import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { WebSocket } from 'ws';
import { LANGUAGES } from '../../src/i18n/index.js';
import type { Point } from '../../src/rules/index.js';
import { median } from '../bot/players.js';
import { Subject } from '../bot/subject.js';
import { newGame } from '../games.js';
import { type Board, openGame, startWithLiveBoard } from './boards.js';

const WARM_UP_GAMES = 40;
const WARMED_AT_ONCE = 8;
const ROUNDS = 8;
/** Between moves. Any less would pass the limit on a socket's messages. */
const PAUSE_MS = 50;
const GAMES = 200;
const SOCKETS_A_GAME = 5;

const rounded = (value: number): number => Number(value.toFixed(2));

/** Times each move of one game. */
async function timeGame(move: (act: Point, seat: number) => Promise<number>, pauseMs = PAUSE_MS): Promise<number[]> {
  const times: number[] = [];
  for (const [index, act] of newGame().entries()) {
    await sleep(pauseMs);
    times.push(await move(act, index % 2));
  }
  return times;
}

const timeBoards = (boards: readonly Board[]): Promise<number[]> =>
  timeGame((act, seat) => boards[seat].play(act, boards[1 - seat]));

async function timeLiveGame(subject: Subject): Promise<number[]> {
  const boards = await openGame(subject);
  const times = await timeBoards(boards);
  for (const board of boards) board.close();
  return times;
}

/** A click to the opponent's socket, with chat following, against a bare relay. They take turns, a game each. */
export async function benchClick(): Promise<void> {
  const subject = await startWithLiveBoard();
  const relay = fork(new URL('relay.js', import.meta.url), [`${subject.databasePath}.relay`]);
  const [{ port }] = await once(relay, 'message');
  const ends = [0, 1].map(() => new WebSocket(`ws://127.0.0.1:${port}`));
  await Promise.all(ends.map((end) => once(end, 'open')));
  async function relayMove(act: Point, seat: number): Promise<number> {
    const startedAt = performance.now();
    ends[seat].send(JSON.stringify({ type: 'play', turn: startedAt, act }));
    await once(ends[1 - seat], 'message');
    return performance.now() - startedAt;
  }

  for (let played = 0; played < WARM_UP_GAMES; played += WARMED_AT_ONCE) {
    await Promise.all(Array.from({ length: WARMED_AT_ONCE }, () => timeLiveGame(subject)));
  }
  for (let game = 0; game < WARM_UP_GAMES; game++) await timeGame(relayMove, 0);
  const [ours, bare]: number[][] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    ours.push(...(await timeLiveGame(subject)));
    bare.push(...(await timeGame(relayMove)));
  }
  relay.kill();
  await once(relay, 'exit');
  await subject.close();
  console.table({
    'median click, ms': {
      Gomoku: rounded(median(ours)),
      'bare relay': rounded(median(bare)),
      ratio: rounded(median(ours) / median(bare)),
      target: 'at most 3',
    },
  });
}

async function settledMib(subject: Subject): Promise<number> {
  await sleep(6000);
  return Math.round((await subject.usage()).mib);
}

/** What is added counts the games, their links and their pictures in chat as well as the sockets. */
export async function benchSockets(): Promise<void> {
  const [off, on] = [await Subject.start(), await startWithLiveBoard()];
  const [idleOff, idleOn] = await Promise.all([off, on].map(settledMib));
  await off.close();
  const games: Board[][] = [];
  while (games.length < GAMES) games.push(await openGame(on, SOCKETS_A_GAME - 2));
  const moves = newGame().slice(0, 10);
  for (const [index, act] of moves.entries()) {
    for (const boards of games) await boards[index % 2].play(act, boards[1 - (index % 2)]);
  }
  const busy = await settledMib(on);
  const sockets = games.flat().filter(({ isOpen }) => isOpen);
  for (const board of sockets) board.close();
  await on.close();
  console.table({
    'idle, off': { MiB: idleOff },
    'idle, on': { MiB: idleOn },
    [`${sockets.length} sockets on ${GAMES} games add`]: { MiB: busy - idleOn, target: 'under 100' },
  });
}

export function benchPage(): void {
  const folder = new URL('../../src/web/public/', import.meta.url);
  const names = ['index.html', ...readdirSync(new URL('assets', folder)).map((name) => `assets/${name}`)];
  const kB = (wanted: readonly string[]): number =>
    rounded(wanted.reduce((sum, name) => sum + gzipSync(readFileSync(new URL(name, folder))).length, 0) / 1000);
  const named = (start: string): string[] => names.filter((name) => name.startsWith(`assets/${start}-`));
  const apart = [...LANGUAGES, 'activity'].flatMap(named);
  const page = kB(names.filter((name) => !apart.includes(name)));
  console.table({
    'with its largest language': {
      'kB gzipped': rounded(page + Math.max(...LANGUAGES.map((language) => kB(named(language))))),
      target: 'under 100',
    },
    'Discord’s SDK, in an Activity only': { 'kB gzipped': kB(named('activity')) },
  });
}
