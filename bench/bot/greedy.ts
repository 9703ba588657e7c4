import { setTimeout as sleep } from 'node:timers/promises';
import { EnginePool } from '../../src/engine/index.js';
import { DEFAULT_VARIANT, pointName, readActs, writeActs } from '../../src/rules/index.js';
import type { Person, Reply, Shown } from '../../src/tryout/index.js';
import { newGame } from '../games.js';
import { Subject } from './subject.js';

const ROUNDS = 3;
const REVIEWED_MOVES = 20;
const PATIENCE = { timeoutMs: 120_000 };

type Load = (subject: Subject, isOver: () => boolean) => Promise<unknown>;

const newPerson = (subject: Subject): Person => subject.newTable().players[0];
const newRecord = (moves: number): string => writeActs(newGame().slice(0, moves));

const hints =
  (perSecond: number): Load =>
  async (subject, isOver) => {
    const person = newPerson(subject);
    await person.run('computer', { from: 'g7 h9 k8 i8', color: 'black' });
    const asked: Promise<Reply>[] = [];
    for (; !isOver(); await sleep(1000 / perSecond)) asked.push(person.run('hint'));
    await Promise.all(asked);
  };

async function playMaster(subject: Subject, isOver: () => boolean): Promise<void> {
  while (!isOver()) {
    const person = newPerson(subject);
    await person.run('computer', { level: 'master' });
    for (const point of newGame().slice(0, 3)) {
      const mine = await person.run('move', { at: pointName(point) });
      if (mine.private || isOver()) break;
      await person.waitFor(({ id, text }) => BigInt(id) >= BigInt(mine.message.id) && !text.includes('thinking'));
    }
  }
}

const LOADS: Readonly<Record<string, Load>> = {
  'no load': async () => {},
  'two hints a second': hints(2),
  'four hints a second': hints(4),
  'three master games': (subject, isOver) => Promise.all([1, 2, 3].map(() => playMaster(subject, isOver))),
};

/** From a tap until its message says `answer`. */
async function timeTap(person: Person, shown: Reply, label: string, answer: RegExp): Promise<number> {
  const tappedAt = performance.now();
  const { message } = await person.press(shown, label);
  await person.waitFor(({ id, text }) => id === message.id && answer.test(text), PATIENCE);
  return performance.now() - tappedAt;
}

const openButtons = (message: Shown, labels: RegExp): string[] =>
  message.buttons.filter((label) => labels.test(label) && !message.button(label).disabled);

async function timePuzzleMove(person: Person): Promise<number> {
  const column = await person.press(await person.run('puzzle', { difficulty: 'hard' }), 'H');
  return timeTap(person, column, openButtons(column.message, /^H\d/)[0], /White (answers|is free)/);
}

const timeEngine = async (person: Person): Promise<number> =>
  timeTap(person, await person.run('analyse', { record: newRecord(6), private: true }), 'Engine', /\d%/);

const timeReview = async (person: Person): Promise<number> =>
  timeTap(person, await person.run('replay', { record: newRecord(REVIEWED_MOVES) }), 'Review', /^\*\*Review/);

/** On the pool alone, where no pace limit helps. One worker is always busy, so a turn thinks from the answer before it. */
async function timeMastersThinking(): Promise<number> {
  const pool = new EnginePool({ threads: 1 });
  const game = { variant: DEFAULT_VARIANT, acts: readActs('g7 h9 k8 i8') };
  let answeredAt = 0;
  const noteAnswer = (): void => {
    answeredAt = performance.now();
  };
  const greed = setInterval(() => pool.hint({ ...game, owner: 'greedy' }).then(noteAnswer, () => {}), 250);
  const times: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    await sleep(3000);
    await pool.act({ ...game, level: 'master', owner: 'patient' });
    times.push(performance.now() - answeredAt);
  }
  clearInterval(greed);
  await pool.close();
  return Math.min(...times);
}

const seconds = (ms: number): number => Number((ms / 1000).toFixed(2));

/** How long one person waits for the engine's one worker while others keep it busy. */
export async function benchGreedy(): Promise<void> {
  const subject = await Subject.start({ ENGINE_THREADS: '1' });
  const table: Record<string, object> = {};
  for (const [name, load] of Object.entries(LOADS)) {
    let isOver = false;
    const loaded = load(subject, () => isOver);
    await sleep(1500);
    const person = newPerson(subject);
    const [puzzle, engine]: number[][] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      puzzle.push(await timePuzzleMove(person));
      engine.push(await timeEngine(person));
    }
    table[name] = {
      'puzzle move, longest s (target 2)': seconds(Math.max(...puzzle)),
      'Engine, longest s (target 4)': seconds(Math.max(...engine)),
      [`review of ${REVIEWED_MOVES} moves, s`]: seconds(await timeReview(person)),
    };
    isOver = true;
    await loaded;
  }
  await subject.close();
  console.table(table);
  console.log(`Beside four hints a second, master thinks for at least ${seconds(await timeMastersThinking())} s.`);
}
