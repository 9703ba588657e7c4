import { setTimeout as sleep } from 'node:timers/promises';
import type { Person, Shown } from '../../src/tryout/index.js';
import { median } from './players.js';
import { Subject } from './subject.js';

const FULL_LEAGUE = 32;
const CLOCK_MS = 10_000;
const SAMPLES = 12;
const APART_MS = 1100;

interface Load {
  readonly leagues: number;
  readonly threads?: boolean;
  /** How long Discord has each new thread wait. */
  readonly threadLimitMs?: number;
}

const LOADS: Readonly<Record<string, Load>> = {
  'Nobody else': { leagues: 0 },
  'Ten leagues without threads': { leagues: 10 },
  'Ten leagues with threads': { leagues: 10, threads: true },
  'Three leagues whose threads are limited': { leagues: 3, threads: true, threadLimitMs: 8000 },
};

/** In a server of its own, and ready to start. */
async function fullLeague({ discord }: Subject, threads: boolean): Promise<{ organiser: Person; signUp: Shown }> {
  const channel = discord.addChannel(discord.addServer('League'), 'league');
  if (!threads) channel.setPermissions({ deny: ['CreatePublicThreads'] });
  const organiser = discord.addUser('Organiser').in(channel);
  const { message: signUp } = await organiser.run('tournament create', { format: 'league' });
  for (let seed = 0; seed < FULL_LEAGUE; seed++) await discord.addUser('Player').in(channel).press(signUp, 'Join');
  return { organiser, signUp };
}

async function computersReply(subject: Subject): Promise<number> {
  const { channel, players } = subject.newTable();
  await players[0].run('computer', { color: 'black', level: 'beginner' });
  const movedAt = performance.now();
  await players[0].run('move', { at: 'h8' });
  await channel.waitFor(({ files }) => files[0]?.description?.includes('with 2 stones'), { timeoutMs: 120_000 });
  return performance.now() - movedAt;
}

async function flagsLateness(subject: Subject): Promise<number> {
  const { channel, players } = subject.newTable();
  const [black, white] = players;
  await white.press(await black.run('challenge', { opponent: white, color: 'black', clock: '10s/move' }), 'Accept');
  await black.run('move', { at: 'h8' });
  await white.run('move', { at: 'h9' });
  const fallsAt = performance.now() + CLOCK_MS;
  await channel.waitFor('wins on time', { timeoutMs: 120_000 });
  return performance.now() - fallsAt;
}

async function under({ leagues, threads = false, threadLimitMs }: Load): Promise<Record<string, number>> {
  const subject = await Subject.start();
  subject.discord.setNetwork({ channelLimits: true });
  subject.discord.setFaults(({ path }) =>
    threadLimitMs && path.endsWith('/threads') ? { answer: 429, retryAfterMs: threadLimitMs } : undefined,
  );
  await computersReply(subject);
  const ready = await Promise.all(Array.from({ length: leagues }, () => fullLeague(subject, threads)));
  for (const { organiser, signUp } of ready) await organiser.press(signUp, 'Start');

  const sample = (measure: (subject: Subject) => Promise<number>): Promise<number[]> =>
    Promise.all(Array.from({ length: SAMPLES }, (_, index) => sleep(index * APART_MS).then(() => measure(subject))));
  const [replies, flags] = await Promise.all([sample(computersReply), sample(flagsLateness)]);
  await subject.close();
  return {
    'reply, median': Math.round(median(replies)),
    'reply, longest': Math.round(Math.max(...replies)),
    'flag, median': Math.round(median(flags)),
    'flag, longest': Math.round(Math.max(...flags)),
  };
}

/** How long a quiet server waits, in ms, once full leagues have started in others, at 5 posts in 5 s a channel. */
export async function benchNeighbour(): Promise<void> {
  const rows: Record<string, Record<string, number>> = {};
  for (const [name, load] of Object.entries(LOADS)) rows[name] = await under(load);
  console.table(rows);
  console.log('The target is under 1000 ms more than with nobody else.');
}
