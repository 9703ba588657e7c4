import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { checkLive } from '../../src/cli/doctor/live/index.js';
import { BUNDLED_MAIN, cleanEnv } from '../support/bot-process.js';
import { gomokuAlone, inWorld } from '../support/cli.js';
import { movesOf, playMoves, startGame, tapPoint } from '../support/games.js';
import { startWorld, type World } from '../support/world.js';

let world: World;
beforeAll(async () => {
  world = await startWorld();
});
afterEach(() => {
  world.discord.setFaults();
  world.discord.setNetwork();
  // Each test has all the requests that Discord allows in a second.
  world.discord.skip(1000);
});
afterAll(() => world.stop());

async function findingsIn({ id }) {
  const findings = [];
  for await (const finding of checkLive(
    { token: world.standIn.token, apiUrl: world.standIn.apiUrl },
    id,
    new AbortController().signal,
  ))
    findings.push(finding);
  return findings;
}
const broken = (findings) =>
  Object.fromEntries(findings.flatMap(({ verdict, topic, text }) => (verdict === 'FIX' ? [[topic, text]] : [])));

it('passes beside a running game, within the limits, pinging nobody and leaving no message', async () => {
  const { alice, bob, channel, server } = world.newChannel();
  await startGame(alice, bob);
  const board = await playMoves(alice, bob, 'h8 h9');
  await world.settle();
  const [before, pinged, logins] = [channel.messages().map(({ id }) => id), [], world.discord.logins];
  world.discord.onMessage((message) => pinged.push(...message.pinged));
  world.discord.setNetwork({ channelLimits: true });

  const link = `https://discord.com/channels/${server.id}/${channel.id}`;
  const { code, stdout } = await gomokuAlone(['doctor', '--live', link], inWorld(world));
  expect([code, stdout.match(/^(FIX|skip).*/gm)]).toEqual([0, null]);
  expect(stdout).toMatch(/ok +Pad into columns[\s\S]*ok +Archiving[\s\S]*stays, archived/);
  expect(stdout).not.toContain(world.standIn.token);
  expect([pinged, world.discord.logins]).toEqual([[], logins]);
  expect(world.discord.requests.filter(({ status }) => status === 429)).toEqual([]);
  expect(channel.messages().map(({ id }) => id)).toEqual(before);
  expect(channel.threads().map((thread) => [thread.channel.archived, thread.messages()])).toEqual([[true, []]]);

  world.discord.setNetwork();
  await tapPoint(alice, board, 'I8');
  expect(await movesOf(bob)).toBe('h8 h9 i8');
});

it.each([
  ['SendMessages', ['Text board', 'Columns', 'Pad', 'Result', 'GIF', 'File'], 'Send Messages'],
  ['AttachFiles', ['Columns', 'Pad', 'Result', 'GIF', 'File'], 'Attach Files'],
  ['ReadMessageHistory', ['History'], 'Read Message History'],
  ['CreatePublicThreads', ['Thread'], 'Create Public Threads'],
  ['SendMessagesInThreads', ['Thread'], 'Send Messages in Threads'],
])('names what is lost without %s, and what to allow', async (permission, topics, name) => {
  const { channel } = world.newChannel({ deny: [permission] });
  const faults = broken(await findingsIn(channel));
  expect(Object.keys(faults)).toEqual(topics);
  for (const text of Object.values(faults)) expect(text).toMatch(new RegExp(`(would|could).* Allow the bot .*${name}`));
  expect(channel.messages()).toEqual([]);
});

const has = (text: string) => (request) => JSON.stringify(request.body ?? '').includes(text);
const all =
  (method: string, ...others) =>
  (request) =>
    request.method === method && others.every((other) => other(request));

it.each([
  ['Text board', all('POST', has('Attach Files'))],
  ['Columns', all('POST', has('column:'), has('board.png'))],
  ['Pad', all('POST', has('←'))],
  ['Columns into pad', all('PATCH', has('←'))],
  ['Pad into columns', all('PATCH', has('column:'))],
  ['Result', all('POST', has('rematch:'))],
  ['GIF', all('POST', has('.gif'))],
  ['File', all('POST', has('.sgf'))],
  ['Archiving', all('PATCH', has('"archived":false'))],
])("gives Discord's error, what players would see and what to do, where it refuses: %s", async (topic, matches) => {
  const { channel } = world.newChannel();
  world.discord.setFaults((request) => (matches(request) ? { answer: 400 } : undefined));
  expect(broken(await findingsIn(channel))).toEqual({
    [topic]: expect.stringMatching(/^Discord said "Invalid Form Body.*" \(50035\)\. .*(would|could).* Please report/),
  });
  expect(channel.messages()).toEqual([]);
});

it('notices a nonce that is not honoured', async () => {
  const { channel } = world.newChannel();
  // Discord forgets a nonce after a few minutes.
  const seen = new Set();
  world.discord.setFaults(({ body }) => {
    if (body?.nonce && seen.size === seen.add(body.nonce).size) world.discord.skip(5 * 60_000);
  });
  expect(broken(await findingsIn(channel))).toEqual({ 'Repeated nonce': expect.stringContaining('a second message') });
  expect(channel.messages()).toEqual([]);
});

it('says what it could not delete', async () => {
  const { channel } = world.newChannel();
  world.discord.setFaults(({ method }) => (method === 'DELETE' ? { answer: 500 } : undefined));
  expect(broken(await findingsIn(channel))).toEqual({
    Deleting: expect.stringMatching(/no answer.*pile up.*again/),
    'Cleaning up': expect.stringContaining('8 messages could not be deleted'),
  });
});

it('removes a post whose answer was lost, and its thread where it may', async () => {
  const { channel } = world.newChannel({ permissions: { allow: ['ManageThreads'] } });
  world.discord.setFaults((request) => (has('.sgf')(request) ? { answer: 500, applied: true } : undefined));
  expect(Object.keys(broken(await findingsIn(channel)))).toEqual(['File']);
  expect([channel.messages(), channel.threads()]).toEqual([[], []]);
});

it('refuses a channel that it cannot see, or that is none', async () => {
  const { channel } = world.newChannel({ deny: ['ViewChannel'] });
  expect(broken(await findingsIn(channel))).toEqual({ Channel: expect.stringContaining('Missing Access') });
  const { code, stderr } = await gomokuAlone(['doctor', '--live', 'general'], inWorld(world));
  expect([code, stderr]).toEqual([1, expect.stringContaining("channel's id or link")]);
});

it('cleans up after Ctrl+C, even a post that was on its way', async () => {
  const { channel } = world.newChannel();
  const held = world.discord.hold(has('←'), 'answer');
  const env = { ...cleanEnv(), ...inWorld(world).env };
  const doctor = spawn(process.execPath, [BUNDLED_MAIN, 'doctor', '--live', channel.id], { cwd: world.directory, env });
  const output = doctor.stdout.toArray();
  await held.reached;
  expect(channel.messages()).toHaveLength(3);
  doctor.kill('SIGINT');
  held.release();
  expect((await once(doctor, 'close'))[0]).toBe(1);
  expect([Buffer.concat(await output).toString(), channel.messages()]).toEqual([
    expect.stringContaining('Stopped'),
    [],
  ]);
});
