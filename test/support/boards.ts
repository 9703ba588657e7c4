// What "one true board" means, as a person in the channel would judge it against the stored game.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Chat, Person, Shown } from '../../src/tryout/index.js';
import { withDatabase } from './database.js';
import { idOf } from './games.js';
import { query } from './postgres.js';
import type { World } from './world.js';

export const QUIET_MS = 15_000;

/** A channel with one game, which may have moved to a thread. */
export interface Table {
  readonly channel: Chat;
  readonly id: string;
}

/** Read from the database, since asking the bot could mend what is being checked. */
export async function storedGames(world: World) {
  const text = 'select id, state, unseen_since from matches';
  const rows = world.databaseUrl
    ? await query(world.databaseUrl, text)
    : withDatabase(world, (db) => db.prepare(text).all());
  return new Map(
    rows.map(({ id, state, unseen_since: unseenSince }) => {
      const match = JSON.parse(state);
      return [id, { ...match, unseenSince, moves: match.acts ? match.acts.split(' ') : [] }];
    }),
  );
}

export const isBoard = ({ text, files, buttons }: Shown) =>
  /Game `/.test(text) && (files.length > 0 || text.includes('```') || buttons.length > 5);
export const isOffer = ({ buttons, text }: Shown) => buttons.includes('Accept') && !text.includes('challenge');
export const moveNumberOf = ({ text }: Shown) => Number(/· move (\d+)/.exec(text)?.[1]);
const lastMoveOf = ({ text }: Shown) => /Last move: \*\*(\w+)/.exec(text)?.[1];
export const deadlineOf = ({ text }: Shown) => Number(/runs out <t:(\d+):R>/.exec(text)?.[1]) * 1000;

const everythingIn = (channel: Chat) => [channel, ...channel.threads()].flatMap((chat) => chat.messages());

export function boardsOf({ channel, id }: Table): Shown[] {
  return everythingIn(channel).filter((message) => isBoard(message) && idOf(message) === id);
}

export function enabledButtons(message: Shown, labels: RegExp): string[] {
  return message.buttons.filter((label) => labels.test(label) && !message.button(label).disabled);
}

function flawOfBoard(board: Shown, { phase, moves }): string | undefined {
  const stones = /with (\d+) stone/.exec(board.files[0]?.description ?? '')?.[1];
  const last = lastMoveOf(board);
  if (!stones && !board.text.includes('```')) return 'its board has no picture';
  if ((stones && Number(stones) !== moves.length) || last !== moves.at(-1)?.toUpperCase()) {
    return `its board shows ${stones} stones and ${last} last, but the moves are "${moves.join(' ')}"`;
  }
  const hasMoveButtons = enabledButtons(board, /^[A-T]\d*$/).length > 0;
  if (phase === 'over') return hasMoveButtons ? 'it is over, but its board is live' : undefined;
  if (board.text.includes('thinking')) return 'its board says that the computer is thinking';
  return hasMoveButtons ? undefined : 'its board has no button to move by';
}

function flawOf(table: Table, game): string | undefined {
  const boards = boardsOf(table);
  const offers = everythingIn(table.channel).filter(isOffer).length;
  if (table.channel.threads().some((thread) => thread.messages().length === 0)) return 'a thread is empty';
  if (boards.length !== 1)
    return `it has ${boards.length} boards: ${boards.map((it) => `${it.id} (move ${moveNumberOf(it)})`)}`;
  if (offers !== (game.offer ? 1 : 0)) return `${offers} offers can be accepted, and ${game.offer ? 1 : 0} is open`;
  return flawOfBoard(boards[0], game);
}

/** Waits for every table to have one true board, and gives what is wrong with those that still do not. */
export async function flawsAfterQuiet<T extends Table>(world: World, tables: readonly T[]) {
  const deadline = performance.now() + QUIET_MS;
  // Twice running, so that a request that is still on its way cannot spoil it afterwards.
  for (let cleanLooks = 0; ; await sleep(500)) {
    const isLastLook = performance.now() > deadline;
    const games = await storedGames(world);
    const flaws = tables
      .map((table) => ({ table, flaw: flawOf(table, games.get(table.id)) }))
      .filter(({ flaw }) => flaw);
    cleanLooks = flaws.length === 0 ? cleanLooks + 1 : 0;
    if (cleanLooks === 2 || isLastLook) return flaws;
  }
}

/** Makes a move by the board's own buttons, for whoever it says is to move. Gives what went wrong, if anything. */
export async function tapAnyMove(board: Shown, people: readonly Person[]): Promise<string | undefined> {
  const player = people.find(({ mention }) => board.text.includes(`${mention} to `));
  if (!player) return `its board names nobody to move: ${board.text}`;
  let shown = board;
  for (const labels of [/^[A-T]$/, /^[A-T]\d+$/]) {
    const [label] = enabledButtons(shown, labels);
    if (!label) continue;
    const reply = await player.press(shown, shown.button(label));
    if (reply.private) return `${label} on its board was refused: ${reply.text}`;
    shown = reply.message;
  }
  return lastMoveOf(shown) !== lastMoveOf(board) || !shown.text.includes(' to move')
    ? undefined
    : 'its board made no move';
}

/** Throws unless each table comes to have one true board, which plays. */
export async function expectTrueBoards(
  world: World,
  ...tables: (Table & { alice: Person; bob: Person; name?: string })[]
) {
  const flaws = await flawsAfterQuiet(world, tables);
  if (flaws.length === 0) {
    const tap = async (table) => ({ table, flaw: await tapAnyMove(boardsOf(table)[0], [table.alice, table.bob]) });
    flaws.push(...(await Promise.all(tables.map(tap))).filter(({ flaw }) => flaw));
  }
  if (flaws.length > 0)
    throw new Error(flaws.map(({ table, flaw }) => `${table.name ?? table.id}: ${flaw}`).join('\n'));
}
