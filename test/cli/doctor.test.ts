import { readdirSync, readFileSync } from 'node:fs';
import { afterEach, expect, it } from 'vitest';
import { gomokuAlone, inWorld, sharedGomoku } from '../support/cli.js';
import { hasPostgres, newPostgres } from '../support/postgres.js';
import { startWorld, type World } from '../support/world.js';

let world: World;
afterEach(() => world.stop());

const gomoku = sharedGomoku();
const doctor = (env = {}) => gomoku(['doctor'], inWorld(world, env));
const fixes = ({ stdout }) => stdout.split('\n').filter((line) => line.startsWith('FIX'));

it('names the step that mends each fault, and changes nothing', async () => {
  world = await startWorld({ start: false, interactionsEndpointUrl: 'https://example.org/in', requireCodeGrant: true });
  world.newChannel();
  const { server } = world.newChannel({ permissions: { deny: ['AttachFiles', 'ReadMessageHistory'] } });
  const report = await doctor();
  expect([report.code, fixes(report)]).toEqual([
    1,
    [
      expect.stringMatching(/Interactions Endpoint URL.*General Information/),
      expect.stringMatching(/Requires OAuth2 Code Grant.*under Bot/),
      expect.stringContaining(`(${server.id}) the bot lacks Attach Files, Read Message History.`),
      expect.stringContaining('Start the bot'),
    ],
  ]);
  expect(report.stdout).not.toContain(world.standIn.token);
  expect(readdirSync(world.directory)).toEqual([]);
  expect([world.discord.logins, world.discord.requests.filter(({ method }) => method !== 'GET')]).toEqual([0, []]);

  expect((await gomoku(['bot'], inWorld(world))).stderr).toMatch(/Interactions Endpoint URL[\s\S]*Code Grant/);
});

it('goes on to the data when the token is wrong, and shows no password', async () => {
  world = await startWorld({ start: false });
  const postgres = hasPostgres ? await newPostgres() : null;
  const url = new URL(postgres?.url ?? 'postgres://unused@host');
  url.password ||= 'hunter2';
  const report = await doctor({ DISCORD_TOKEN: 'not.the.token', DATABASE_URL: postgres ? url.href : undefined });
  await postgres?.drop();
  expect([report.code, fixes(report)]).toEqual([1, [expect.stringContaining('Reset Token')]]);
  expect(report.stdout).toContain('ok   Database');
  expect(report.stdout).not.toMatch(new RegExp(`not.the.token|:${url.password}`));
  expect(fixes(await doctor({ BACKUPS: 'all' }))).toEqual([expect.stringContaining('BACKUPS must be')]);

  const { version } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));
  expect((await gomokuAlone(['--version'], inWorld(world))).stdout).toBe(`${version}\n`);
});
